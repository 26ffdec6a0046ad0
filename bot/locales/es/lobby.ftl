### The public message before the first deal.

## La sala

label-join = Unirse
label-leave = Salir
label-start = Empezar
label-start-without = Empezar sin ellos
label-add-computer = Añadir CPU
label-remove-computer = Quitar esta CPU
label-rules = Reglas
label-approve = Aceptar
lobby-title = ¿Quién juega al Uno?
lobby-players = Jugadores ({ $count }/{ $most })
lobby-official-rules = Reglas oficiales, sin reglas caseras
lobby-house-rules = Reglas caseras
lobby-jokers = { $count ->
    [0] Sin Jokers especiales en la baraja
    [one] 1 Joker especial en la baraja
   *[other] { $count } Jokers especiales en la baraja
}
lobby-rules-changed = **Las reglas han cambiado.** Léelas y toca Aceptar.
lobby-rematch = Revancha: empieza sola cuando vuelvan todos.
lobby-consent = Al unirte aceptas estas reglas y que el bot te envíe tu mano por MD.
lobby-closes = La sala se cierra { $when }.
mark-host = anfitrión
mark-to-approve = ⏳ falta que acepte
lobby-keeps-vanishing = La sala se borra una y otra vez, así que el bot dejó de publicarla. Conservas tu asiento, y `/uno mesa` lo intenta de nuevo.

## Otra vez las mismas reglas

label-last-time = Como la última vez
refused-no-last-time = El anfitrión no tiene en este servidor una partida anterior de la que tomar las reglas.
