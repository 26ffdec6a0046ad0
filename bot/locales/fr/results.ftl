### The end of a round or a match, the score sheet and the chart.

## Results

# $name may be "Toi", here and in left-at-the-limit, so there is no verb.
left-holding = { $name } : { $cards }{ "\u00A0" }={ "\u00A0" }**{ $points }**
nothing-left = Il ne restait aucune carte.
next-deal = Prochaine donne { $when }, ou dès que tout le monde est prêt.
ready = ✅ Prêt : { $name }
ended-won = 🏆 { $name } { $people ->
    [1] gagne
   *[other] gagnent
} la partie
ended-won-you = 🏆 Tu gagnes la partie
ended-won-you-and = 🏆 Tu gagnes la partie avec { $name }
ended-forfeit = 🏆 { $name } { $people ->
    [1] gagne
   *[other] gagnent
} par forfait
ended-forfeit-you = 🏆 Tu gagnes par forfait
ended-forfeit-you-and = 🏆 Tu gagnes par forfait avec { $name }
ended-stopped = Cette table a été fermée
ended-deserted = Tout le monde a quitté cette table
ended-never_started = Personne n’a lancé la partie : le lobby a fermé
ended-never_resumed = Personne n’a repris cette partie : elle est terminée
ended-channel_gone = Partie terminée : son salon a été supprimé
ended-bot_removed = Partie terminée : le bot a été retiré du serveur
standing = **{ $name }** · { $total } { $total ->
    [0] pt
    [1] pt
   *[other] pts
}
rating-change = cote { $rating } ({ $change })
chart-alt = Graphique de la course aux { $target } points, sur { $count ->
    [one] { $count } manche
   *[other] { $count } manches
}. Courbes et totaux finaux : { $key }.
sheet-empty = Aucune manche n’est encore terminée.
won-round = Manche pour { $name } : +{ $points }
won-round-you = Tu gagnes la manche : +{ $points }
won-round-lowest = Manche pour { $name }
won-round-lowest-you = Tu gagnes la manche
round-ended-last_left = Il ne restait qu’un joueur dans la manche.
round-ended-clock = Le temps de la manche est écoulé : la main qui vaut le moins l’emporte.
round-ended-moves = La manche a trop duré : la main qui vaut le moins l’emporte.
left-at-the-limit = 💥 { $name } : limite de { $limit } cartes{ "\u00A0" }={ "\u00A0" }**{ $points }**
eliminated = ❌ { $name } { $people ->
    [1] a atteint { $points } points et sort
   *[other] ont atteint { $points } points et sortent
} de la partie.
eliminated-you = ❌ Tu as atteint { $points } points et tu sors de la partie.
eliminated-in = élimination à la manche { $number }
ended-among-computers = Il ne restait que des ordis : le plus petit total l’emporte.
tie-in-match = Égalité aux points : la meilleure dernière manche a départagé.
tie-by-cards = Égalité aux points : le plus petit nombre de cartes a départagé.
tie-by-turn = Égalité aux points et aux cartes : la victoire va à qui devait jouer en premier.

## The score sheet and the chart

sheet-final = Scores finaux
sheet-key = Les points de chaque manche. M1 est la manche 1, et une étoile marque qui l’a gagnée.
sheet-round = M{ $number }
sheet-player = Joueur
sheet-left-out = Pas de place pour { $count ->
    [1] la première manche
   *[other] les { $count } premières manches
}.
