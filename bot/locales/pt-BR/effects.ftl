effect-none = Um coringa comum.

effect-draw = { who-subject } compra { $amount ->
    [named_colour] até sair a cor escolhida
    [until] até sair { which-one }
    [largest_hand] até igualar a maior mão
    [all] tantas cartas quantas já tem
    [half] metade do número de cartas que já tem
   *[other] { effect-cards }
}.
effect-draw-label = Comprar
effect-draw-hint = Alguém compra cartas

effect-skip = { $turns ->
    [1] { $who ->
        [others] Todos os outros perdem a vez, e você joga de novo.
        [everyone] Todos perdem a vez, e você joga de novo.
        [me] Você perde sua próxima vez.
       *[other] { who-subject } perde a vez.
    }
   *[other] { $who ->
        [others] Todos os outros perdem { $turns } turnos, e você joga mais { $turns }.
        [everyone] Todos menos você perdem { $turns } turnos, e você joga mais { $turns }.
        [me] Você perde seus próximos { $turns } turnos.
       *[other] { who-subject } perde { $turns } turnos.
    }
}
effect-skip-label = Bloquear
effect-skip-hint = Alguém perde a vez, ou você joga de novo

effect-reverse = O jogo muda de sentido.
effect-reverse-label = Inverter
effect-reverse-hint = O jogo segue para o outro lado

effect-discard = { who-subject } { $refilled ->
    [yes] joga fora { $cards ->
        [any] a mão inteira
       *[other] { cards-lost }
    }.
   *[no] descarta { $amount ->
        [named_colour] todas as cartas da cor escolhida.
        [wilds] todos os coringas.
       *[other] { cards-lost }{ picked-at-random }.{ $who ->
            [me] { "" }
           *[other] { picked-by }
        }
    }
}
effect-discard-label = Descartar
effect-discard-hint = Alguém se livra de cartas, mas nunca da última

effect-give = { $shared ->
    [yes] { give-shared }
   *[no] { give-giver } dá { $amount ->
        [smallest_hand] { which-cards }{ picked-at-random } para { who-second } até a própria mão igualar a menor
        [die] para { who-second } { give-cards }
        [turned_card] para { who-second } { give-cards }
       *[other] { give-cards } para { who-second }
    }.{ picked-by }
}
give-giver = { PHRASE("who-subject", who: "giver") }
give-cards = { cards-lost }{ picked-at-random }
give-shared = { give-giver } reparte entre { who-among } { give-cards }.
effect-give-label = Dar
effect-give-hint = Você escolhe cartas e dá para alguém

effect-take = { $shared ->
    [yes] { PHRASE("give-shared", giver: "who", who: "receiver") }
   *[no] { PHRASE("who-subject", who: "receiver") } rouba { $amount ->
        [one] { take-counted }
        [other] { take-counted }
        [smallest_hand] { which-cards }{ picked-at-random } { who-from } até essa mão igualar a menor
       *[share] { who-from } { give-cards }
    }.{ $picker ->
        [owner] { $who ->
            [me] { " " }Você escolhe o que sai.
           *[other] { " " }O dono da mão escolhe o que sai.
        }
       *[other] { PHRASE("picked-by", who: "receiver") }
    }
}
take-counted = { $cards ->
    [named_colour] { who-from } { give-cards }
    [named_number] { who-from } { give-cards }
   *[other] { give-cards } { who-from }
}
effect-take-label = Roubar
effect-take-hint = Você pega cartas de outra mão, sem ver

effect-swap = { $alike ->
    [yes] { $who ->
        [me] { effect-swap-nobody }
        [next] { effect-swap-nobody }
        [previous] { effect-swap-nobody }
        [fewest] { effect-swap-nobody }
        [most] { effect-swap-nobody }
        [random] Dois jogadores sorteados (fora você) trocam de mão.
       *[other] { effect-swap-hands }
    }
   *[no] { effect-swap-hands }
}
effect-swap-nobody = { $who ->
    [fewest] O jogador com menos cartas (fora você)
    [most] O jogador com mais cartas (fora você)
   *[other] { who-subject }
} fica com a própria mão: ninguém troca.
effect-swap-hands = { who-subject } troca de mão com { PHRASE("who-in-turn", who: "other") }.
effect-swap-label = Trocar de mão
effect-swap-hint = Dois jogadores trocam todas as cartas

effect-pass = Todo mundo passa { $part ->
    [whole] a mão inteira
    [half] metade da mão
    [1] 1 carta
   *[other] { $part } cartas
} para a { $direction ->
   *[left] esquerda
    [right] direita
}.
effect-pass-label = Passar as mãos
effect-pass-hint = Cada mão, ou metade dela, vai para o vizinho

effect-redeal = Todas as mãos são embaralhadas juntas e redistribuídas { $sizes ->
   *[even] por igual
    [same] com os mesmos tamanhos
}.
effect-redeal-label = Redistribuir
effect-redeal-hint = Todas as mãos são embaralhadas juntas e distribuídas de novo

effect-reveal = { $to ->
   *[me] { $who ->
        [me] Você olha a própria mão.
       *[other] { who-subject } mostra a mão para você.
    }
    [table] { who-subject } mostra a mão para a mesa.
}
effect-reveal-label = Revelar uma mão
effect-reveal-hint = Uma mão é mostrada para você ou para todos

effect-ban = { $lasts ->
    [usual] { $who ->
        [everyone] Ninguém pode jogar { effect-banned } por uma volta.
       *[other] { who-may-not } jogar { effect-banned } no próximo turno.
    }
   *[other] { who-may-not } jogar { effect-banned } { how-long }, a menos que só tenha cartas assim.
}
effect-ban-label = Proibir
effect-ban-hint = Algumas cartas ficam proibidas por um tempo

effect-shield = A próxima punição de compra contra você é cancelada.
effect-shield-label = Escudo
effect-shield-hint = Você escapa da próxima carta de compra

effect-copy = A última carta de ação jogada faz efeito de novo.
effect-copy-label = Copiar
effect-copy-hint = Repete a última carta de ação

effect-reseat = Todo mundo troca de lugar, por sorteio.
effect-reseat-label = Trocar de lugar
effect-reseat-hint = A ordem dos jogadores é sorteada

effect-dare = { who-subject } paga uma prenda: { $text }{ $forfeit ->
    [0] .
    [1] , ou compra 1 carta.
   *[other] , ou compra { $forfeit } cartas.
}
effect-dare-label = Prenda
effect-dare-hint = Cumpra ou compre. A mesa vota em quem não cumpriu

effect-recall = Você pega { $depth ->
    [1] a carta jogada antes desta, se não for um Joker Especial
   *[other] uma das { $depth } cartas jogadas antes desta, exceto um Joker Especial
}.
effect-recall-label = Resgatar
effect-recall-hint = Você pega uma carta recente do descarte

effect-again = Para terminar sua vez, você pode jogar mais uma { which-card }, se ela servir.
effect-again-label = Mais uma carta
effect-again-hint = Você pode jogar outra carta em seguida

effect-skip_ahead = A vez pula para { who-noun }: quem estiver no caminho perde a vez.
effect-skip_ahead-label = Pular adiante
effect-skip_ahead-hint = Você diz quem joga em seguida

effect-multiply = Os pontos desta rodada { $factor ->
    [2] valem o dobro
    [3] valem o triplo
   *[other] são multiplicados por { $factor }
}, desde que o multiplicador total não passe de 10.
effect-multiply-label = Multiplicar pontos
effect-multiply-hint = Esta rodada vale o dobro, ou mais

## Lasting rules

effect-face_up = { who-subject } fica com a mão aberta { how-long }.
effect-face_up-label = Mão aberta
effect-face_up-hint = Uma mão fica à vista de todos por um tempo

effect-only_colour = { CAPITAL(how-long) }, { who-noun } só pode jogar { which-colour } (nada de coringas), e elas valem sobre qualquer carta.
effect-only_colour-label = Uma cor só
effect-only_colour-hint = Nenhuma outra carta pode ser jogada por um tempo

effect-wild_colour = { who-subject } pode jogar { which-colour } sobre qualquer carta { how-long }.
effect-wild_colour-label = Cor coringa
effect-wild_colour-hint = Uma cor vale sobre qualquer carta por um tempo

effect-safe = { $lasts ->
    [use] { $who ->
        [everyone] A próxima compra que uma carta impuser a alguém é cancelada.
       *[other] { who-subject } escapa da próxima compra imposta por uma carta.
    }
   *[other] { CAPITAL(how-long) }, { who-noun } fica imune a cartas que fazem comprar.
}
effect-safe-label = Imunidade
effect-safe-hint = Por um tempo, nenhuma carta faz alguém comprar

effect-linked = { who-subject } fica em compra casada com { PHRASE("who-second", who: "other") }{ $lasts ->
    [use] , uma vez só
   *[other] { " " }{ how-long }
}: quando um compra, o outro compra o mesmo tanto.
effect-linked-label = Compra casada
effect-linked-hint = Quando um de dois jogadores compra, o outro também compra

effect-extra_draws = { $lasts ->
    [use] { $who ->
        [everyone] O próximo a comprar leva { extra-cards }.
       *[other] { who-subject } leva { extra-cards } na próxima vez que comprar.
    }
   *[other] { who-subject } leva { extra-cards } sempre que comprar, { how-long }.
}
extra-cards = { $amount ->
    [1] 1 carta a mais
   *[other] { $amount } cartas a mais
}
effect-extra_draws-label = Compra extra
effect-extra_draws-hint = Quem compra leva algumas a mais

effect-debt = { who-subject } compra { effect-cards } no início do { $due ->
   *[1] próximo turno que jogar
    [2] segundo turno que jogar a partir de agora
    [3] terceiro turno que jogar a partir de agora
    [4] quarto turno que jogar a partir de agora
    [5] quinto turno que jogar a partir de agora
}.
effect-debt-label = Comprar depois
effect-debt-hint = Alguém compra daqui a alguns turnos

effect-written = { who-subject } segue uma regra { how-long }: { $text }. Quem quebrar a regra compra { PHRASE("effect-cards", amount: "forfeit") }, se a mesa confirmar no voto.
effect-written-label = Sua própria regra
effect-written-hint = Como “proibido falar”. Os jogadores acusam quem a quebrar

## Branches

effect-if = Se { $test ->
   *[holds] { who-any } tiver { which-one }
    [lacks] { who-any } não tiver { which-none }
    [at_most] { who-any } tiver no máximo { if-size }
    [at_least] { who-any } tiver pelo menos { if-size }
    [players_at_most] a rodada tiver no máximo { if-players }
    [players_at_least] a rodada tiver pelo menos { if-players }
}:
if-size = { PHRASE("effect-cards", amount: "size") }
if-players = { $size ->
    [1] 1 jogador
   *[other] { $size } jogadores
}
effect-if-label = Se…
effect-if-hint = Acontece uma coisa se a condição valer, e outra se não

effect-chance = { $ways ->
    [2] Vai no cara ou coroa.
   *[other] Vai na roleta, de 1 a { $ways }.
}
effect-chance-label = Moeda ou roleta
effect-chance-hint = A sorte decide o que acontece

effect-choice = { who-subject } escolhe uma destas opções.
effect-choice-label = Uma escolha
effect-choice-hint = Um jogador escolhe o que acontece

way-start = { $branch ->
    [if] { $way ->
        [1] { "" }
       *[other] Caso contrário:
    }
    [chance] { $ways ->
        [2] { $way ->
            [1] Cara:
           *[other] Coroa:
        }
       *[other] ({ $way })
    }
   *[choice] ({ $way })
}
way-empty = Nada acontece.
branch-after = Depois, em qualquer caso:

## The answer to a draw card

effect-answer = Ao levar uma carta de compra, você pode jogar este Joker só para { $does ->
   *[cancel] cancelar a compra
    [return] devolver a compra a quem mandou
    [pass] passar a compra para o próximo jogador
    [send] mandar a compra para um jogador à sua escolha
}{ $adds ->
    [0] { "" }
    [double] , em dobro
    [1] , com 1 carta a mais
   *[other] , com { $adds } cartas a mais
}.
effect-answer-label = Resposta a carta de compra
effect-answer-hint = Também pode ser jogado contra um +2 ou um +4

## Small print

note-tie = No empate, vale quem vier primeiro depois de você.
note-you-last = As mãos são verificadas em ordem, e a sua por último.
note-one-player = Se os dois forem o mesmo jogador, essa parte não faz nada.
note-first-receiver = Se quem recebe escolhe e há vários para receber, só o primeiro ganha cartas.
note-half = A metade é arredondada para baixo.
note-that-many = “Essa mesma quantidade” é a de cada jogador, ou o total para quem não participou.
note-last-card = Ninguém perde a última carta.
