### More of what Special Jokers do, each with its menus and its lines in play. effects.ftl lists the variables.

effect-pass-some = { who-subject } passa { $amount ->
    [all] { pass-all }
   *[other] { cards-lost }
} para a { $direction ->
    [right] direita
   *[left] esquerda
}.
pass-all = { $cards ->
    [any] a mão inteira
   *[other] { cards-lost }
}
effect-redeal-some = { who-subject } põe { $cards ->
    [any] a mão
   *[other] as { which-cards }
} num bolo{ $pair ->
    [yes] , assim como { PHRASE("who-second", who: "other") }
   *[no] { "" }
}. O bolo é embaralhado e redistribuído entre eles { $sizes ->
    [same] conforme o que cada um pôs
   *[even] por igual
}.
note-among-themselves = Eles só passam entre si, então é preciso haver pelo menos dois.
note-odd-cards = A distribuição começa à sua esquerda, e as mãos vazias vêm primeiro.

effect-count = { who-subject } diz quantas { which-cards } tem.
effect-count-label = Contar cartas
effect-count-hint = O próximo efeito usa a conta: por exemplo, comprar uma por vermelha
did-counted = 🔢 { $name } { $people ->
    [1] tinha { counted-cards }
   *[other] tinham { counted-cards } cada
}.
did-counted-you = 🔢 Você tinha { counted-cards }.
counted-cards = { $count } { $count ->
    [1] { which-card }
   *[other] { which-cards }
}

effect-point = Todo mundo aponta para outro jogador ao mesmo tempo. Contam-se os dedos para { $singles_out ->
    [most] os jogadores mais apontados
   *[all] cada jogador apontado
}.
effect-point-label = Todos apontam
effect-point-hint = O próximo efeito cai sobre quem for apontado
choice-singles_out = { $value ->
    [most] Só os mais apontados
   *[all] Todos os apontados
}
awaiting-point = Falta apontar: { $name }
ask-point = Aponte para alguém
ask-point-how = Ninguém vê até todos terem apontado.
label-point-at-nobody = Ninguém
did-pointed = 👉 { $name } { $people ->
    [1] apontou
   *[other] apontaram
} para { $target }.
did-pointed-you = 👉 Você apontou para { $target }.
did-pointed-at-you = 👉 { $name } { $people ->
    [1] apontou
   *[other] apontaram
} para você.

effect-out = { who-subject } fica fora da rodada.
effect-out-label = Fora da rodada
effect-out-hint = Alguém fica de fora até a próxima rodada
note-last-left = Ficar fora conta como ter 250 pontos, e o último que sobrar vence.
did-put_out = 💥 { $name } { $people ->
    [1] está
   *[other] estão
} fora desta rodada.
did-put_out-you = 💥 Você está fora desta rodada.
you-are-put-out = 💥 **Um Joker Especial tirou você desta rodada.** Pode assistir ao resto.
left-put-out = 💥 { $name } ficou fora da rodada{ "\u00A0" }={ "\u00A0" }**{ $points }**

effect-when_drawn = Quem comprar esta carta a mostra{ $amount ->
    [0] { " " }e fica com ela
   *[other] , fica com ela e compra mais { $amount }, sem ativar mais nada
}.
effect-when_drawn-label = Ao comprar
effect-when_drawn-hint = Quem comprar esta carta a mostra e compra mais
choice-when_drawn-amount = { $value ->
    [0] Só mostra
   *[other] Compra mais { $value }
}
did-sprung = 🪤 { $name } { $people ->
    [1] comprou
   *[other] compraram
} { $card }{ sprung-more }.
did-sprung-you = 🪤 Você comprou { $card }{ sprung-more }.
sprung-more = { $count ->
    [0] { "" }
   *[other] { " " }e mais { $count }
}
refused-import-drawn-in-branch = `{ $place }` acontece quando a carta é comprada, então não pode ficar numa ramificação.
did-pooled = As { which-cards } de { $name } foram embaralhadas e redistribuídas.
did-pooled-you = Suas { which-cards } foram embaralhadas e redistribuídas.
