### The leaderboard, records, finished matches and seasons.

## Commands

command-leaderboard = Die Rangliste zeigen
command-leaderboard-name = rangliste
command-leaderboard-by = Wonach sortiert wird
command-leaderboard-by-name = nach
command-leaderboard-period = Welche Partien zählen
command-leaderboard-period-name = zeitraum
command-stats = Eine Spielerbilanz zeigen
command-stats-name = bilanz
command-stats-player = Wessen Bilanz, wenn nicht deine
command-stats-player-name = spieler
command-history = Beendete Partien durchsehen
command-history-name = verlauf
command-history-player = Nur die Partien dieses Spielers
command-history-player-name = spieler
command-admin-season = Saisons mit eigener Rangliste
command-admin-season-name = saison
command-admin-season-start = Eine Saison starten
command-admin-season-start-name = start
command-admin-season-start-title = Der Name der Saison
command-admin-season-start-title-name = titel
command-admin-season-start-ends = Der letzte Tag, etwa 31. März
command-admin-season-start-ends-name = ende
command-admin-season-end = Die Saison beenden und den Champion küren
command-admin-season-end-name = beenden

## Standings

board-title = 🏆 Rangliste
board-page = Seite { $number } von { $pages }
board-empty = Noch wurde keine Partie gewertet.
board-unranked = { $name } hat hier noch keinen Rang.
board-figure-rating = { NUMBER($count, useGrouping: 0) }
board-figure-wins = { $count ->
    [one] 1 Sieg
   *[other] { $count } Siege
}
board-figure-points = { $count } Pkt.
board-played = { $count ->
    [one] 1 Partie
   *[other] { $count } Partien
}
label-by-rating = Rating
label-by-wins = Siege
label-by-points = Punkte
label-period-all = Gesamt
label-period-month = Dieser Monat
label-period-week = Diese Woche
label-previous = Zurück
label-next = Weiter
stats-none = { $name } hat hier noch keine Bilanz. Sie beginnt mit einer gewerteten Partie, die gegen einen Menschen zu Ende gespielt wird.
stats-rating = Rating: **{ NUMBER($rating, useGrouping: 0) }**
stats-matches = Gewonnene Partien: **{ $wins }** von { $matches }
stats-rounds = Gewonnene Runden: **{ $rounds_won }** von { $rounds }
stats-points = Punkte: **{ $points }** (beste Runde: { $best_round })
stats-streak = Siegesserie: **{ $streak }** (Rekord: { $best_streak })
stats-bluffs = Bluffs: **{ $bluffs }**
stats-challenges = Zu Recht angezweifelt: **{ $challenges_won }** von { $challenges }
stats-catches = Andere erwischt: **{ $catches }**
board-empty-past = In dieser Zeit wurde keine Partie gewertet.
board-empty-season = In dieser Saison wurde noch keine Partie gewertet.
board-unranked-past = { $name } hatte keinen Rang.
board-unranked-season = { $name } hat in dieser Saison keinen Rang.
board-empty-month = In diesem Monat wurde noch keine Partie gewertet.
board-empty-week = In dieser Woche wurde noch keine Partie gewertet.
board-unranked-month = { $name } hat in diesem Monat keinen Rang.
board-unranked-week = { $name } hat in dieser Woche keinen Rang.

## Finished matches, seasons and winners

history-title = Bisherige Partien
history-of = Partien von { $player }
history-empty = Noch wurde keine Partie beendet.
history-match = Partie #{ NUMBER($number, useGrouping: 0) }
history-open = Punktezettel einer Partie öffnen
history-players = { $players } Spieler
history-place = Platz { $place } von { $players }
history-tie = { $count } gleichauf
history-void = **annulliert**
history-unrated = ungewertet
history-broken-off = abgebrochen
history-no-winner = Kein gewerteter Sieg
history-latest-here = Die letzte Partie hier
history-unknown = Computer oder Gast
history-counts-against_only = Rating konnte nur sinken
history-counts-as_opponent = nicht gezählt
history-counts-forfeited = als Niederlage gezählt
history-counts-left_out = nicht gezählt
history-round = Runde { $number }: { $winners } · { $points } Pkt.
history-earlier-rounds = Frühere Runden, nicht gezeigt: { $count }
refused-no-such-match = Diese Partie gibt es hier nicht. `/uno verlauf` zeigt die Nummern.
season-started = Eine neue Saison hat begonnen, und alle fangen von vorn an. `/uno rangliste` zeigt, wer führt.
season-title-needs = Den Titel holt das beste Rating unter allen, die eine Partie gewonnen und zwei verschiedene Menschen besiegt haben, sofern das jemand schafft.
season-since = Seit { $start }
season-between = Von { $start } bis { $end }
season-over = { $name } ist vorbei
season-champion = { $count ->
    [one] 👑 Champion: { $names }
   *[other] 👑 Gemeinsame Champions: { $names }
}
season-no-champion = Es gibt keinen Champion.
season-end-question = **{ $name }** beenden und den Champion verkünden? Eine Saison lässt sich nicht wieder öffnen.
season-gives-up-title = Spielst du in einer Saison mit, die sich dadurch ändert, kannst du den Saisontitel nicht mehr gewinnen. Jemand, der nicht mitspielt, kann das übernehmen.
season-title-changed = Eine Korrektur hat geändert, wer **{ $name }** gewonnen hat.
label-season-end = Saison beenden
label-season-standings = Endstand
refused-season-running = Es läuft schon eine Saison. `/uno-admin saison beenden` schließt sie ab.
refused-seasons-full = Dieser Server hatte schon { $most } Saisons, mehr geht nicht.
refused-season-name = Eine Saison braucht einen Namen mit 1 bis { $most } Zeichen.
refused-season-name-taken = So hieß schon eine frühere Saison. Wähle einen anderen Namen.
refused-season-date = Der letzte Tag darf heute sein oder bis zu { $years } Jahre in der Zukunft liegen.
refused-no-season = Es läuft keine Saison. Wer „Server verwalten“ hat, kann mit `/uno-admin saison start` eine starten.
refused-season-already-over = Diese Saison ist schon vorbei.
stats-rating-season = Rating in dieser Saison: **{ NUMBER($rating, useGrouping: 0) }**
label-period-season = Saison
label-period-last-week = Letzte Woche
label-period-last-month = Letzter Monat
label-period-winners = Frühere Sieger
board-earlier = Frühere Ranglisten und Sieger
winners-none = Noch hat niemand eine Saison, einen Monat oder eine Woche gewonnen.
winners-week = Woche vom { $start }
winners-more = { $count ->
    [one] noch 1
   *[other] { $count } weitere
}
stats-titles = 👑 Titel: **{ $count }** ({ $titles })
stats-between = Gegen { $asker }: **{ $ahead }**-mal vorn, **{ $behind }**-mal hinten, { $level }-mal gleichauf
