## The hand

awaiting-run = { $name } pode seguir no combo
ask-run = Mais um { $number }?
ask-run-how = Jogue outro { $number } ou passe a vez.
ask-drawn-forced = Você comprou **{ $card }** e tem que jogar essa carta.
ask-return = Um Inverter devolve a compra.
ask-pass-on = Um Bloqueio passa a compra para o próximo.
ask-roulette = Roleta de Cores: você compra cartas abertas até sair a cor que escolher, fica com todas e perde a vez.
ask-colour-then-play = Depois, é sua vez.
label-more-cards = Jogar outra carta…
cannot-finish-no_wild = 🚫 Você não pode jogar { $card }: aqui não vale bater com coringa.
cannot-finish-number = 🚫 Você não pode jogar { $card }: aqui só vale bater com número.
sheds = { $card } leva junto { $count ->
    [1] sua outra carta
   *[other] suas outras { $count } cartas
} da mesma cor.
limit-near = ⚠️ **Você tem { $count } cartas.** Com { $limit }, está fora da rodada.
limit-if-taken = ⚠️ **Comprar { $count } tira você da rodada:** o limite é de { $limit } cartas.
catch-costs = Um flagra custa { so-many-cards }.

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

## What happened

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

## Results

won-round = { $name } venceu a rodada: +{ $points }
won-round-you = Você venceu a rodada: +{ $points }
# After an event's game, $name may be several players, so there is no verb to agree.
won-round-lowest = Vitória de { $name } na rodada
won-round-lowest-you = Você venceu a rodada
round-ended-last_left = Só sobrou um jogador na rodada.
round-ended-clock = O tempo da rodada acabou, então ficou na frente quem tinha menos pontos na mão.
round-ended-moves = A rodada se alongou demais, então ficou na frente quem tinha menos pontos na mão.
left-at-the-limit = 💥 { $name } chegou a { $limit } cartas{ "\u00A0" }={ "\u00A0" }**{ $points }**
eliminated = ❌ { $name } { $people ->
    [1] chegou a { $points } e está
   *[other] chegaram a { $points } e estão
} fora da partida.
eliminated-you = ❌ Você chegou a { $points } e está fora da partida.
eliminated-in = caiu na rodada { $number }
ended-among-computers = Só sobraram robôs na partida, então venceu o menor total.

## The No Mercy cards

card-coloured_four = +4
card-discard_all = Descartar Tudo
card-skip_everyone = Bloqueio Geral
card-reverse_four = Coringa Inverter +4
card-draw_six = Coringa +6
card-draw_ten = Coringa +10
card-roulette = Roleta de Cores
