### The leaderboard, records, finished matches and seasons.

## Commands

command-leaderboard = Voir le classement
command-leaderboard-name = classement
command-leaderboard-by = Le critère de classement
command-leaderboard-by-name = par
command-leaderboard-period = Les parties qui comptent
command-leaderboard-period-name = période
command-stats = Voir le bilan d’un joueur ici
command-stats-name = stats
command-stats-player = Le joueur, si ce n’est pas toi
command-stats-player-name = joueur
command-history = Parcourir les parties terminées
command-history-name = historique
command-history-player = Seulement celles de ce joueur
command-history-player-name = joueur
command-admin-season = Des saisons, chacune avec son classement
command-admin-season-name = saison
command-admin-season-start = Lancer une saison
command-admin-season-start-name = lancer
command-admin-season-start-title = Son nom
command-admin-season-start-title-name = titre
command-admin-season-start-ends = Son dernier jour, comme 31 mars
command-admin-season-start-ends-name = fin
command-admin-season-end = Terminer la saison et décerner le titre
command-admin-season-end-name = terminer

## Standings

board-title = 🏆 Classement
board-page = Page { $number } sur { $pages }
board-empty = Aucune partie n’a encore compté.
board-unranked = { $name } ne figure pas encore au classement.
board-figure-rating = { NUMBER($count, useGrouping: 0) }
board-figure-wins = { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
}
board-figure-points = { $count } { $count ->
    [0] pt
    [1] pt
   *[other] pts
}
board-played = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
label-by-rating = Cote
label-by-wins = Victoires
label-by-points = Points
label-period-all = Général
label-period-month = Ce mois-ci
label-period-week = Cette semaine
label-previous = Précédent
label-next = Suivant
stats-none = { $name } n’a pas encore de bilan ici. Il commence par une partie classée, jouée jusqu’au bout contre une autre personne.
stats-rating = Cote : **{ NUMBER($rating, useGrouping: 0) }**
stats-matches = Parties gagnées : **{ $wins }** sur { $matches }
stats-rounds = Manches gagnées : **{ $rounds_won }** sur { $rounds }
stats-points = Points : **{ $points }** (meilleure manche : { $best_round })
stats-streak = Série de victoires : **{ $streak }** (record : { $best_streak })
stats-bluffs = Bluffs : **{ $bluffs }**
stats-challenges = Contestations gagnées : **{ $challenges_won }** sur { $challenges }
stats-catches = Contre-UNO : **{ $catches }**
board-empty-past = Aucune partie n’a compté sur cette période.
board-empty-season = Aucune partie n’a compté cette saison.
board-unranked-past = { $name } ne figurait pas au classement.
board-unranked-season = { $name } ne figure pas au classement cette saison.
board-empty-month = Aucune partie n’a compté ce mois-ci.
board-empty-week = Aucune partie n’a compté cette semaine.
board-unranked-month = { $name } ne figure pas au classement ce mois-ci.
board-unranked-week = { $name } ne figure pas au classement cette semaine.

## Finished matches, seasons and winners

history-title = Historique des parties
history-of = Parties jouées par { $player }
history-empty = Aucune partie n’est encore terminée.
history-match = Partie n° { NUMBER($number, useGrouping: 0) }
history-open = Ouvrir la feuille d’une partie
history-players = { $players } joueurs
history-place = { $place ->
    [1] 1re
   *[other] { $place }e
} place sur { $players }
history-tie = { $count } ex æquo
history-void = **invalidée**
history-unrated = non classée
history-broken-off = interrompue
history-no-winner = Aucune victoire classée
history-latest-here = La dernière partie jouée ici
history-unknown = Ordi ou invité
history-counts-against_only = sa cote ne pouvait que baisser
history-counts-as_opponent = ne compte pas
history-counts-forfeited = compte comme une défaite
history-counts-left_out = ne compte pas
history-round = Manche { $number } : { $winners } · { $points } { $points ->
    [0] pt
    [1] pt
   *[other] pts
}
history-earlier-rounds = Manches précédentes non affichées : { $count }
refused-no-such-match = Cette partie n’existe pas ici. `/uno historique` donne les numéros.
season-started = Une nouvelle saison commence, et tout le monde repart de zéro. `/uno classement` montre qui mène.
season-title-needs = Le titre va à la meilleure cote parmi ceux qui ont gagné une partie et battu deux personnes différentes, si quelqu’un y parvient.
season-since = Depuis le { $start }
season-between = Du { $start } au { $end }
season-over = { $name } : c’est terminé
season-champion = { $count ->
    [1] 👑 Le titre revient à { $names }
   *[other] 👑 Titre partagé entre { $names }
}
season-no-champion = Personne ne remporte le titre.
season-end-question = Terminer **{ $name }** et décerner le titre ? Une saison ne peut pas être rouverte.
season-gives-up-title = Si tu joues dans une saison que cela modifie, tu ne pourras plus en gagner le titre. Quelqu’un qui ne joue pas peut s’en charger.
season-title-changed = Après correction, le titre de **{ $name }** change de mains.
label-season-end = Terminer la saison
label-season-standings = Classement final
refused-season-running = Une saison est déjà en cours. `/uno-admin saison terminer` y met fin.
refused-seasons-full = Ce serveur a eu { $most } saisons, et c’est le maximum.
refused-season-name = Le nom d’une saison doit compter de 1 à { $most } caractères.
refused-season-name-taken = Une saison passée porte déjà ce nom. Choisis-en un autre.
refused-season-date = Le dernier jour peut être aujourd’hui, ou dans { $years } ans au plus.
refused-no-season = Aucune saison n’est en cours. Avec la permission Gérer le serveur, `/uno-admin saison lancer` en ouvre une.
refused-season-already-over = Cette saison est déjà terminée.
stats-rating-season = Cote de la saison : **{ NUMBER($rating, useGrouping: 0) }**
label-period-season = Saison
label-period-last-week = Semaine dernière
label-period-last-month = Mois dernier
label-period-winners = Palmarès
board-earlier = Classements passés et palmarès
winners-none = Personne n’a encore remporté de saison, de mois ou de semaine.
winners-week = Semaine du { $start }
winners-more = { $count ->
    [1] 1 autre
   *[other] { $count } autres
}
stats-titles = 👑 Titres : **{ $count }** ({ $titles })
stats-between = Contre { $asker } : **{ $ahead }** fois devant, **{ $behind }** fois derrière, { $level } à égalité
