### What a result leaves to retell.

## Awards. Each should fit a line or two on a phone.

award-comeback = 🚀 **Remontada** · { $name } a rattrapé { $count } points
award-hit = 💥 **Gros coup** · +{ $count } de { $name } à { $target }
award-bluff = 🎭 **Meilleur bluff** · { $name } en a réussi { $count }
award-recovery = 🧗 **Grande évasion** · { $name } passe de { $count } cartes à 0
award-detective = 🔍 **Détective** · { $name } a démasqué { $count ->
    [1] un bluff
   *[other] { $count } bluffs
}
award-catcher = 🦅 **Œil de lynx** · { $name } a réussi { $count } Contre-UNO
award-jumper = ⚡ **Réflexe éclair** · { $name } a intercepté { $count } fois
award-close = 🤏 **À un cheveu** · { $name } a frôlé la victoire{ close-times }
award-magnet = 🧲 **Aimant à cartes** · { $name } a pioché { $count } cartes
award-comeback-you = 🚀 **Remontada** · Tu as rattrapé { $count } points
award-hit-you = 💥 **Gros coup** · Tu as infligé +{ $count } à { $target }
award-hit-at-you = 💥 **Gros coup** · { $name } t’a infligé +{ $count }
award-bluff-you = 🎭 **Meilleur bluff** · Tu as réussi { $count ->
    [1] un bluff
   *[other] { $count } bluffs
}
award-recovery-you = 🧗 **Grande évasion** · Tu passes de { $count } cartes à 0
award-detective-you = 🔍 **Détective** · Tu as démasqué { $count ->
    [1] un bluff
   *[other] { $count } bluffs
}
award-catcher-you = 🦅 **Œil de lynx** · Tu as réussi { $count } Contre-UNO
award-jumper-you = ⚡ **Réflexe éclair** · Tu as intercepté { $count } fois
award-close-you = 🤏 **À un cheveu** · Tu as frôlé la victoire{ close-times }
close-times = { $count ->
    [1] { "" }
   *[other] { " " }{ $count } fois
}
award-magnet-you = 🧲 **Aimant à cartes** · Tu as pioché { $count } cartes

## The evening's tally. $wins lists names, each with a number.

tally-tonight = 🌙 Victoires du soir : { $wins }
tally-so-far = Victoires jusqu’ici : { $wins }

## Achievements. Each has a title, and says how it is earned.

achievement-new = 🏅 { $name } a débloqué { $titles }
achievement-new-you = 🏅 Tu as débloqué { $titles }
achievement-others = la suite dans **{ label-result }**
achievements-count = Succès : { $count } sur { $most }
label-achievements = Mes succès
achievement-round = Fini !
achievement-round-how = Gagne une manche
achievement-match = Course de fond
achievement-match-how = Gagne une partie aux points
achievement-streak = Triplé
achievement-streak-how = Gagne 3 manches de suite dans une partie
achievement-haul = Gros lot
achievement-haul-how = Gagne une manche à 200 points
achievement-clean = Sans faute
achievement-clean-how = Finis sans piocher
achievement-wild = Bouquet final
achievement-wild-how = Finis sur un Joker
achievement-recovery = As de l’évasion
achievement-recovery-how = Finis après avoir eu 15 cartes
achievement-comeback = Retour gagnant
achievement-comeback-how = Gagne une partie après 200 points de retard
achievement-crowd = Salle comble
achievement-crowd-how = Gagne une manche à 6 joueurs ou plus
achievement-hard = Court-circuit
achievement-hard-how = Gagne une manche contre un ordi de niveau Difficile
achievement-mercy = Impitoyable
achievement-mercy-how = Gagne une manche avec le paquet { style-no_mercy }
achievement-hit = Avalanche
achievement-hit-how = Fais piocher 8 cartes d’un coup
achievement-blow = Aïe
achievement-blow-how = Prends 10 cartes d’un coup
achievement-hoard = Belle collection
achievement-hoard-how = Aie 20 cartes en main
achievement-bluff = Poker face
achievement-bluff-how = Réussis un bluff
achievement-detective = Bien essayé
achievement-detective-how = Démasque un bluff
achievement-catch = Vu !
achievement-catch-how = Réussis un Contre-UNO
achievement-jump = Moi d’abord
achievement-jump-how = Intercepte hors de ton tour
achievement-joker = Fou du roi
achievement-joker-how = Joue 3 Atouts dans une partie
achievement-evening = Ma soirée
achievement-evening-how = Gagne 3 parties dans une série de revanches

## Results and the leaderboard

label-result = Détails
result-others = et { $count ->
    [1] 1 autre
   *[other] { $count } autres
}
board-new = 🌱 novice
