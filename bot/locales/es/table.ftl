### A round in play, and the names of players and cards.
###
### Glosario. Un solo español para España y América: se tutea, sin «vosotros» ni «coger».
###
###   Skip: Salto · Reverse: Reverso · Wild: Comodín · Special Joker: Joker especial · draw card: carta de robo
###   match: partida · round: ronda · turn: turno · lap: vuelta · event: evento · game: juego · season: temporada
###   table: mesa · lobby: sala · host: anfitrión · computer: CPU · hand: mano · deck: baraja · draw pile: mazo
###   draw: robar · take (de otra mano): quitar · stack: acumular · run: serie · finish: terminar · out: fuera
###   call: decir UNO · catch: atrapar · call out: acusar · challenge: desafiar · bluff: engaño
###   dare: reto · forfeit: castigo · penalty: penalización · way: opción · tap: tocar · DM: MD
###   house rule: regla casera · style: estilo · preset: plantilla · shelve: archivar · ban (a alguien): vetar
###   rated: clasificatoria · leaderboard: clasificación · rating: rating · record: balance

language-name = Español
list-and = { $first } y { $last }
labelled = { $label }: { $text }

## Nombres

you = Tú
forgotten-name = Alguien
colour-red = Rojo
colour-yellow = Amarillo
colour-green = Verde
colour-blue = Azul
# El color no concuerda con el nombre, así que toda carta de color lleva un nombre masculino: «Reverso Rojo».
card-coloured = { $rank } { $colour }
card-skip = Salto
card-reverse = Reverso
card-draw_two = +2
card-wild = Comodín
card-draw_four = Comodín +4
card-shuffle = Mezclar manos
wilds = Comodines
level-easy = Fácil
level-normal = Normal
level-hard = Difícil
level-easy-means = Juega cualquier carta que pueda
level-normal-means = Se guarda los comodines y te atrapa
level-hard-means = Cuenta cartas, engaña y desafía

## Botones y menús

label-my-hand = Mi mano
label-uno = ¡UNO!
label-catch = Atrapar
label-back = Ya volví
label-next-round = Siguiente ronda
label-rematch = Revancha
label-resume = Reanudar
label-shelve = Archivar y empezar otra
label-draw = Robar
label-pass = Pasar
label-take = Robar { $count }
label-challenge = Desafiar
label-cancel = Cancelar
label-player = { $name } ({ $count })
label-they-did-it = Lo cumplió
label-they-failed = Falló
label-who-failed = ¿Quién falló el reto?
label-nobody-failed = Nadie falló
label-i-did-it = Lo cumplí
label-forfeit = { $count ->
    [0] Me niego
   *[other] Prefiero robar { $count }
}

## Una ronda en juego

single-round = Una ronda
round-of = Ronda { $number } · a { NUMBER($target, useGrouping: 0) }
top-wild = { $card } · { $colour }
on-top = Arriba: **{ $card }**
paused = ⏸️ En pausa
kept-until = La partida caduca { $when }
time-ends = el turno acaba { $when }
awaiting-turn = Turno de { $name }
awaiting-colour = { $name } elige color
awaiting-answer = { $name } responde al +{ $count }
awaiting-swap = { $name } elige una mano
awaiting-choose = { $name } elige a un jugador
# En estos dos, $name puede ser varias personas.
awaiting-pick = Elección de cartas: { $name }
awaiting-vote = Falta el voto de { $name }
seat-cards = { $count ->
    [one] 1 carta
   *[other] { $count } cartas
}
seat-total = { $total } { $total ->
    [one] pt
   *[other] pts
}
mark-called = 📣 **¡UNO!**
mark-away = 💤
mark-left = se fue
waiting-to-join = Para la próxima ronda: { $name }
dare = 🎭 Reto para { $name }: { $dare } { dare-forfeit }
dare-you = 🎭 Reto para ti: { $dare } { dare-forfeit }
dare-you-and = 🎭 Reto para ti, junto con { $name }: { $dare } { dare-forfeit }
ban-on-all = 🚫 Por ahora nadie puede jugar { $banned }.
ban-on-you = 🚫 En tu próximo turno no puedes jugar { $banned }.
dms-closed-public = No se pudo enviar un MD a { $name }. Toca Mi mano para jugar aquí.
banned-red = cartas rojas
banned-yellow = cartas amarillas
banned-green = cartas verdes
banned-blue = cartas azules
banned-actions = cartas de acción
banned-wilds = comodines
banned-jokers = Jokers especiales
dare-forfeit = { $count ->
    [0] (sin castigo)
   *[other] (o robar { $count })
}

## Mirando

round-of-knockout = Ronda { $number } · fuera con { NUMBER($target, useGrouping: 0) }
watching = Mirando: { $name }
mark-finished = terminó
mark-out-of-round = fuera de la ronda
mark-eliminated = fuera de la partida
you-finished = { $medal } **Terminaste en el puesto { $place }.** Los demás siguen, y puedes mirar.
you-are-knocked-out = 💥 **Llegaste a { $limit } cartas y quedas fuera de esta ronda.** Puedes ver el resto.
you-are-eliminated = ❌ **Llegaste a { NUMBER($target, useGrouping: 0) } puntos en la ronda { $number } y quedas fuera de la partida.** Puedes ver el resto.
refused-out-of-round = Estás fuera de esta ronda. Puedes ver lo que queda.
refused-eliminated = Estás fuera de esta partida. Puedes ver lo que queda.

## Las cartas de No Mercy

card-coloured_four = +4
card-discard_all = Tira todo
card-skip_everyone = Salta a todos
card-reverse_four = Comodín Reverso +4
card-draw_six = Comodín +6
card-draw_ten = Comodín +10
card-roulette = Ruleta de color

## El Joker de arriba

top-joker = Dice: «{ $text }»
top-joker-turned-up = Se destapó al repartir, así que es un comodín normal.
