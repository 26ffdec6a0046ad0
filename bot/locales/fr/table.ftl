### A round in play, and the names of players and cards.
###
### Glossary. The reader is "tu". A no-break space goes before : ; ! ? % and inside « ».
###
###   Wild: Joker              Special Joker: Atout        draw card: carte de pénalité
###   Skip: Passe-tour         Reverse: Sens inverse       Shuffle Hands: Mélange des mains
###   match: partie            round: manche               turn: tour           lap: tour de table
###   table: table             lobby: lobby                channel: salon       thread: fil
###   host: hôte               computer: ordi              hand: main           deck: paquet
###   draw: piocher            discard: défausser          stack: cumuler       jump in: intercepter
###   call: dire UNO           catch: Contre-UNO           challenge: contester call out: dénoncer
###   name a colour: annoncer  dare: gage                  run: rafale          way: option
###   finish: finir            out: hors manche, hors partie                    shelve: mettre de côté
###   house rule: règle maison style: style                preset: préréglage   approve: accepter
###   rated: classée           rating: cote                record: bilan        season: saison
###   event: tournoi           an event's game: ronde      kick: exclure        blank: neutraliser
###   forfeit: amende          number card: carte numérotée

language-name = Français
list-and = { $first } et { $last }
labelled = { $label } : { $text }

## Names

you = Toi
forgotten-name = Quelqu’un
colour-red = Rouge
colour-yellow = Jaune
colour-green = Vert
colour-blue = Bleu
# The colour cannot agree, so no coloured card has a feminine name such as "Inversion".
card-coloured = { $rank } { $colour }
card-skip = Passe-tour
card-reverse = Sens inverse
card-draw_two = +2
card-wild = Joker
card-draw_four = Joker +4
card-shuffle = Mélange des mains
wilds = Jokers
level-easy = Facile
level-normal = Normal
level-hard = Difficile
level-easy-means = Pose la première carte venue
level-normal-means = Garde ses Jokers et guette tes oublis
level-hard-means = Compte les cartes, bluffe et conteste

## Buttons and menus

label-my-hand = Ma main
label-uno = UNO !
label-catch = Contre-UNO
label-back = Me revoilà
label-next-round = Manche suivante
label-rematch = Revanche
label-resume = Reprendre
label-shelve = Mettre de côté et recommencer
label-draw = Piocher
label-pass = Passer
label-take = Prendre { $count }
label-challenge = Contester
label-cancel = Annuler
label-player = { $name } ({ $count })
label-they-did-it = Gage réussi
label-they-failed = Gage raté
label-who-failed = Qui a raté le gage ?
label-nobody-failed = Personne n’a raté
label-i-did-it = C’est fait
label-forfeit = { $count ->
    [0] Refuser
   *[other] Piocher { $count } à la place
}

## A round in play

single-round = Une manche
round-of = Manche { $number } · objectif { NUMBER($target, useGrouping: 0) }
top-wild = { $card } · { $colour }
on-top = En jeu : **{ $card }**
paused = ⏸️ En pause
kept-until = La partie expire { $when }
time-ends = Fin du tour { $when }
awaiting-turn = À { $name } de jouer
awaiting-colour = À { $name } d’annoncer une couleur
awaiting-answer = À { $name } de répondre au +{ $count }
awaiting-swap = À { $name } de choisir une main
awaiting-choose = À { $name } de choisir un joueur
awaiting-pick = À { $name } de choisir des cartes
awaiting-vote = À { $name } de voter
seat-cards = { so-many-cards }
seat-total = { $total } { $total ->
    [0] pt
    [1] pt
   *[other] pts
}
mark-called = 📣 **UNO !**
mark-away = 💤
mark-left = a quitté
waiting-to-join = Dès la prochaine manche : { $name }
dare = 🎭 Gage pour { $name } : { $dare } { dare-forfeit }
dare-you = 🎭 Gage pour toi : { $dare } { dare-forfeit }
dare-you-and = 🎭 Gage pour toi, avec { $name } : { $dare } { dare-forfeit }
ban-on-all = 🚫 Personne ne peut jouer { $banned } pour l’instant.
ban-on-you = 🚫 À ton prochain tour, tu ne peux pas jouer { $banned }.
dms-closed-public = Impossible d’envoyer un MP à { $name }. Appuie sur Ma main pour jouer ici.
# These always follow a negation, so each brings its own "de".
banned-red = de cartes rouges
banned-yellow = de cartes jaunes
banned-green = de cartes vertes
banned-blue = de cartes bleues
banned-actions = de cartes Action
banned-wilds = de Jokers
banned-jokers = d’Atouts
dare-forfeit = { $count ->
    [0] (sans amende)
   *[other] (ou { so-many-cards } à piocher)
}

## Watching

round-of-knockout = Manche { $number } · élimination à { NUMBER($target, useGrouping: 0) }
watching = Spectateurs : { $name }
mark-finished = a fini
mark-out-of-round = hors manche
mark-eliminated = hors partie
you-finished = { $medal } **Tu finis à la { $place ->
    [1] 1re
   *[other] { $place }e
} place.** Les autres continuent, et tu peux regarder.
you-are-knocked-out = 💥 **Tu as atteint { $limit } cartes et tu sors de la manche.** Tu peux regarder la suite.
you-are-eliminated = ❌ **Tu as atteint { NUMBER($target, useGrouping: 0) } points à la manche { $number } et tu sors de la partie.** Tu peux regarder la suite.
refused-out-of-round = Tu n’es plus dans cette manche. Tu peux regarder la suite.
refused-eliminated = Tu n’es plus dans cette partie. Tu peux regarder la suite.

## The No Mercy cards

card-coloured_four = +4
card-discard_all = Tout défausser
card-skip_everyone = Tous passent
card-reverse_four = Joker Sens inverse +4
card-draw_six = Joker +6
card-draw_ten = Joker +10
card-roulette = Roulette

## The Joker on top

top-joker = La carte dit : « { $text } »
top-joker-turned-up = Retournée à la donne, cette carte est un simple Joker.
