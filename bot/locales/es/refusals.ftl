### Refusals that several features share.

## Jugadas

refused-round-over = Esa ronda ya terminó.
refused-not-in-round = Entras en la próxima ronda.
refused-calls-off = En esta mesa no hay que decir UNO.
refused-cannot-call = Di UNO cuando te quede una carta, o justo antes de jugar la penúltima.
refused-nobody-exposed = No hay nadie a quien atrapar.
refused-not-your-turn = No es tu turno.
refused-not-held = Ya no tienes esa carta.
refused-not-playable = Esa carta no se puede jugar ahora.
refused-must-play = En esta mesa, si puedes jugar, debes hacerlo.
refused-not-asked = Eso no es lo que toca ahora.
refused-stale = Esa pantalla no estaba al día, así que no cambió nada.
refused-too-early = Demasiado pronto: tiene dos segundos para decirlo. ¡Prueba otra vez!
refused-already-held = Tu jugada ya se recibió.
refused-beaten-to-it = Alguien se te adelantó.
refused-already-dealt = La siguiente ronda ya se repartió.
refused-no-next-round = No hay otra ronda que repartir.

## Asientos y mesas

refused-partners-need-four = Para jugar por parejas hacen falta exactamente cuatro jugadores.
refused-too-few-players = Hacen falta dos para jugar. Espera a alguien o toca Añadir CPU.
refused-not-started = Esta partida aún no ha empezado.
refused-already-started = Esta partida ya empezó.
refused-not-seated = No estás en esta mesa.
refused-already-seated = Ya estás en esta mesa.
refused-they-are-not-seated = Esa persona no está en esta mesa.
refused-kicked = Te sacaron de esta mesa y no puedes volver a unirte.
refused-no-late-seats = Esta partida no admite más jugadores. ¡Únete a la próxima!
refused-table-full = La mesa está llena: caben { $most }.
refused-rules-changed = Las reglas acaban de cambiar. Léelas y vuelve a tocar.
refused-awaiting-approval = Aún no han aceptado todos las nuevas reglas.
refused-paused = La partida está en pausa. Toca Reanudar para seguir.
refused-not-paused = La partida no está en pausa.
refused-table-over = Esa mesa se cerró. `/uno iniciar` abre otra.
refused-no-table = No hay mesa en este canal. `/uno iniciar` abre una.
refused-nothing-to-resume = No tienes ninguna partida en pausa en este canal.
refused-channel-busy = Este canal ya tiene una mesa. `/uno mesa` la muestra.
refused-channel-taken = Otra mesa está usando { $channel }. Esta partida se guarda, y podrá reanudarse cuando la otra termine o se pause.
refused-shelved = La partida de aquí está archivada. `/uno reanudar` la recupera.
refused-other-rules = Hay una mesa con otras reglas en { $channel }. Puedes unirte allí.
refused-paused-there = Hay una partida en pausa en { $channel }. Usa allí `/uno iniciar` para reanudarla o archivarla.
refused-no-such-preset = No hay ninguna plantilla llamada { $name } aquí.
refused-bad-target = La meta va de { $least } a { NUMBER($most, useGrouping: 0) } puntos, o 0 para una sola ronda.

## Permisos y errores

refused-not-host = Eso lo decide el anfitrión.
refused-not-manager = Para eso hace falta el permiso Gestionar servidor.
refused-servers-only = Eso solo funciona en un servidor o un grupo.
refused-cannot-post = El bot necesita antes estos permisos en este canal: { $missing }.
refused-not-saved = No se pudo guardar, así que no cambió nada. Inténtalo de nuevo y, si sigue pasando, avisa a quien administra el bot.
refused-unknown-button = Ese botón ya no funciona.
refused-try-again = Eso tardó demasiado. Vuelve a tocar.
refused-too-fast = Vas muy rápido. Espera un momento.
unexpected-error = Algo salió mal. Quien administra el bot puede buscarlo en el registro como `{ $reference }`.
permission-view_channel = Ver canal
permission-send_messages = Enviar mensajes
permission-send_messages_in_threads = Enviar mensajes en hilos
permission-attach_files = Adjuntar archivos
