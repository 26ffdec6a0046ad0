### A round in play, and the names of players and cards.
###
### Glossary. The reader is "você".
###
### Cards: Skip Bloqueio · Reverse Inverter · Wild Coringa · Special Joker Joker Especial, Joker · draw card carta de compra
### Play: match partida · round rodada · turn vez (turno when counted or timed) · lap volta · hand mão · deck baralho
###   draw pile monte · draw comprar · stack acumular · jump in cortar · run combo · finish bater · out fora
###   call gritar UNO · catch flagrar · challenge desafiar · call out acusar · dare prenda · forfeit multa
### Tables: table mesa · lobby sala · host anfitrião · computer robô · shelve guardar · thread tópico
### Rules: house rule regra da casa · style estilo · preset modelo · a branch's way opção
### Results: rated ranqueada · leaderboard ranking · record retrospecto · season temporada · event evento · game jogo

language-name = Português (Brasil)
list-and = { $first } e { $last }
labelled = { $label }: { $text }

## Names

you = Você
forgotten-name = Alguém
colour-red = Vermelho
colour-yellow = Amarelo
colour-green = Verde
colour-blue = Azul
card-coloured = { $rank } { $colour }
card-skip = Bloqueio
card-reverse = Inverter
card-draw_two = +2
card-wild = Coringa
card-draw_four = Coringa +4
card-shuffle = Embaralhar Mãos
wilds = Coringas
level-easy = Fácil
level-normal = Normal
level-hard = Difícil
level-easy-means = Joga qualquer carta que servir
level-normal-means = Segura os coringas e flagra você
level-hard-means = Conta cartas, blefa e desafia

## Buttons and menus

label-my-hand = Minha mão
label-uno = UNO!
label-catch = Flagrar
label-back = Voltei
label-next-round = Próxima rodada
label-rematch = Revanche
label-resume = Retomar
label-shelve = Guardar e abrir outra
label-draw = Comprar
label-pass = Passar
label-take = Comprar { $count }
label-challenge = Desafiar
label-cancel = Cancelar
label-player = { $name } ({ $count })
label-they-did-it = Cumpriu
label-they-failed = Não cumpriu
label-who-failed = Quem não cumpriu a prenda?
label-nobody-failed = Todos cumpriram
label-i-did-it = Cumpri
label-forfeit = { $count ->
    [0] Recusar
   *[other] Prefiro comprar { $count }
}

## A round in play

single-round = Rodada única
round-of = Rodada { $number } · até { NUMBER($target, useGrouping: 0) }
top-wild = { $card } · { $colour }
on-top = No topo: **{ $card }**
paused = ⏸️ Em pausa
kept-until = A partida expira { $when }
time-ends = o turno acaba { $when }
awaiting-turn = Vez de { $name }
awaiting-colour = { $name } escolhe a cor
awaiting-answer = { $name } responde ao +{ $count }
awaiting-swap = { $name } escolhe uma mão
awaiting-choose = { $name } escolhe um jogador
awaiting-pick = Escolha de cartas: { $name }
awaiting-vote = Falta votar: { $name }
seat-cards = { $count ->
    [1] 1 carta
   *[other] { $count } cartas
}
seat-total = { $total } { $total ->
    [1] pt
   *[other] pts
}
mark-called = 📣 **UNO!**
mark-away = 💤
mark-left = saiu
waiting-to-join = Para a próxima rodada: { $name }
dare = 🎭 Prenda para { $name }: { $dare } { dare-forfeit }
dare-you = 🎭 Prenda para você: { $dare } { dare-forfeit }
dare-you-and = 🎭 Prenda para você, junto com { $name }: { $dare } { dare-forfeit }
ban-on-all = 🚫 Por ora, ninguém pode jogar { $banned }.
ban-on-you = 🚫 Na sua próxima vez, você não pode jogar { $banned }.
dms-closed-public = A DM não chegou para { $name }. Toque em Minha mão para jogar aqui.
banned-red = cartas vermelhas
banned-yellow = cartas amarelas
banned-green = cartas verdes
banned-blue = cartas azuis
banned-actions = cartas de ação
banned-wilds = coringas
banned-jokers = Jokers Especiais
dare-forfeit = { $count ->
    [0] (sem multa)
   *[other] (ou comprar { $count })
}

## Watching

round-of-knockout = Rodada { $number } · fora com { NUMBER($target, useGrouping: 0) }
watching = Assistindo: { $name }
mark-finished = bateu
mark-out-of-round = fora da rodada
mark-eliminated = fora da partida
you-finished = { $medal } **Você bateu em { $place }º lugar.** Os outros continuam, e você pode assistir.
you-are-knocked-out = 💥 **Você chegou a { $limit } cartas e está fora desta rodada.** Pode assistir ao resto.
you-are-eliminated = ❌ **Você chegou a { NUMBER($target, useGrouping: 0) } pontos na rodada { $number } e está fora da partida.** Pode assistir ao resto.
refused-out-of-round = Você está fora desta rodada. Pode assistir ao resto dela.
refused-eliminated = Você está fora desta partida. Pode assistir ao resto dela.

## The No Mercy cards

card-coloured_four = +4
card-discard_all = Descartar Tudo
card-skip_everyone = Bloqueio Geral
card-reverse_four = Coringa Inverter +4
card-draw_six = Coringa +6
card-draw_ten = Coringa +10
card-roulette = Roleta de Cores

## The Joker on top

top-joker = Diz: “{ $text }”
top-joker-turned-up = Virada no início da rodada, ela é um coringa comum.
