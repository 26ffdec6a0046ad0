### Whether a match is rated.

rated = Ranqueada
lobby-rated-from-two = Ranqueada com 2+ pessoas
unrated-casual = Não ranqueada: mesa casual
unrated-other_rules = Não ranqueada: neste servidor, só contam as regras padrão
unrated-not_an_event = Não ranqueada: neste servidor, só contam os eventos
unrated-too_few_people = Não ranqueada: precisa de duas pessoas, e robôs não entram no ranking
unrated-no_round = Não ranqueada: nenhuma rodada terminou
unrated-interrupted = Não ranqueada: não foi jogada até o fim por duas pessoas
unrated-no_play = Não ranqueada: as pessoas jogaram poucas cartas
unrated-same_opponents = Não ranqueada: alguém já venceu os outros 5 vezes em 24 horas
rated-in-part = Não valeu para todos: ninguém ganha por sair, parar ou expulsar
rated-as-a-loss = Não foi jogada até o fim, então ninguém ganha. Interromper conta como derrota
label-play-casual = Casual
play-casual-means = Não conta para o ranking. Todos que já entraram precisam aprovar.
label-play-rated = Ranqueada
play-rated-means = Conta para o ranking. Todos que já entraram precisam aprovar.
leaving-is-final = Sair de uma partida ranqueada no meio da rodada é definitivo: você não poderá voltar.
refused-left-for-good = Você saiu desta partida ranqueada no meio da rodada, e isso é definitivo. Você pode entrar na próxima.
refused-no-newcomers = Esta partida ranqueada não aceita mais ninguém. Você pode entrar na próxima.
ratings-are-all-time = ratings gerais
ask-stop = Encerrar esta partida?
stopping-costs = Ninguém vence uma partida encerrada no meio, e quem a encerra pode perder rating.
stop-or-last-round = Para terminar de um jeito justo para todos, toque em **Mais** na sua mão e depois em **Última rodada**.
