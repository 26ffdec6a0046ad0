### Whether a match is rated.

rated = Clasificatoria
lobby-rated-from-two = Clasificatoria con 2+ personas
unrated-casual = No clasificatoria: mesa amistosa
unrated-other_rules = No clasificatoria: aquí solo cuentan las reglas predeterminadas
unrated-not_an_event = No clasificatoria: aquí solo cuentan los eventos
unrated-too_few_people = No clasificatoria: hacen falta dos personas, y las CPU no cuentan
unrated-no_round = No clasificatoria: no terminó ninguna ronda
unrated-interrupted = No clasificatoria: no la jugaron hasta el final dos personas
unrated-no_play = No clasificatoria: las personas jugaron muy pocas cartas
unrated-same_opponents = No clasificatoria: alguien ya venció a los demás 5 veces en 24 horas
rated-in-part = No cuenta para todos: nadie gana por salir, detener o expulsar
rated-as-a-loss = No se jugó hasta el final, así que nadie suma. Interrumpirla cuenta como derrota
label-play-casual = Amistosa
play-casual-means = No cuenta para la clasificación. Quienes ya se unieron tendrán que aceptar.
label-play-rated = Clasificatoria
play-rated-means = Cuenta para la clasificación. Quienes ya se unieron tendrán que aceptar.
leaving-is-final = Salir de una partida clasificatoria en mitad de una ronda es definitivo: no podrás volver.
refused-left-for-good = Saliste de esta partida clasificatoria en mitad de una ronda, y eso es definitivo. Puedes unirte a la siguiente.
refused-no-newcomers = Esta partida clasificatoria ya no admite a nadie más. Puedes unirte a la siguiente.
ratings-are-all-time = ratings generales
ask-stop = ¿Detener esta partida?
stopping-costs = Nadie gana una partida detenida, y quien la detiene puede perder rating.
stop-or-last-round = Para terminarla de forma justa para todos, toca **Más** en tu mano y luego **Última ronda**.
