### Opening, pausing, shelving and leaving a table, and the commands for these.

## Commands

command-uno = Juega al Uno
command-start = Abre una mesa en este canal
command-start-name = iniciar
command-start-target = Puntos para ganar: de 50 a 1000, o 0 para una sola ronda
command-start-target-name = meta
command-start-computers = Cuántas CPU se sientan a la mesa
command-start-computers-name = cpus
command-start-preset = Una plantilla de reglas caseras y Jokers especiales
command-start-preset-name = plantilla
command-hand = Muestra tu mano aquí, solo para ti
command-hand-name = mano
command-table = Trae la mesa al final del canal
command-table-name = mesa
command-scores = Muestra los puntos de esta partida, ronda a ronda
command-scores-name = puntos
command-leave = Sal de la mesa
command-leave-name = salir
command-kick = Expulsa a alguien de la mesa (anfitrión o moderador)
command-kick-name = expulsar
command-kick-player = A quién expulsar
command-kick-player-name = jugador
command-pause = Pausa la partida hasta 30 días (anfitrión o moderador)
command-pause-name = pausar
command-pause-shelve = Deja además el canal libre para otra mesa
command-pause-shelve-name = archivar
command-resume = Reanuda una partida en pausa
command-resume-name = reanudar
command-stop = Termina la partida tal como está (anfitrión o moderador)
command-stop-name = detener
command-start-deck = Con qué cartas jugar
command-start-deck-name = baraja
label-deck-classic = Clásica
label-deck-no_mercy = No Mercy
command-start-invite = A quién invitar: elige a cada persona con @
command-start-invite-name = invitar

## Respuestas

paused-match-here = Hay una partida en pausa en este canal. Sus jugadores pueden reanudarla, o puedes archivarla: se guarda hasta que caduque y `/uno reanudar` la recupera.
done-shelved = Partida archivada. `/uno reanudar` la recupera.
done-paused = Partida en pausa. Se guarda 30 días.
done-resumed = La partida continúa.
done-stopped = Mesa detenida.
done-kicked = Ya no está en la mesa.
done-rematch = Tienes asiento para la revancha en { $channel }.

## The rules in force, read during play

table-rules-title = Las reglas de esta mesa
table-rules-deck = Las reglas propias de la baraja
table-rules-come-first = Si las reglas de esta mesa dicen otra cosa, mandan ellas.
label-close = Cerrar

## Límites y acceso

refused-too-many-seats = Ya estás en { $most } mesas abiertas, que es el límite. Las partidas archivadas cuentan. Libera una con `/uno salir` o `/uno detener` en su canal. Las que llevan más tiempo sin usarse están en { $channels }.
refused-too-many-tables = Este servidor tiene { $most } mesas abiertas, que es el límite. Las partidas archivadas cuentan. Un anfitrión o un moderador puede liberar una con `/uno detener` en su canal.
refused-no-access = Ahora mismo no puedes usar { $channel }, así que allí no cambió nada.
refused-access-unknown = Discord no confirmó si puedes usar { $channel }, así que no cambió nada. Inténtalo en un momento.
refused-channel-gone = El bot no encuentra el canal de esa mesa. `/uno iniciar` abre una mesa en otro.
refused-bot-not-in-thread = El bot no está en el hilo privado { $channel }, así que no podría mantener una mesa allí. Menciona a { $bot } en el hilo para añadirlo y vuelve a intentarlo.
refused-cannot-post-there = El bot necesita antes estos permisos en { $channel }: { $missing }.
refused-lobbies-too-fast = Abriste { $most } mesas en la última hora, que es el límite. Aún puedes unirte a una.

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

## Menciones

refused-bad-invite = Para invitar, elige de 1 a { $most } personas con @. No se puede invitar a roles. No se abrió ninguna sala.
invite-if-anew = Al empezar otra se invita a { $mentions }.
not-invited = No se invitó a { $mentions }. El bot solo menciona a quienes ven este canal, aceptan invitaciones y no han recibido varias hace poco, y hasta { $most } por hora de tu parte. Aun así, cualquiera aquí puede tocar Unirse.
ping-invite = { $mentions } { $name } te invita a jugar al Uno aquí.
ping-joined = { $mentions } { $name } se unió a tu sala de Uno.
ping-rematch = { $mentions } { $name } pide la revancha al Uno.
label-ping-off = No mencionarme por esto
done-ping-off = { $kind ->
    [invite] No recibirás menciones por invitaciones.
    [joined] No recibirás menciones cuando alguien se una a tu sala.
   *[rematch] No recibirás menciones por revanchas.
} Puedes reactivarlas en `/uno ajustes`.

## Una mesa en un hilo

label-thread-table = Nueva mesa en un hilo
thread-name = Uno con { $name }
done-thread-table = Tienes asiento en la mesa de { $channel }.
invite-if-thread = Al abrir una mesa en un hilo se invita a { $mentions }.
permission-create_public_threads = Crear hilos públicos
refused-no-threads = Para abrir por sí mismo una mesa en un hilo, el bot necesita: { $missing }. Quien gestione el servidor puede concederlo en Ajustes del servidor > Roles, o en los permisos de este canal.
refused-threads-too-fast = En la última hora ya pediste { $most } hilos para mesas, que es el límite. `/uno iniciar` funciona en cualquier hilo sin mesa.
refused-threads-used-up = Este servidor ya tiene todos los hilos activos que permite Discord. `/uno iniciar` funciona en cualquier hilo sin mesa.
refused-thread-not-made = Discord no confirmó el hilo, así que no se abrió ninguna mesa. Inténtalo de nuevo, o usa `/uno iniciar` en un hilo sin mesa.

## Canales elegidos

refused-other-channels = Este servidor limita las mesas a { $channels }, hilos incluidos. `/uno practicar` funciona en cualquier parte.
refused-channels-gone = Este servidor limita las mesas a canales que se eliminaron. Alguien con Gestionar servidor puede elegir otros en `/uno-admin servidor`.
