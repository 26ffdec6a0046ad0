### The end of a round or a match, the score sheet and the chart.

## Resultados

# Sin verbo, porque $name puede ser «Tú».
left-holding = { $name }: { $cards }{ "\u00A0" }={ "\u00A0" }**{ $points }**
nothing-left = No quedaron cartas.
next-deal = Se reparte de nuevo { $when }, o cuando todos estén listos.
ready = ✅ Listos: { $name }
ended-won = 🏆 { $name } { $people ->
    [one] gana
   *[other] ganan
} la partida
ended-won-you = 🏆 Ganaste la partida
ended-won-you-and = 🏆 Ganaste la partida junto con { $name }
ended-forfeit = 🏆 { $name } { $people ->
    [one] gana
   *[other] ganan
} por abandono
ended-forfeit-you = 🏆 Ganaste por abandono
ended-forfeit-you-and = 🏆 Ganaste por abandono junto con { $name }
ended-stopped = Esta mesa se detuvo
ended-deserted = Todos se fueron de esta mesa
ended-never_started = Nadie empezó la partida, así que la sala se cerró
ended-never_resumed = Nadie reanudó esta partida, así que terminó
ended-channel_gone = Esta partida terminó: se eliminó su canal
ended-bot_removed = Esta partida terminó: quitaron el bot de su servidor
standing = **{ $name }** · { $total } { $total ->
    [one] pt
   *[other] pts
}
rating-change = rating { $rating } ({ $change })
chart-alt = Gráfico de líneas de la carrera a { $target } en { $count ->
    [one] 1 ronda
   *[other] { $count } rondas
}. Líneas y totales finales: { $key }.
sheet-empty = Aún no ha terminado ninguna ronda.
won-round = Ronda para { $name }: +{ $points }
won-round-you = Ganaste la ronda: +{ $points }
won-round-lowest = Ronda para { $name }
won-round-lowest-you = Ganaste la ronda
round-ended-last_left = Solo quedaba un jugador en la ronda.
round-ended-clock = Se acabó el tiempo de la ronda, así que las manos se ordenaron de menos a más puntos.
round-ended-moves = La ronda se alargó demasiado, así que las manos se ordenaron de menos a más puntos.
# Sin verbo, porque $name puede ser «Tú».
left-at-the-limit = 💥 { $name }: límite de { $limit } cartas{ "\u00A0" }={ "\u00A0" }**{ $points }**
eliminated = ❌ { $name } { $people ->
    [one] llegó a { $points } y queda
   *[other] llegaron a { $points } y quedan
} fuera de la partida.
eliminated-you = ❌ Llegaste a { $points } y quedas fuera de la partida.
eliminated-in = fuera en la ronda { $number }
ended-among-computers = Solo quedaban CPU en la partida, así que ganó el total más bajo.
tie-in-match = Empate a puntos: decidió la mejor última ronda.
tie-by-cards = Empate a puntos: ganó quien tenía menos cartas.
tie-by-turn = Empate a puntos y cartas: ganó a quien le tocaba antes.

## La hoja de puntos y el gráfico

sheet-final = Puntuación final
sheet-key = Los puntos de cada ronda. R1 es la ronda 1, y la estrella marca a quien la ganó.
sheet-round = R{ $number }
sheet-player = Jugador
sheet-left-out = { $count ->
    [one] No cabe la primera ronda.
   *[other] No caben las primeras { $count } rondas.
}
