## Una copia de la mano que ya no se actualiza

hand-moved-dm = Tu mano pasó a tus MD.
hand-moved-channel = Tu mano pasó al [canal de la mesa]({ $link }). **{ label-my-hand }** la abre allí.
hand-moved-copy = Tu mano pasó a otro mensaje de este canal.
hand-moved-nowhere = Esta copia de tu mano dejó de actualizarse.
label-hand-back = Traerla aquí

## En las manos

table-keeps-vanishing = La mesa se borra una y otra vez, así que el bot dejó de publicarla. La partida sigue aquí. `/uno mesa` lo intenta de nuevo.

## Para quienes están en una sala

lobby-keeps-vanishing = La sala se borra una y otra vez, así que el bot dejó de publicarla. Conservas tu asiento, y `/uno mesa` lo intenta de nuevo.

refused-upload-failed = El archivo no llegó a Discord. Inténtalo de nuevo en un momento.
