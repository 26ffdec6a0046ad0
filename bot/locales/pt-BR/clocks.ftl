### The match's and the round's clocks, and a last round.

## The clocks, as set

match-clock = { $count ->
    [0] Partida sem limite de tempo
   *[other] Partida de { NUMBER($count, useGrouping: 0) } minutos
}
match-clock-means = Deu o tempo, a rodada é a última. Acaba antes se alguém fizer { NUMBER($target, useGrouping: 0) } pontos
round-clock = { $count ->
    [0] Rodada sem limite de tempo
    [1] 1 minuto por rodada
   *[other] { NUMBER($count, useGrouping: 0) } minutos por rodada
}
match-clock-hint = Quando o tempo acaba, a rodada em jogo é a última. Não vale para rodada única
round-clock-hint = Quando o tempo acaba, a mão com menos pontos vence a rodada

## How long a match is likely to take

about-minutes = ≈{ $count } min
about-hours = ≈{ $count } h
length-briefly = { $target ->
    [0] Rodada única
   *[other] { NUMBER($target, useGrouping: 0) } pontos
}
length-takes = { $duration } com { $count } jogadores

## The clocks, as they run

match-clock-ends = o tempo da partida acaba { $when }
round-clock-ends = a rodada acaba { $when }
match-clock-stopped = { $count } min até o fim da partida
round-clock-stopped = { $count } min até o fim da rodada

## A last round

label-last-round = Última rodada
label-last-round-agree = Sim, última rodada
label-end-here = Terminar aqui
label-end-here-agree = Sim, terminar aqui
label-last-round-withdraw = Seguir jogando
last-round-proposed = 🏁 **Esta pode ser a última rodada?** A favor: { $name } ({ $count } de { $needed } necessários)
end-here-proposed = 🏁 **Terminar a partida aqui?** A favor: { $name } ({ $count } de { $needed } necessários)
last-round-question = 🏁 **Esta vai ser a última rodada?** Ninguém mais precisa concordar, e não dá para desfazer.
end-here-question = 🏁 **Terminar a partida aqui?** Ninguém mais precisa concordar, e não dá para desfazer.
noted-vote_lapsed = 🏁 Faltaram votos para a última rodada que { $name } queria: a votação expirou.
noted-vote_lapsed-you = 🏁 Faltaram votos para a última rodada que você queria: a votação expirou.
last-round-clock = 🏁 **Última rodada:** o tempo da partida acabou.
last-round-agreed = 🏁 **Última rodada,** como combinado.
round-of-last = Rodada { $number }, a última
last-round-watching = Não há próxima rodada para você entrar. Você pode entrar em uma revanche.
match-ended-clock = O tempo da partida acabou, então esta rodada foi a última.
match-ended-agreed = Os jogadores combinaram que esta rodada seria a última.

## Refusals of a last round

refused-last-round-already = Esta já é a última rodada.
refused-last-round-no-say = Só quem está jogando decide quando a partida termina.
refused-last-round-stale = Isso era sobre uma rodada anterior, então não contou.
refused-last-round-once = Você já propôs isso uma vez. Pode propor de novo na próxima rodada.
refused-last-round-no-seats = Esta é a última rodada da partida, então não dá mais para entrar. Você pode entrar em uma revanche.
