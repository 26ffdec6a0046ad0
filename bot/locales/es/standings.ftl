### The leaderboard, records, finished matches and seasons.

## Commands

command-leaderboard = Muestra la clasificación
command-leaderboard-name = clasificación
command-leaderboard-by = Cómo ordenarla
command-leaderboard-by-name = por
command-leaderboard-period = Qué partidas cuentan
command-leaderboard-period-name = periodo
command-stats = Muestra las estadísticas de alguien aquí
command-stats-name = estadísticas
command-stats-player = De quién, si no son las tuyas
command-stats-player-name = jugador
command-history = Consulta las partidas terminadas
command-history-name = historial
command-history-player = Solo las de este jugador
command-history-player-name = jugador
command-admin-season = Temporadas con su propia clasificación
command-admin-season-name = temporada
command-admin-season-start = Inicia una temporada
command-admin-season-start-name = iniciar
command-admin-season-start-title = Su nombre
command-admin-season-start-title-name = nombre
command-admin-season-start-ends = Su último día, como 31 de marzo
command-admin-season-start-ends-name = fin
command-admin-season-end = Termina la temporada y anuncia quién la gana
command-admin-season-end-name = terminar

## Clasificación

board-title = 🏆 Clasificación
board-page = Página { $number } de { $pages }
board-empty = Aún no ha contado ninguna partida.
board-unranked = { $name } aún no figura en la clasificación.
board-figure-rating = { NUMBER($count, useGrouping: 0) }
board-figure-wins = { $count ->
    [one] 1 victoria
   *[other] { $count } victorias
}
board-figure-points = { $count } { $count ->
    [one] pt
   *[other] pts
}
board-played = { $count ->
    [one] 1 partida
   *[other] { $count } partidas
}
label-by-rating = Rating
label-by-wins = Victorias
label-by-points = Puntos
label-period-all = General
label-period-month = Este mes
label-period-week = Esta semana
label-previous = Anterior
label-next = Siguiente
stats-none = { $name } aún no tiene estadísticas aquí. Empiezan con una partida clasificatoria jugada hasta el final contra otra persona.
stats-rating = Rating: **{ NUMBER($rating, useGrouping: 0) }**
stats-matches = Partidas ganadas: **{ $wins }** de { $matches }
stats-rounds = Rondas ganadas: **{ $rounds_won }** de { $rounds }
stats-points = Puntos: **{ $points }** (mejor ronda: { $best_round })
stats-streak = Racha de victorias: **{ $streak }** (mejor: { $best_streak })
stats-bluffs = Engaños: **{ $bluffs }**
stats-challenges = Desafíos ganados: **{ $challenges_won }** de { $challenges }
stats-catches = Rivales atrapados: **{ $catches }**
board-empty-past = No contó ninguna partida en ese periodo.
board-empty-season = No ha contado ninguna partida esta temporada.
board-unranked-past = { $name } no figuró en la clasificación.
board-unranked-season = { $name } no figura en la clasificación de esta temporada.
board-empty-month = No ha contado ninguna partida este mes.
board-empty-week = No ha contado ninguna partida esta semana.
board-unranked-month = { $name } no figura en la clasificación de este mes.
board-unranked-week = { $name } no figura en la clasificación de esta semana.

## Partidas terminadas, temporadas y ganadores

history-title = Historial de partidas
history-of = Partidas de { $player }
history-empty = Aún no ha terminado ninguna partida.
history-match = Partida #{ NUMBER($number, useGrouping: 0) }
history-open = Ver el detalle de una partida
history-players = { $players } jugadores
history-place = puesto { $place } de { $players }
history-tie = empate entre { $count }
history-void = **anulada**
history-unrated = no clasificatoria
history-broken-off = interrumpida
history-no-winner = Sin victoria clasificatoria
history-latest-here = La última partida jugada aquí
history-unknown = CPU o invitado
history-counts-against_only = solo podía perder rating
history-counts-as_opponent = no contó
history-counts-forfeited = contó como derrota
history-counts-left_out = no contó
history-round = Ronda { $number }: { $winners } · { $points } { $points ->
    [one] pt
   *[other] pts
}
history-earlier-rounds = Rondas anteriores, no mostradas: { $count }
refused-no-such-match = Esa partida no existe aquí. `/uno historial` muestra sus números.
season-started = Empieza una nueva temporada, y todos parten de cero. `/uno clasificación` muestra quién va ganando.
season-title-needs = El título es para el mejor rating entre quienes hayan ganado una partida y vencido a dos personas distintas, si alguien lo logra.
season-since = Desde el { $start }
season-between = Del { $start } al { $end }
season-over = { $name } terminó
season-champion = { $count ->
    [one] 👑 Título para { $names }
   *[other] 👑 Título compartido: { $names }
}
season-no-champion = Nadie se lleva el título.
season-end-question = ¿Terminar **{ $name }** y anunciar quién gana el título? Una temporada no se puede reabrir.
season-gives-up-title = Si juegas en una temporada a la que esto afecta, ya no podrás conseguir su título. Para evitarlo, que lo haga otra persona que gestione el servidor y no juegue.
season-title-changed = Una corrección ha cambiado quién ganó **{ $name }**.
label-season-end = Terminar la temporada
label-season-standings = Clasificación final
refused-season-running = Ya hay una temporada en curso. `/uno-admin temporada terminar` la cierra.
refused-seasons-full = Este servidor ya ha tenido { $most } temporadas, que es el máximo.
refused-season-name = Una temporada necesita un nombre de 1 a { $most } caracteres.
refused-season-name-taken = Una temporada anterior ya tiene ese nombre. Elige otro.
refused-season-date = El último día puede ser desde hoy hasta dentro de { $years } años.
refused-no-season = No hay ninguna temporada en curso. Alguien con Gestionar servidor puede abrir una con `/uno-admin temporada iniciar`.
refused-season-already-over = Esa temporada ya terminó.
stats-rating-season = Rating de esta temporada: **{ NUMBER($rating, useGrouping: 0) }**
label-period-season = Temporada
label-period-last-week = Semana pasada
label-period-last-month = Mes pasado
label-period-winners = Ganadores anteriores
board-earlier = Clasificaciones y ganadores anteriores
winners-none = Nadie ha ganado aún una temporada, un mes ni una semana.
winners-week = Semana del { $start }
winners-more = { $count } más
stats-titles = 👑 Títulos: **{ $count }** ({ $titles })
stats-between = Contra { $asker }: por delante **{ $ahead }**, por detrás **{ $behind }**, empates { $level }
