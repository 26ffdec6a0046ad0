known-as = Os outros veem você como { $name }.
dare-you = 🎭 Prenda para você: { $dare } { dare-forfeit }
dare-you-and = 🎭 Prenda para você, junto com { $name }: { $dare } { dare-forfeit }
dare-forfeit = { $count ->
    [0] (sem multa)
   *[other] (ou comprar { $count })
}

## The Joker on top

top-joker = A carta diz: “{ $text }”
top-joker-turned-up = Virada no início da rodada, ela é um coringa comum.

## What happened

did-dealt-you = Você deu as cartas e virou { $card }.
did-played-you = Você jogou { $card }.
did-played-naming-you = Você jogou { $card } e escolheu { $colour }.
did-jumped_in-you = Você cortou com { $card }.
did-named-you = Você escolheu { $colour }.
did-drew-you = Você { $count ->
    [0] não teve o que comprar.
   *[other] comprou { a-card-or-more }.
}
did-took-you = Você levou { so-many-cards }.
did-will_skip-you = Você vai perder a vez.
did-skipped-you = Você perdeu a vez.
did-called-you = Você gritou UNO!
did-caught-you = Você flagrou { $target } sem gritar UNO.
did-caught-at-you = { $name } flagrou você sem gritar UNO.
did-bluff_found-you = Você desafiou e ganhou: { $target } tinha { $colour } na mão.
did-bluff_found-at-you = { $name } desafiou e ganhou: você tinha { $colour } na mão.
did-no_bluff-you = Você desafiou e perdeu: { $target } não tinha { $colour } na mão.
did-no_bluff-at-you = { $name } desafiou e perdeu: você não tinha { $colour } na mão.
did-shown-you = Você mostrou { $cards }.
did-left-you = Você saiu.
did-swapped-you = Você trocou de mão com { $target }.
did-swapped-at-you = { $name } { $people ->
    [1] trocou
   *[other] trocaram
} de mão com você.
did-discarded-you = Você descartou { so-many-cards }.
did-gave-you = Você deu { a-card-or-more } para { $target }.
did-gave-at-you = { $name } { $people ->
    [1] deu
   *[other] deram
} { a-card-or-more } para você.
did-stole-you = Você roubou { so-many-cards } de { $target }.
did-stole-at-you = { $name } { $people ->
    [1] roubou
   *[other] roubaram
} { so-many-cards } de você.
did-peeked-you = Você viu a mão de { $target }.
did-peeked-at-you = { $name } { $people ->
    [1] viu
   *[other] viram
} sua mão.
did-banned-you = Você não pode jogar { $banned } na próxima vez.
did-shielded-you = Você ergueu um escudo.
did-shield_held-you = Um escudo salvou você.
did-copied-you = Você copiou { $card }.
did-dare_done-you = Você cumpriu a prenda.
did-dare_failed-you = Você não cumpriu a prenda.
noted-joins_next-you = Você entra na próxima rodada.
noted-timed_out-you = Seu tempo acabou.
noted-away-you = Você está ausente, e um robô assumiu seu lugar.
noted-back-you = Você voltou.
noted-hosts-you = Você assumiu o papel de anfitrião.
noted-kicked-you = Expulsaram você da mesa.
noted-resumed-you = Você retomou a partida.

## Results

ended-won-you = 🏆 Você venceu a partida
ended-won-you-and = 🏆 Você e { $name } venceram a partida
ended-forfeit-you = 🏆 Você venceu por W.O.
ended-forfeit-you-and = 🏆 Você e { $name } venceram por W.O.
