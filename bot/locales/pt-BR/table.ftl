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

## Names

you = Você
computer-name = Robô { $number }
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
deck-alt = O verso de uma carta
level-easy = Fácil
level-normal = Normal
level-hard = Difícil
level-easy-means = Joga qualquer carta que servir
level-normal-means = Segura os coringas e flagra você
level-hard-means = Conta cartas, blefa e desafia

## Buttons and menus

label-join = Entrar
label-leave = Sair
label-start = Começar
label-start-without = Começar sem eles
label-add-computer = Chamar robô
label-remove-computer = Remover este robô
label-rules = Regras
label-approve = Aprovar
label-my-hand = Minha mão
label-uno = UNO!
label-catch = Flagrar
label-refresh = Atualizar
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

## The lobby

lobby-title = Quem topa um Uno?
lobby-players = Jogadores ({ $count }/{ $most })
lobby-official-rules = Regras oficiais, sem regras da casa
lobby-house-rules = Regras da casa
lobby-jokers = { $count ->
    [0] Nenhum Joker Especial no baralho
    [1] 1 Joker Especial no baralho
   *[other] { $count } Jokers Especiais no baralho
}
lobby-rules-changed = **As regras mudaram.** Leia e toque em Aprovar.
lobby-rematch = Revanche: começa sozinha quando todos voltarem.
lobby-consent = Ao entrar, você aprova estas regras e aceita receber sua mão por DM.
lobby-closes = A sala fecha { $when }.
mark-host = anfitrião
mark-to-approve = ⏳ falta aprovar

## A round in play

single-round = Rodada única
round-of = Rodada { $number } · até { NUMBER($target, useGrouping: 0) }
top-wild = { $card } · { $colour }
on-top = No topo: **{ $card }**
paused = ⏸️ Em pausa
kept-until = A partida expira { $when }
time-ends = a vez acaba { $when }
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
direction-down = Sentido: para baixo
direction-up = Sentido: para cima
draw-pile = { $count } no monte
waiting-to-join = Para a próxima rodada: { $name }
dare = 🎭 Prenda para { $name }: { $dare } { dare-forfeit }
ban-on-all = 🚫 Por ora, ninguém pode jogar { $banned }.
ban-on-you = 🚫 Na sua próxima vez, você não pode jogar { $banned }.
exposed = 👀 { $name } está com uma carta e não gritou UNO.
exposed-you = 📣 **Só uma carta: toque em UNO! antes que flagrem você.**
dms-closed-public = A DM não chegou para { $name }. Toque em Minha mão para jogar aqui.
banned-red = cartas vermelhas
banned-yellow = cartas amarelas
banned-green = cartas verdes
banned-blue = cartas azuis
banned-actions = cartas de ação
banned-wilds = coringas
banned-jokers = Jokers Especiais

## The hand

ask-turn = Sua vez
ask-drawn = Você comprou **{ $card }** e pode jogar essa carta.
ask-penalty = +{ $count } para você
ask-stack = Acumule uma carta de compra para passar adiante.
ask-challenge = Foi blefe? Você pode desafiar: se { $name } tinha **{ $colour }** na mão, compra { $count }. Se não tinha, você compra { $more }.
ask-colour = Escolha a cor
ask-colour-for = Você está jogando **{ $card }**.
ask-player = Escolha um jogador
ask-swap = Vocês trocam de mão.
ask-pick = { $count ->
    [1] Escolha uma carta
   *[other] Escolha { $count } cartas
}
ask-give = O que você escolher vai para { $name }.
ask-discard = O que você escolher vai para o descarte.
picked = Sua escolha: { $cards }
ask-dare = Uma prenda para você
ask-vote = Seu voto
ask-held = Jogada registrada
ask-held-why = Ela sai em instantes, depois que os outros tiverem a chance de flagrar.
may-jump-in = ⚡ Você tem uma carta igual: corte!
your-cards = Suas cartas: { $cards }
your-other-cards = Suas outras cartas: { $cards }
shown-to-you = 🔍 { $name } mostrou para você: { $cards }
you-are-away = 💤 Um robô está jogando por você. Toque em Voltei para assumir.
you-join-next = Você entra na próxima rodada.
you-left = Você saiu desta mesa.
dms-closed = A DM não chegou, então sua mão está aqui. Só você pode vê-la.
channel-blocked = O bot não consegue atualizar a mesa no canal. O jogo continua aqui.
reminder = É sua vez no Uno: { $place }
reminder-mention = { $mention } é sua vez.

## What happened

so-many-cards = { $count ->
    [1] 1 carta
   *[other] { $count } cartas
}
a-card-or-more = { $count ->
    [1] uma carta
   *[other] { $count } cartas
}
did-dealt = { $name } deu as cartas e virou { $card }.
did-played = { $name } jogou { $card }.
did-played-naming = { $name } jogou { $card } e escolheu { $colour }.
did-jumped_in = { $name } cortou com { $card }.
did-named = { $name } escolheu { $colour }.
did-drew = { $name } { $count ->
    [0] não { $people ->
        [1] teve
       *[other] tiveram
    } o que comprar.
   *[other] { $people ->
        [1] comprou
       *[other] compraram
    } { a-card-or-more }.
}
did-took = { $name } { $people ->
    [1] levou
   *[other] levaram
} { so-many-cards }.
did-will_skip = { $name } { $people ->
    [1] vai
   *[other] vão
} perder a vez.
did-skipped = { $name } { $people ->
    [1] perdeu
   *[other] perderam
} a vez.
did-reversed = O jogo mudou de sentido.
did-called = { $name } { $people ->
    [1] gritou
   *[other] gritaram
} UNO!
did-caught = { $name } flagrou { $target } sem gritar UNO.
did-bluff_found = { $name } desafiou e ganhou: { $target } tinha { $colour } na mão.
did-no_bluff = { $name } desafiou e perdeu: { $target } não tinha { $colour } na mão.
did-shown = { $name } { $people ->
    [1] mostrou
   *[other] mostraram
} { $cards }.
did-reshuffled = O descarte foi embaralhado.
did-left = { $name } { $people ->
    [1] saiu
   *[other] saíram
}.
did-swapped = { $name } { $people ->
    [1] trocou
   *[other] trocaram
} de mão com { $target }.
did-passed_left = Todas as mãos passaram para a esquerda.
did-passed_right = Todas as mãos passaram para a direita.
did-redealt = Todas as mãos foram embaralhadas e redistribuídas.
did-discarded = { $name } { $people ->
    [1] descartou
   *[other] descartaram
} { so-many-cards }.
did-gave = { $name } { $people ->
    [1] deu
   *[other] deram
} { a-card-or-more } para { $target }.
did-stole = { $name } { $people ->
    [1] roubou
   *[other] roubaram
} { so-many-cards } de { $target }.
did-peeked = { $name } { $people ->
    [1] viu
   *[other] viram
} a mão de { $target }.
did-banned = { $name } não { $people ->
    [1] pode
   *[other] podem
} jogar { $banned } na próxima vez.
did-banned_all = Nada de { $banned } por uma volta.
did-shielded = { $name } { $people ->
    [1] ergueu
   *[other] ergueram
} um escudo.
did-shield_held = Um escudo salvou { $name }.
did-copied = { $name } copiou { $card }.
did-reseated = Todos trocaram de lugar.
did-dare_done = { $name } { $people ->
    [1] cumpriu
   *[other] cumpriram
} a prenda.
did-dare_failed = { $name } não { $people ->
    [1] cumpriu
   *[other] cumpriram
} a prenda.
did-fizzled = Um efeito ficou sem alvo.
noted-joins_next = { $name } entra na próxima rodada.
noted-timed_out = O tempo de { $name } acabou.
noted-away = { $name } está ausente, e um robô assumiu o lugar.
noted-back = { $name } voltou.
noted-hosts = { $name } assumiu o papel de anfitrião.
noted-kicked = Expulsaram { $name } da mesa.
noted-resumed = { $name } retomou a partida.

## Results

left-holding = { $name } ficou com { $cards }{ "\u00A0" }={ "\u00A0" }**{ $points }**
nothing-left = Não sobrou nenhuma carta.
next-deal = A próxima rodada começa { $when }, ou quando todos estiverem prontos.
ready = ✅ Prontos: { $name }
ended-won = 🏆 { $name } { $people ->
    [1] venceu
   *[other] venceram
} a partida
ended-forfeit = 🏆 { $name } { $people ->
    [1] venceu
   *[other] venceram
} por W.O.
ended-stopped = Esta mesa foi encerrada
ended-deserted = Todos saíram desta mesa
ended-never_started = Ninguém começou a partida, e a sala fechou
ended-never_resumed = Ninguém retomou esta partida, e ela terminou
ended-channel_gone = Esta partida terminou: o canal foi excluído
ended-bot_removed = Esta partida terminou: o bot foi removido do servidor
standing = **{ $name }** · { $total } { $total ->
    [1] pt
   *[other] pts
}
rating-change = rating { $rating } ({ $change })
chart-alt = Gráfico de linhas da corrida até { $target } em { $count ->
    [1] 1 rodada
   *[other] { $count } rodadas
}. Linhas e totais finais: { $key }.
sheet-empty = Nenhuma rodada terminou ainda.
