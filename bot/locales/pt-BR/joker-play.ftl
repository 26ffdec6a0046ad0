## Questions

awaiting-extra = { $name } pode jogar mais uma carta
awaiting-number = { $name } escolhe um número
awaiting-way = { $name } escolhe o que acontece
ask-extra = Mais uma carta?
ask-extra-how = Jogue uma destas ou passe.
ask-number = Escolha um número
ask-way = Escolha o que acontece
ask-way-theirs = No texto, “você” é { $name }, que jogou a carta. O primeiro “esse jogador” é você.
label-take-way = Opção { $number }
ask-send = O +{ $count } vai para quem você escolher.
ask-receiver = Escolha quem recebe as cartas.
ask-giver = Escolha quem perde as cartas.
ask-answer-joker = Você pode responder com um Joker Especial.
ask-recall = Estas são do descarte. O que você escolher vai para a sua mão.
ask-pick-from = Estas cartas são de { $name }.
ask-mine = O que você escolher vai para a sua mão.
ask-keep = Escolha a carta que fica
keep-discard = As demais vão para o descarte.
keep-give = As demais vão para { $name }.
keep-mine = As demais vão para a sua mão.

## Call-outs

label-call-out = 📢 Acusar quem quebrou a regra
label-broke-it = Quebrou
label-kept-it = Não quebrou
label-i-kept-it = Não quebrei
label-own-up = Admitir e comprar { $count }
ask-called-out = Acusaram você
called-out = 📢 { $name } { $people ->
    [1] quebrou
   *[other] quebraram
} a regra { $rule }? Custa { so-many-cards }.
called-out-you = 📢 Você quebrou a regra { $rule }? Custa { so-many-cards }.
refused-called-out-lately = Você já acusou alguém. Pode acusar de novo depois de uma volta.
refused-no-call-out-now = Não dá para acusar ninguém disso agora. A regra precisa estar valendo, sem jogada nem votação em andamento.

## Lasting rules

lasting-line = { $name }: { $rule } · { $until }
lasting-everyone = Todos
lasting-ban = nada de { $banned }
lasting-long_ban = nada de { $banned } se tiver outra carta
lasting-face_up = mão aberta
lasting-only_colour = só { $colour }, sobre qualquer carta
lasting-wild_colour = { $colour } vale sobre qualquer carta
lasting-safe = imune a compras
lasting-linked = compra casada
lasting-extra_draws = +{ $amount } ao comprar
lasting-debt = dívida de { effect-cards }
lasting-multiply = pontos ×{ $amount }
lasting-written = { $text } ou compra { $amount }
until-turns = { $count ->
    [1] por 1 turno próprio
   *[other] por { $count } turnos próprios
}
until-lap = { $count ->
    [1] por 1 turno
   *[other] por { $count } turnos
}
until-use = uma vez
until-owners_turn = até a vez de { $name }
until-owners_turn-you = até a sua vez
until-wild = até o próximo coringa
until-colour = até a cor mudar
until-due = { $count ->
    [1] a pagar no próximo turno
   *[other] a pagar em { $count } turnos próprios
}
until-round = a rodada toda
open-hand = 👁️ { $name }: { $cards }

## What happened

did-will_skip-several = { $name } { $people ->
    [1] vai
   *[other] vão
} perder { $count } turnos.
did-will_skip-several-you = Você vai perder { $count } turnos.
did-rolled = 🎲 Deu { $count } no dado.
did-turned = Saiu { $card } do monte.
did-named_number = { $name } escolheu o número { $count }.
did-named_number-you = Você escolheu o número { $count }.
did-singled_out = { $why ->
    [leader] { $name } lidera o placar.
    [last] { $name } está em último no placar.
   *[random] A sorte escolheu { $name }.
}
did-singled_out-you = { $why ->
    [leader] Você lidera o placar.
    [last] Você está em último no placar.
   *[random] A sorte escolheu você.
}
did-held = { $name } { $people ->
    [1] tinha
   *[other] tinham
} { which-one }.
did-held-you = Você tinha { which-one }.
did-lacked = { $name } não { $people ->
    [1] tinha
   *[other] tinham
} { which-none }.
did-lacked-you = Você não tinha { which-none }.
did-nobody_held = Ninguém tinha { which-one }.
did-nobody_lacked = Todos tinham { which-one }.
did-branched = { $why ->
    [if] A condição da carta { $count ->
        [1] se cumpriu
       *[other] não se cumpriu
    }.
    [coin] 🪙 Deu { $count ->
        [1] cara
       *[other] coroa
    }.
    [chance] 🎡 A roleta parou no ({ $count }).
   *[choice] { $name } escolheu ({ $count }).
}
did-branched-you = Você escolheu ({ $count }).
did-recalled = { $name } pegou { $card } do descarte.
did-recalled-you = Você pegou { $card } do descarte.
did-imposed = 📌 { $rule }.
did-also_took = { $name } { $people ->
    [1] levou
   *[other] levaram
} { so-many-cards } ({ $rule }).
did-also_took-you = Você levou { so-many-cards } ({ $rule }).
did-cancelled = { $name } cancelou o +{ $count }.
did-cancelled-you = Você cancelou o +{ $count }.
did-called_out = { $name } acusou { $target }.
did-called_out-you = Você acusou { $target }.
did-called_out-at-you = { $name } acusou você.
did-cleared = A votação inocentou { $name }.
did-cleared-you = A votação inocentou você.
did-broke_rule = { $name } { $people ->
    [1] quebrou
   *[other] quebraram
} a regra.
did-broke_rule-you = Você quebrou a regra.

## What a crowded screen leaves out

label-details = Detalhes
left-out-top = Toque em Detalhes para ler este Joker.
left-out-rules = Mais { $count } valendo: toque em Detalhes.
left-out-hands = Toque em Detalhes para ver { $count ->
    [1] 1 mão
   *[other] { $count } mãos
}.
left-out-events = Toque em Detalhes para ver mais { $count ->
    [1] 1 lance
   *[other] { $count } lances
}.
