### What happened, in sentences.

## What happened

so-many-cards = { $count ->
    [1] 1 carta
   *[other] { $count } cartas
}
did-dealt = { $name } deu as cartas e virou { $card }.
did-dealt-you = Você deu as cartas e virou { $card }.
did-played = { $name } jogou { $card }.
did-played-you = Você jogou { $card }.
did-played-naming = { $name } jogou { $card } e escolheu { $colour }.
did-played-naming-you = Você jogou { $card } e escolheu { $colour }.
did-jumped_in = { $name } cortou com { $card }.
did-jumped_in-you = Você cortou com { $card }.
did-named = { $name } escolheu { $colour }.
did-named-you = Você escolheu { $colour }.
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
a-card-or-more = { $count ->
    [1] uma carta
   *[other] { $count } cartas
}
did-drew-you = Você { $count ->
    [0] não teve o que comprar.
   *[other] comprou { a-card-or-more }.
}
did-took = { $name } { $people ->
    [1] levou
   *[other] levaram
} { so-many-cards }.
did-took-you = Você levou { so-many-cards }.
did-took-you-and = { $everyone } levaram { so-many-cards }.
did-took-skipped = { $name } levou { so-many-cards } e perdeu a vez.
did-took-skipped-you = Você levou { so-many-cards } e perdeu a vez.
did-will_skip = { $name } { $people ->
    [1] vai
   *[other] vão
} perder a vez.
did-will_skip-you = Você vai perder a vez.
did-will_skip-you-and = { $everyone } vão perder a vez.
did-skipped = { $name } { $people ->
    [1] perdeu
   *[other] perderam
} a vez.
did-skipped-you = Você perdeu a vez.
did-skipped-you-and = { $everyone } perderam a vez.
did-reversed = O jogo mudou de sentido.
did-called = { $name } { $people ->
    [1] gritou
   *[other] gritaram
} UNO!
did-called-you = Você gritou UNO!
did-caught = { $name } flagrou { $target } sem gritar UNO.
did-caught-you = Você flagrou { $target } sem gritar UNO.
did-caught-at-you = { $name } flagrou você sem gritar UNO.
did-bluff_found = { $name } desafiou e ganhou: { $target } tinha { $colour } na mão.
did-bluff_found-you = Você desafiou e ganhou: { $target } tinha { $colour } na mão.
did-bluff_found-at-you = { $name } desafiou e ganhou: você tinha { $colour } na mão.
did-no_bluff = { $name } desafiou e perdeu: { $target } não tinha { $colour } na mão.
did-no_bluff-you = Você desafiou e perdeu: { $target } não tinha { $colour } na mão.
did-no_bluff-at-you = { $name } desafiou e perdeu: você não tinha { $colour } na mão.
did-shown = { $name } { $people ->
    [1] mostrou
   *[other] mostraram
} { $cards }.
did-shown-you = Você mostrou { $cards }.
did-reshuffled = O descarte foi embaralhado.
did-left = { $name } { $people ->
    [1] saiu
   *[other] saíram
}.
did-left-you = Você saiu.
did-swapped = { $name } { $people ->
    [1] trocou
   *[other] trocaram
} de mão com { $target }.
did-swapped-you = Você trocou de mão com { $target }.
did-swapped-at-you = { $name } { $people ->
    [1] trocou
   *[other] trocaram
} de mão com você.
did-passed_left = Todas as mãos passaram para a esquerda.
did-passed_right = Todas as mãos passaram para a direita.
did-redealt = Todas as mãos foram embaralhadas e redistribuídas.
did-discarded = { $name } { $people ->
    [1] descartou
   *[other] descartaram
} { so-many-cards }.
did-discarded-you = Você descartou { so-many-cards }.
did-gave = { $name } { $people ->
    [1] deu
   *[other] deram
} { a-card-or-more } para { $target }.
did-gave-you = Você deu { a-card-or-more } para { $target }.
did-gave-at-you = { $name } { $people ->
    [1] deu
   *[other] deram
} { a-card-or-more } para você.
did-stole = { $name } { $people ->
    [1] roubou
   *[other] roubaram
} { so-many-cards } de { $target }.
did-stole-you = Você roubou { so-many-cards } de { $target }.
did-stole-at-you = { $name } { $people ->
    [1] roubou
   *[other] roubaram
} { so-many-cards } de você.
did-peeked = { $name } { $people ->
    [1] viu
   *[other] viram
} a mão de { $target }.
did-peeked-you = Você viu a mão de { $target }.
did-peeked-at-you = { $name } { $people ->
    [1] viu
   *[other] viram
} sua mão.
did-banned = { $name } não { $people ->
    [1] pode
   *[other] podem
} jogar { $banned } no próximo turno.
did-banned-you = Você não pode jogar { $banned } no próximo turno.
did-banned_all = Nada de { $banned } por uma volta.
did-shielded = { $name } { $people ->
    [1] ativou
   *[other] ativaram
} um escudo.
did-shielded-you = Você ativou um escudo.
did-shield_held = Um escudo salvou { $name }.
did-shield_held-you = Um escudo salvou você.
did-copied = { $name } copiou { $card }.
did-copied-you = Você copiou { $card }.
did-reseated = Todos trocaram de lugar.
did-dare_done = { $name } { $people ->
    [1] cumpriu
   *[other] cumpriram
} a prenda.
did-dare_done-you = Você cumpriu a prenda.
did-dare_failed = { $name } não { $people ->
    [1] cumpriu
   *[other] cumpriram
} a prenda.
did-dare_failed-you = Você não cumpriu a prenda.
did-fizzled = Um efeito ficou sem alvo.
noted-joins_next = { $name } entra na próxima rodada.
noted-joins_next-you = Você entra na próxima rodada.
noted-timed_out = O tempo de { $name } acabou.
noted-timed_out-you = Seu tempo acabou.
noted-away = { $name } está ausente, e um robô assumiu o lugar.
noted-away-you = Você está ausente, e um robô assumiu seu lugar.
noted-back = { $name } voltou.
noted-back-you = Você voltou.
noted-hosts = { $name } assumiu o papel de anfitrião.
noted-hosts-you = Você assumiu o papel de anfitrião.
noted-kicked = Expulsaram { $name } da mesa.
noted-kicked-you = Expulsaram você da mesa.
noted-resumed = { $name } retomou a partida.
noted-resumed-you = Você retomou a partida.
noted-banned = Baniram { $name }.
noted-banned-you = Baniram você.
did-went_out = { $name } { $people ->
    [1] bateu
   *[other] bateram
}.
did-went_out-you = Você bateu.
did-passed_on = { $name } passou o +{ $count } para { $target }.
did-passed_on-you = Você passou o +{ $count } para { $target }.
did-passed_on-at-you = { $name } passou o +{ $count } para você.
did-drew_face_up = { $name } { $count ->
    [0] não teve o que comprar.
   *[other] comprou { $count } à vista de todos: { $cards }.
}
did-drew_face_up-you = Você { $count ->
    [0] não teve o que comprar.
   *[other] comprou { $count } à vista de todos: { $cards }.
}
did-knocked_out = { $name } { $people ->
    [1] chegou a { $count } cartas e está
   *[other] chegaram a { $count } cartas e estão
} fora desta rodada.
did-knocked_out-you = Você chegou a { $count } cartas e está fora desta rodada.
did-out_of_time = O tempo da rodada acabou, e { $name } tinha menos pontos na mão.
did-out_of_time-you = O tempo da rodada acabou, e você tinha menos pontos na mão.
did-out_of_moves = A rodada se alongou demais, e { $name } tinha menos pontos na mão.
did-out_of_moves-you = A rodada se alongou demais, e você tinha menos pontos na mão.
