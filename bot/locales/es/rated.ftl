# Si una partida es clasificatoria.

rated = Clasificatoria
lobby-is-rated = Esta partida es clasificatoria
lobby-rated-from-two = Clasificatoria con 2+ personas
unrated-casual = No clasificatoria: mesa amistosa
unrated-other_rules = No clasificatoria: aquí solo cuentan las reglas predeterminadas
unrated-not_an_event = No clasificatoria: aquí solo cuentan los eventos
unrated-too_few_people = No clasificatoria: hacen falta dos personas, y las CPU no cuentan
unrated-no_round = No clasificatoria: no terminó ninguna ronda
unrated-interrupted = No clasificatoria: nadie gana por salir, detener o expulsar
rated-in-part = Solo cuenta para quienes aparecen con rating: nadie gana por salir, detener o expulsar
rated-as-a-loss = No terminó ninguna ronda, así que nadie suma. Interrumpirla cuenta como derrota
label-play-casual = Amistosa
play-casual-means = No cuenta para la clasificación. Quienes ya se unieron tendrán que aceptar.
label-play-rated = Clasificatoria
play-rated-means = Cuenta para la clasificación. Quienes ya se unieron tendrán que aceptar.
stop-or-last-round = Detener una partida nunca sube tu rating. Para terminarla de forma justa para todos, toca **Más** en tu mano y luego **Última ronda**.

## /uno servidor

server-rated = **Partidas clasificatorias.** Los cambios se aplican a las salas nuevas.
server-rated-all = Cuentan todas las partidas
server-rated-default_rules = Solo con las reglas predeterminadas
server-rated-events = Solo cuentan los eventos
