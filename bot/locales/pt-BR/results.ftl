### The end of a round or a match, the score sheet and the chart.

## Results

left-holding = { $name } ficou com { $cards }{ "\u00A0" }={ "\u00A0" }**{ $points }**
nothing-left = Não sobrou nenhuma carta.
next-deal = A próxima rodada começa { $when }, ou quando todos estiverem prontos.
ready = ✅ Prontos: { $name }
ended-won = 🏆 { $name } { $people ->
    [1] venceu
   *[other] venceram
} a partida
ended-won-you = 🏆 Você venceu a partida
ended-won-you-and = 🏆 Você e { $name } venceram a partida
ended-forfeit = 🏆 { $name } { $people ->
    [1] venceu
   *[other] venceram
} por W.O.
ended-forfeit-you = 🏆 Você venceu por W.O.
ended-forfeit-you-and = 🏆 Você e { $name } venceram por W.O.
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
won-round = { $name } venceu a rodada: +{ $points }
won-round-you = Você venceu a rodada: +{ $points }
# After an event's game, $name may be several players, so there is no verb to agree.
won-round-lowest = Deu { $name } na rodada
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
tie-in-match = Empate em pontos: a melhor última rodada decidiu.
tie-by-cards = Empate em pontos: venceu quem tinha menos cartas.
tie-by-turn = Empate em pontos e cartas: venceu quem jogaria primeiro.

## The score sheet and the chart

sheet-final = Placar final
sheet-key = Os pontos de cada rodada. R1 é a rodada 1, e a estrela marca quem venceu.
sheet-round = R{ $number }
sheet-player = Jogador
sheet-left-out = { $count ->
    [1] A primeira rodada não coube.
   *[other] As primeiras { $count } rodadas não couberam.
}
