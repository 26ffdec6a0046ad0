## Límites y acceso

refused-too-many-seats = Ya estás en { $most } mesas abiertas, que es el límite. Las partidas archivadas cuentan. Libera una con `/uno salir` o `/uno detener` en su canal. Las que llevan más tiempo sin usarse están en { $channels }.
refused-too-many-tables = Este servidor tiene { $most } mesas abiertas, que es el límite. Las partidas archivadas cuentan. Un anfitrión o un moderador puede liberar una con `/uno detener` en su canal.
refused-no-access = Ahora mismo no puedes usar { $channel }, así que allí no cambió nada.
refused-access-unknown = Discord no confirmó si puedes usar { $channel }, así que no cambió nada. Inténtalo en un momento.
refused-channel-gone = El bot no encuentra el canal de esa mesa. `/uno iniciar` abre una mesa en otro.
refused-bot-not-in-thread = El bot no está en el hilo privado { $channel }, así que no podría mantener una mesa allí. Menciona a { $bot } en el hilo para añadirlo y vuelve a intentarlo.
refused-cannot-post-there = El bot necesita antes estos permisos en { $channel }: { $missing }.

## Revanchas

refused-another-match = Hay otra partida en curso en { $channel }. Toca Unirse en su mesa, o Revancha cuando termine.
refused-another-match-yours = Hay otra partida en curso en { $channel }, y estás en ella.
done-joined-lobby = Hay otra sala abierta en { $channel }, y tienes asiento en ella.
done-rematch-changed = Tienes asiento en { $channel }, pero las reglas han cambiado. Léelas allí y toca { label-approve }.

## Partidas archivadas

shelved-match = { $progress } · { $names } · pausada { $when }
shelved-scores = **La partida archivada:** { $match }
shelved-ask-stop =
    ### ¿Detener esta partida archivada?
    { $match }
    Termina tal como está. No se puede deshacer.
shelved-ask-leave =
    ### ¿Salir de esta partida archivada?
    { $match }
    Entregas tus cartas y, si quedan muy pocos, la partida termina. No se puede deshacer.
shelved-which-stop = ¿Qué partida archivada quieres detener?
shelved-which-leave = ¿De qué partida archivada quieres salir?
shelved-which-scores = ¿De qué partida archivada quieres ver los puntos?
shelved-which-resume = ¿Qué partida quieres reanudar?
shelved-more = Más antiguas, que se verán cuando haya espacio: { $count }
shelved-kept = Cancelado: esto no cambió la partida.
label-shelved-stop = Detener la partida
label-shelved-leave = Salir de la partida
label-shelved-choose = Elige una partida
