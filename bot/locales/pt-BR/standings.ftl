### The leaderboard, records, finished matches and seasons.

## Commands

command-leaderboard = Ver o ranking daqui
command-leaderboard-name = ranking
command-leaderboard-by = Critério do ranking
command-leaderboard-by-name = por
command-leaderboard-period = Quais partidas contam
command-leaderboard-period-name = período
command-stats = Ver o retrospecto de um jogador aqui
command-stats-name = estatísticas
command-stats-player = De quem, se não for o seu
command-stats-player-name = jogador
command-history = Ver as partidas já terminadas
command-history-name = histórico
command-history-player = Só as deste jogador
command-history-player-name = jogador
command-admin-season = Temporadas com ranking próprio
command-admin-season-name = temporada
command-admin-season-start = Iniciar uma temporada
command-admin-season-start-name = iniciar
command-admin-season-start-title = O nome dela
command-admin-season-start-title-name = título
command-admin-season-start-ends = O último dia, como 31 de março
command-admin-season-start-ends-name = fim
command-admin-season-end = Encerrar a temporada e anunciar o campeão
command-admin-season-end-name = encerrar

## Standings

board-title = 🏆 Ranking
board-page = Página { $number } de { $pages }
board-empty = Nenhuma partida contou ainda.
board-unranked = { $name } ainda não está no ranking.
board-figure-rating = { NUMBER($count, useGrouping: 0) }
board-figure-wins = { $count ->
    [1] 1 vitória
   *[other] { $count } vitórias
}
board-figure-points = { $count } { $count ->
    [1] pt
   *[other] pts
}
board-played = { $count ->
    [1] 1 partida
   *[other] { $count } partidas
}
label-by-rating = Rating
label-by-wins = Vitórias
label-by-points = Pontos
label-period-all = Geral
label-period-month = Este mês
label-period-week = Esta semana
label-previous = Anterior
label-next = Próxima
stats-none = { $name } ainda não tem retrospecto aqui. Ele começa com uma partida ranqueada, jogada até o fim contra outra pessoa.
stats-rating = Rating: **{ NUMBER($rating, useGrouping: 0) }**
stats-matches = Partidas vencidas: **{ $wins }** de { $matches }
stats-rounds = Rodadas vencidas: **{ $rounds_won }** de { $rounds }
stats-points = Pontos: **{ $points }** (melhor rodada: { $best_round })
stats-streak = Vitórias seguidas: **{ $streak }** (recorde: { $best_streak })
stats-bluffs = Blefes: **{ $bluffs }**
stats-challenges = Desafios vencidos: **{ $challenges_won }** de { $challenges }
stats-catches = Flagras: **{ $catches }**
board-empty-past = Nenhuma partida contou nesse período.
board-empty-season = Nenhuma partida contou nesta temporada.
board-unranked-past = { $name } não entrou no ranking.
board-unranked-season = { $name } não está no ranking desta temporada.
board-empty-month = Nenhuma partida contou neste mês.
board-empty-week = Nenhuma partida contou nesta semana.
board-unranked-month = { $name } não está no ranking deste mês.
board-unranked-week = { $name } não está no ranking desta semana.

## Finished matches, seasons and winners

history-title = Histórico de partidas
history-of = Partidas de { $player }
history-empty = Nenhuma partida terminou ainda.
history-match = Partida nº { NUMBER($number, useGrouping: 0) }
history-open = Abrir o placar de uma partida
history-players = { $players } jogadores
history-place = { $place }º de { $players }
history-tie = { $count } empatados
history-void = **anulada**
history-unrated = não ranqueada
history-broken-off = interrompida
history-no-winner = Sem vitória ranqueada
history-latest-here = A última partida jogada aqui
history-unknown = Robô ou convidado
history-counts-against_only = só podia perder rating
history-counts-as_opponent = não contou
history-counts-forfeited = contou como derrota
history-counts-left_out = não contou
history-round = Rodada { $number }: { $winners } · { $points } { $points ->
    [1] pt
   *[other] pts
}
history-earlier-rounds = Rodadas anteriores, não exibidas: { $count }
refused-no-such-match = Aqui não há essa partida. Veja os números em `/uno histórico`.
season-started = Começou uma nova temporada, e todos partem do zero. Veja quem lidera em `/uno ranking`.
season-title-needs = O título vai para o melhor rating entre quem venceu uma partida e superou duas pessoas diferentes, se alguém conseguir.
season-since = Desde { $start }
season-between = De { $start } a { $end }
season-over = { $name } chegou ao fim
season-champion = { $count ->
    [1] 👑 O título é de { $names }
   *[other] 👑 Título dividido entre { $names }
}
season-no-champion = Ninguém ficou com o título.
season-end-question = Encerrar **{ $name }** e anunciar o campeão? Uma temporada não pode ser reaberta.
season-gives-up-title = Se você joga em uma temporada que isso altera, não poderá mais conquistar o título dela. Para evitar isso, peça a alguém que gerencie o servidor e não jogue.
season-title-changed = Uma correção mudou quem venceu **{ $name }**.
label-season-end = Encerrar a temporada
label-season-standings = Ranking final
refused-season-running = Já há uma temporada em andamento. Para terminá-la, use `/uno-admin temporada encerrar`.
refused-seasons-full = Este servidor já teve { $most } temporadas, que é o máximo.
refused-season-name = O nome da temporada precisa ter de 1 a { $most } caracteres.
refused-season-name-taken = Uma temporada anterior já tem esse nome. Escolha outro.
refused-season-date = O último dia pode ser de hoje até daqui a { $years } anos.
refused-no-season = Não há temporada em andamento. Quem tem Gerenciar servidor pode abrir uma com `/uno-admin temporada iniciar`.
refused-season-already-over = Essa temporada já terminou.
stats-rating-season = Rating nesta temporada: **{ NUMBER($rating, useGrouping: 0) }**
label-period-season = Temporada
label-period-last-week = Semana passada
label-period-last-month = Mês passado
label-period-winners = Campeões anteriores
board-earlier = Rankings e campeões anteriores
winners-none = Ninguém venceu uma temporada, um mês ou uma semana ainda.
winners-week = Semana de { $start }
winners-more = mais { $count }
stats-titles = 👑 Títulos: **{ $count }** ({ $titles })
stats-between = Contra { $asker }: na frente **{ $ahead }**, atrás **{ $behind }**, empates { $level }
