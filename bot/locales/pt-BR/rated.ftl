rated = Ranqueada
lobby-is-rated = Esta partida é ranqueada
lobby-rated-from-two = Ranqueada com 2+ pessoas
unrated-casual = Não ranqueada: mesa casual
unrated-other_rules = Não ranqueada: neste servidor, só contam as regras padrão
unrated-not_an_event = Não ranqueada: neste servidor, só contam os eventos
unrated-too_few_people = Não ranqueada: precisa de duas pessoas, e robôs não entram no ranking
unrated-no_round = Não ranqueada: nenhuma rodada terminou
unrated-interrupted = Não ranqueada: ninguém ganha por sair, encerrar ou expulsar
rated-in-part = Ranqueada só para quem aparece com rating: ninguém ganha por sair, encerrar ou expulsar
rated-as-a-loss = Nenhuma rodada terminou, então ninguém ganha. Interromper conta como derrota
label-play-casual = Casual
play-casual-means = Não conta para o ranking. Todos que já entraram precisam aprovar.
label-play-rated = Ranqueada
play-rated-means = Conta para o ranking. Todos que já entraram precisam aprovar.
stop-or-last-round = Encerrar uma partida nunca aumenta o seu rating. Para terminar de um jeito justo para todos, toque em **Mais** na sua mão e depois em **Última rodada**.

## /uno server

server-rated = **Partidas ranqueadas.** A mudança vale para as novas salas.
server-rated-all = Todas são ranqueadas
server-rated-default_rules = Só as partidas com as regras padrão
server-rated-events = Só os eventos
