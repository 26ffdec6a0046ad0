### What a result leaves to retell.

## Awards. Each should fit a line or two on a phone.

award-comeback = 🚀 **Remontada** · { $name } remontó { $count } puntos
award-hit = 💥 **Mayor golpe** · +{ $count } de { $name } a { $target }
award-bluff = 🎭 **Mejor engaño** · { $name } coló { $count ->
    [one] uno
   *[other] { $count }
}
award-recovery = 🧗 **Gran escape** · { $name } pasó de { $count } cartas a 0
award-detective = 🔍 **Detective** · { $name } descubrió { $count ->
    [one] un engaño
   *[other] { $count } engaños
}
award-catcher = 🦅 **Ojo de águila** · { $name } atrapó a alguien { $count ->
    [one] una vez
   *[other] { $count } veces
}
award-jumper = ⚡ **Manos rápidas** · { $name } se coló { $count ->
    [one] una vez
   *[other] { $count } veces
}
award-close = 🤏 **Por poco** · { $name } llegó a tener una carta{ $count ->
    [one] { "" }
   *[other] { " " }{ $count } veces
}
award-magnet = 🧲 **Imán de cartas** · { $name } robó { $count } cartas
award-comeback-you = 🚀 **Remontada** · Remontaste { $count } puntos
award-hit-you = 💥 **Mayor golpe** · Le metiste un +{ $count } a { $target }
award-hit-at-you = 💥 **Mayor golpe** · { $name } te metió un +{ $count }
award-bluff-you = 🎭 **Mejor engaño** · Colaste { $count ->
    [one] uno
   *[other] { $count }
}
award-recovery-you = 🧗 **Gran escape** · Pasaste de { $count } cartas a 0
award-detective-you = 🔍 **Detective** · Acertaste { $count ->
    [one] un desafío
   *[other] { $count } desafíos
}
award-catcher-you = 🦅 **Ojo de águila** · Atrapaste a alguien { $count ->
    [one] una vez
   *[other] { $count } veces
}
award-jumper-you = ⚡ **Manos rápidas** · Te colaste { $count ->
    [one] una vez
   *[other] { $count } veces
}
award-close-you = 🤏 **Por poco** · Llegaste a tener una carta{ $count ->
    [one] { "" }
   *[other] { " " }{ $count } veces
}
award-magnet-you = 🧲 **Imán de cartas** · Robaste { $count } cartas

## The evening's tally. $wins lists names, each with a number.

tally-tonight = 🌙 Victorias de hoy: { $wins }
tally-so-far = Victorias hasta ahora: { $wins }

## Achievements. Each has a title, and says how it is earned.

achievement-new = 🏅 { $name } desbloqueó { $titles }
achievement-new-you = 🏅 Desbloqueaste { $titles }
achievement-others = más en **{ label-result }**
achievements-count = Logros: { $count } de { $most }
label-achievements = Mis logros
achievement-round = ¡Sin cartas!
achievement-round-how = Gana una ronda
achievement-match = Carrera de fondo
achievement-match-how = Gana una partida a puntos
achievement-streak = Triplete
achievement-streak-how = Gana 3 rondas seguidas en una partida
achievement-haul = Premio gordo
achievement-haul-how = Gana una ronda de 200 puntos
achievement-clean = Impecable
achievement-clean-how = Termina sin robar ninguna carta
achievement-wild = As en la manga
achievement-wild-how = Termina con un comodín
achievement-recovery = Escapista
achievement-recovery-how = Termina tras tener 15 cartas
achievement-comeback = Nunca te rindas
achievement-comeback-how = Gana una partida que perdías por 200 puntos
achievement-crowd = Lleno total
achievement-crowd-how = Gana una ronda de 6 o más jugadores
achievement-hard = Cortocircuito
achievement-hard-how = Gana una ronda contra una CPU difícil
achievement-mercy = Implacable
achievement-mercy-how = Gana una ronda con la baraja { style-no_mercy }
achievement-hit = Avalancha
achievement-hit-how = Haz que alguien robe 8 cartas de golpe
achievement-blow = ¡Ay!
achievement-blow-how = Roba 10 cartas de golpe
achievement-hoard = Coleccionista
achievement-hoard-how = Ten 20 cartas en la mano
achievement-bluff = Cara de póker
achievement-bluff-how = Cuela un engaño
achievement-detective = A mí no me engañas
achievement-detective-how = Desafía un engaño y gana
achievement-catch = Te atrapé
achievement-catch-how = Atrapa a quien olvide decir UNO
achievement-jump = Yo primero
achievement-jump-how = Cuélate fuera de turno
achievement-joker = Bufón
achievement-joker-how = Juega 3 Jokers especiales en una partida
achievement-evening = Mi noche
achievement-evening-how = Gana 3 partidas en una serie de revanchas

## Results and the leaderboard

label-result = Detalles
result-others = y { $count } más
board-new = 🌱 debutante
