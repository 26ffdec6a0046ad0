### Parts of a Joker's sentences. "Você" takes the third person and every group is singular, so a verb has one form.
### "Seu" and "sua" always mean whoever plays the card.

list-or = { $first } ou { $last }

## Who

who-noun = { $who ->
    [me] você
   *[next] o próximo jogador
    [previous] o jogador anterior
    [after_you] o jogador depois de você
    [before_you] o jogador antes de você
    [chosen] um jogador à sua escolha
    [others] cada um dos outros
    [everyone] todo mundo
    [fewest] o jogador com menos cartas{ who-not-you }
    [most] o jogador com mais cartas{ who-not-you }
    [random] um jogador sorteado{ who-not-you }
    [same] { who-same }
    [leader] o líder do placar{ who-even-you }
    [last] o último do placar{ who-even-you }
    [holders] cada jogador com { who-holding }{ who-you-too }
    [lackers] cada jogador sem { who-lacking }{ who-you-too }
    [smallest] quem tiver a menor mão (inclusive você e os empatados)
    [largest] quem tiver a maior mão (inclusive você e os empatados)
    [first_holder] o primeiro jogador com { who-holding }
    [first_lacker] o primeiro jogador sem { who-lacking }
}
who-same = { $same ->
   *[unknown] quem foi afetado por último
    [one] esse jogador
    [several] cada um desses jogadores
    [tested] cada jogador verificado
    [receiver] quem ia receber essas cartas
    [giver] quem ia perder essas cartas
    [first] quem foi citado primeiro
}
who-holding = { PHRASE("which-one", cards: "holding") }
who-lacking = { PHRASE("which-none", cards: "holding") }
who-not-you = { $with_you ->
    [yes] { "" }
   *[no] { " " }(fora você)
}
who-even-you = { $with_you ->
    [yes] { "" }
   *[no] { " " }(pode ser você)
}
who-you-too = { $with_you ->
    [yes] { "" }
   *[no] { " " }(inclusive você)
}
who-subject = { CAPITAL(who-noun) }
who-may-not = { $who ->
    [everyone] Ninguém pode
    [others] Nenhum dos outros pode
    [holders] Nenhum jogador com { who-holding }{ who-you-too } pode
    [lackers] Quem não tiver { who-lacking }{ who-you-too } não pode
   *[other] { who-subject } não pode
}
who-second = { $alike ->
    [yes] { $who ->
        [chosen] outro jogador à sua escolha
        [random] outro jogador sorteado{ who-not-you }
        [others] cada um dos demais (fora você)
        [everyone] cada um dos demais
       *[other] { who-noun }
    }
   *[no] { who-noun }
}
# "De" and who-second, with its contractions.
who-from = { $who ->
    [next] do próximo jogador
    [previous] do jogador anterior
    [after_you] do jogador depois de você
    [before_you] do jogador antes de você
    [fewest] do jogador com menos cartas{ who-not-you }
    [most] do jogador com mais cartas{ who-not-you }
    [leader] do líder do placar{ who-even-you }
    [last] do último do placar{ who-even-you }
    [first_holder] do primeiro jogador com { who-holding }
    [first_lacker] do primeiro jogador sem { who-lacking }
    [same] { $same ->
        [one] desse jogador
       *[other] de { who-same }
    }
   *[other] de { who-second }
}
# After "entre".
who-among = { $who ->
    [same] esses jogadores
    [everyone] todos
    [holders] os jogadores com { who-holding }{ who-you-too }
    [lackers] os jogadores sem { who-lacking }{ who-you-too }
    [smallest] os jogadores com a menor mão{ who-you-too }
    [largest] os jogadores com a maior mão{ who-you-too }
   *[others] os outros jogadores
}
who-in-turn = { $who ->
    [others] { who-noun }, um por vez
    [everyone] { who-noun }, um por vez
    [holders] { who-noun }, um por vez
    [lackers] { who-noun }, um por vez
    [smallest] { who-noun }, um por vez
    [largest] { who-noun }, um por vez
   *[other] { who-noun }
}
who-any = { $who ->
    [others] algum outro jogador
    [everyone] alguém (inclusive você)
    [same] { $same ->
        [several] algum desses jogadores
       *[other] { who-same }
    }
   *[other] { who-noun }
}

## Which cards

which-card = { $cards ->
    [any] carta
    [red] carta vermelha
    [yellow] carta amarela
    [green] carta verde
    [blue] carta azul
    [numbers] carta numérica
    [actions] carta de ação
    [draws] carta de compra
    [wilds] carta coringa
    [named_colour] carta da cor escolhida
    [named_number] carta do número que você escolher
   *[other] carta de número { $cards }
}
which-cards = { $cards ->
    [any] cartas
    [red] cartas vermelhas
    [yellow] cartas amarelas
    [green] cartas verdes
    [blue] cartas azuis
    [numbers] cartas numéricas
    [actions] cartas de ação
    [draws] cartas de compra
    [wilds] cartas coringa
    [named_colour] cartas da cor escolhida
    [named_number] cartas do número que você escolher
   *[other] cartas de número { $cards }
}
# “Com uma carta” would mean a player who is down to one card.
which-one = { $cards ->
    [any] alguma carta
    [wilds] um coringa
    [one] um { $cards }
    [other] um { $cards }
   *[kind] uma { which-card }
}
which-none = { $cards ->
    [wilds] nenhum coringa
    [one] nenhum { $cards }
    [other] nenhum { $cards }
   *[kind] nenhuma { which-card }
}
which-colour = { PHRASE("which-cards", cards: "colour") }
effect-banned = { $what ->
   *[red] cartas vermelhas
    [yellow] cartas amarelas
    [green] cartas verdes
    [blue] cartas azuis
    [actions] cartas de ação
    [wilds] coringas
    [jokers] Jokers Especiais
    [named_colour] a cor escolhida
}

## How many

effect-cards = { $amount ->
    [same] essa mesma quantidade de cartas
    [die] tantas cartas quanto der no dado
    [turned_card] tantas cartas quanto indicar o primeiro número virado do monte
    [1] 1 carta
   *[other] { $amount } cartas
}
cards-lost = { $amount ->
    [half] metade { $cards ->
        [any] da mão
       *[other] das { which-cards }
    }
    [all] { $cards ->
        [any] a mão inteira menos uma carta
       *[other] todas as { which-cards }
    }
    [all_but_one] todas as { which-cards } menos uma
    [smallest_hand] { which-cards } até igualar a menor mão
    [same] essa mesma quantidade de { which-cards }
    [die] tantas { which-cards } quanto der no dado
    [turned_card] tantas { which-cards } quanto indicar o primeiro número virado do monte
    [1] 1 { which-card }
   *[other] { $amount } { which-cards }
}

## Who picks

# “Da cor escolhida ao acaso” would say that chance picks the colour.
picked-at-random = { $picker ->
    [chance] { $amount ->
        [all] { $cards ->
            [any] { " " }(a sorte decide qual fica)
           *[other] { "" }
        }
        [all_but_one] { " " }(a sorte decide qual fica)
        [smallest_hand] { " " }(a sorte decide quais)
        [die] { " " }(a sorte decide quais)
        [turned_card] { " " }(a sorte decide quais)
       *[other] { $cards ->
            [named_colour] { " " }(a sorte decide o que sai)
            [named_number] { " " }(a sorte decide o que sai)
           *[other] { " " }ao acaso
        }
    }
   *[other] { "" }
}
picked-by = { $amount ->
    [all] { $cards ->
        [any] { picker-sentence }
       *[other] { "" }
    }
   *[other] { picker-sentence }
}
picker-sentence = { $picker ->
    [me] { " " }Você vê a mão e escolhe.
    [receiver] { $who ->
        [me] { " " }Você vê a mão e escolhe.
       *[other] { " " }Quem recebe vê a mão e escolhe.
    }
   *[other] { "" }
}

## How long. Straight after “comprar”, “até…” would say how long someone keeps drawing.

how-long = { $lasts ->
    [lap] por uma volta
    [my_turn] até a vez voltar para você
    [wild] até alguém jogar um coringa
    [colour] até a cor mudar
    [round] pelo resto da rodada
    [use] por uma compra
    [1] até ter jogado mais um turno
   *[other] até ter jogado mais { $lasts } turnos
}

## What depends on the effects before

effect-on-nobody = Um efeito sobre “o mesmo de antes” não faz nada, pois nenhum jogador foi citado antes.
note-none-moved = “Essa mesma quantidade” vem do passo logo antes, e é zero se ele não move nem conta nada.
note-refill = Quem ficar de mão vazia compra 1 carta.
note-last-card-else = Só quem “joga fora” pode perder a última carta.
