### The match's and the round's clocks, and a last round.

## Los relojes

match-clock = { $count ->
    [0] Sin reloj de partida
   *[other] Partida de { NUMBER($count, useGrouping: 0) } min
}
match-clock-means = Al acabar el tiempo, esa ronda es la última. Acaba antes si alguien suma { NUMBER($target, useGrouping: 0) } puntos
round-clock = { $count ->
    [0] Sin reloj de ronda
    [one] 1 minuto por ronda
   *[other] { NUMBER($count, useGrouping: 0) } minutos por ronda
}
match-clock-hint = Al acabar el tiempo, la ronda en juego es la última. No se aplica a una sola ronda
round-clock-hint = Al acabar el tiempo, gana la ronda la mano que valga menos puntos

## Cuánto puede durar una partida

about-minutes = ≈{ $count } min
about-hours = ≈{ $count } h
length-briefly = { $target ->
    [0] Una ronda
   *[other] { NUMBER($target, useGrouping: 0) } puntos
}
length-takes = { $duration } con { $count } jugadores

## Los relojes en marcha

match-clock-ends = el tiempo de partida acaba { $when }
round-clock-ends = la ronda acaba { $when }
match-clock-stopped = { $count } min de partida por jugar
round-clock-stopped = { $count } min de ronda por jugar

## La última ronda

label-last-round = Última ronda
label-last-round-agree = Sí, última ronda
label-end-here = Terminar aquí
label-end-here-agree = Sí, terminar aquí
label-last-round-withdraw = Seguir jugando
last-round-proposed = 🏁 **¿Que esta sea la última ronda?** A favor: { $name } ({ $count } de { $needed } necesarios)
end-here-proposed = 🏁 **¿Terminar la partida aquí?** A favor: { $name } ({ $count } de { $needed } necesarios)
last-round-question = 🏁 **¿Que esta sea la última ronda?** Nadie más tiene que aceptar, y no se puede deshacer.
end-here-question = 🏁 **¿Terminar la partida aquí?** Nadie más tiene que aceptar, y no se puede deshacer.
noted-vote_lapsed = 🏁 Faltaron votos para la última ronda que quería { $name }: la votación caducó.
noted-vote_lapsed-you = 🏁 Faltaron votos para la última ronda que querías: la votación caducó.
last-round-clock = 🏁 **Última ronda:** se acabó el tiempo de la partida.
last-round-agreed = 🏁 **Última ronda,** como se acordó.
round-of-last = Ronda { $number }, la última
last-round-watching = No habrá otra ronda en la que entrar. Puedes unirte a una revancha.
match-ended-clock = Se acabó el tiempo de la partida, así que esta ronda fue la última.
match-ended-agreed = Los jugadores acordaron que esta ronda fuera la última.

## Cuando no se puede

refused-last-round-already = Esta ya es la última ronda.
refused-last-round-no-say = Solo quienes juegan esta partida deciden cuándo termina.
refused-last-round-stale = Eso era de una ronda anterior, así que no cuenta.
refused-last-round-once = Ya lo propusiste una vez. Podrás volver a proponerlo en la próxima ronda.
refused-last-round-no-seats = Es la última ronda de la partida, así que no hay otra en la que entrar. Puedes unirte a una revancha.
