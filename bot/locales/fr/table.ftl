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

## Names

you = Toi
computer-name = Ordi { $number }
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
deck-alt = Le dos d’une carte
level-easy = Facile
level-normal = Normal
level-hard = Difficile
level-easy-means = Joue n’importe quelle carte jouable
level-normal-means = Garde ses Jokers et guette tes oublis
level-hard-means = Compte les cartes, bluffe et conteste

## Buttons and menus

label-join = Rejoindre
label-leave = Quitter
label-start = Lancer
label-start-without = Lancer sans eux
label-add-computer = Ajouter un ordi
label-remove-computer = Retirer cet ordi
label-rules = Règles
label-approve = Accepter
label-my-hand = Ma main
label-uno = UNO !
label-catch = Contre-UNO
label-refresh = Actualiser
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

## The lobby

lobby-title = Qui veut faire un Uno ?
lobby-players = Joueurs ({ $count }/{ $most })
lobby-official-rules = Règles officielles, sans règle maison
lobby-house-rules = Règles maison
lobby-jokers = { $count ->
    [0] Aucun Atout dans le paquet
    [1] 1 Atout dans le paquet
   *[other] { $count } Atouts dans le paquet
}
lobby-rules-changed = **Les règles ont changé.** Lis-les, puis appuie sur Accepter.
lobby-rematch = Revanche : elle se lance dès que tout le monde est de retour.
lobby-consent = En rejoignant, tu acceptes ces règles et l’envoi de ta main en MP.
lobby-closes = Le lobby ferme { $when }.
mark-host = hôte
mark-to-approve = ⏳ doit accepter

## A round in play

single-round = Une manche
round-of = Manche { $number } · objectif { NUMBER($target, useGrouping: 0) }
top-wild = { $card } · { $colour }
on-top = Sur la pile : **{ $card }**
paused = ⏸️ En pause
kept-until = La partie expire { $when }
time-ends = fin du tour { $when }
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
direction-down = Sens : vers le bas
direction-up = Sens : vers le haut
draw-pile = Pioche : { $count }
waiting-to-join = Dès la prochaine manche : { $name }
dare = 🎭 Gage pour { $name } : { $dare } { dare-forfeit }
ban-on-all = 🚫 Personne ne peut jouer { $banned } pour l’instant.
ban-on-you = 🚫 À ton prochain tour, tu ne peux pas jouer { $banned }.
exposed = 👀 { $name } n’a plus qu’une carte et n’a pas dit UNO.
exposed-you = 📣 **Plus qu’une carte : vite, appuie sur UNO !**
dms-closed-public = Impossible d’envoyer un MP à { $name }. Appuie sur Ma main pour jouer ici.
# These always follow a negation, so each brings its own "de".
banned-red = de cartes rouges
banned-yellow = de cartes jaunes
banned-green = de cartes vertes
banned-blue = de cartes bleues
banned-actions = de cartes Action
banned-wilds = de Jokers
banned-jokers = d’Atouts

## The hand

ask-turn = À toi de jouer
ask-drawn = Tu as pioché **{ $card }**. Tu peux jouer cette carte.
ask-penalty = +{ $count } pour toi
ask-stack = Cumule une carte de pénalité pour faire suivre le total.
ask-challenge = Du bluff ? Tu peux contester : si { $name } avait la couleur **{ $colour }**, c’est { $name } qui pioche { $count } cartes. Sinon, tu en pioches { $more }.
ask-colour = Annonce une couleur
ask-colour-for = Tu joues **{ $card }**.
ask-player = Choisis un joueur
ask-swap = Tu échanges ta main contre la sienne.
ask-pick = { $count ->
    [1] Choisis une carte
   *[other] Choisis { $count } cartes
}
ask-give = Ce que tu choisis va à { $name }.
ask-discard = Ce que tu choisis est défaussé.
picked = Ton choix : { $cards }
ask-dare = Un gage pour toi
ask-vote = À toi de voter
ask-held = Ton coup est noté
ask-held-why = Il sera joué dans un instant, le temps de laisser sa chance au Contre-UNO.
may-jump-in = ⚡ Tu as la même carte : intercepte !
your-cards = Tes cartes : { $cards }
your-other-cards = Tes autres cartes : { $cards }
shown-to-you = 🔍 { $name } t’a montré : { $cards }
you-are-away = 💤 Un ordi joue pour toi. Appuie sur Me revoilà pour reprendre ta place.
you-join-next = Tu entres en jeu à la prochaine manche.
you-left = Tu as quitté cette table.
dms-closed = Impossible de t’envoyer un MP : ta main est donc ici. Personne d’autre ne la voit.
channel-blocked = Le bot ne peut pas actualiser la table dans son salon. Le jeu continue ici.
reminder = Uno : à toi de jouer ! { $place }
reminder-mention = { $mention } à toi de jouer.

## What happened

so-many-cards = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
# The auxiliary after $name, which may be several names.
name-has = { $people ->
    [1] a
   *[other] ont
}
did-dealt = { $name } a distribué et retourné { $card }.
did-played = { $name } a joué { $card }.
did-played-naming = { $name } a joué { $card } et annoncé { $colour }.
did-jumped_in = { $name } a intercepté avec { $card }.
did-named = { $name } a annoncé { $colour }.
did-drew = { $name } { $count ->
    [0] n’{ name-has } rien trouvé à piocher.
    [1] { name-has } pioché une carte.
   *[other] { name-has } pioché { $count } cartes.
}
did-took = { $name } { name-has } pris { so-many-cards }.
did-will_skip = { $name } { $people ->
    [1] passera son tour.
   *[other] passeront leur tour.
}
did-skipped = { $name } { $people ->
    [1] a passé son tour.
   *[other] ont passé leur tour.
}
did-reversed = Le jeu a changé de sens.
did-called = { $name } { name-has } dit UNO !
did-caught = { $name } a dit Contre-UNO à { $target }.
did-bluff_found = { $name } a contesté avec raison : { $target } avait la couleur { $colour }.
did-no_bluff = { $name } a contesté à tort : { $target } n’avait pas la couleur { $colour }.
did-shown = { $name } { name-has } montré { $cards }.
did-reshuffled = La défausse a été remélangée.
did-left = { $name } { name-has } quitté la table.
did-swapped = { $name } { $people ->
    [1] a échangé sa main
   *[other] ont échangé leur main
} avec { $target }.
did-passed_left = Toutes les mains ont tourné vers la gauche.
did-passed_right = Toutes les mains ont tourné vers la droite.
did-redealt = Toutes les mains ont été mélangées et redistribuées.
did-discarded = { $name } { name-has } défaussé { so-many-cards }.
did-gave = { $name } { name-has } donné { so-many-cards } à { $target }.
did-stole = { $name } { name-has } pris { so-many-cards } à { $target }.
did-peeked = { $target } a montré sa main à { $name }.
did-banned = { $name } ne { $people ->
    [1] pourra
   *[other] pourront
} pas jouer { $banned } au prochain tour.
did-banned_all = Pas { $banned } pendant un tour de table.
did-shielded = { $name } { name-has } levé un bouclier.
did-shield_held = Un bouclier a protégé { $name }.
did-copied = { $name } a copié { $card }.
did-reseated = Tout le monde a changé de place.
did-dare_done = { $name } { name-has } réussi le gage.
did-dare_failed = { $name } { name-has } raté le gage.
did-fizzled = Un effet est tombé à l’eau, faute de cible.
noted-joins_next = { $name } entre en jeu à la prochaine manche.
noted-timed_out = Temps écoulé pour { $name }.
noted-away = { $name } n’est plus là : un ordi joue à sa place.
noted-back = { $name } est de retour.
noted-hosts = { $name } devient l’hôte.
noted-kicked = On a exclu { $name }.
noted-resumed = { $name } a repris la partie.

## Results

# $name may be "Toi", here and in left-at-the-limit, so there is no verb.
left-holding = { $name } : { $cards }{ "\u00A0" }={ "\u00A0" }**{ $points }**
nothing-left = Il ne restait aucune carte.
next-deal = Prochaine donne { $when }, ou dès que tout le monde est prêt.
ready = ✅ C’est bon pour : { $name }
ended-won = 🏆 { $name } { $people ->
    [1] gagne
   *[other] gagnent
} la partie
ended-forfeit = 🏆 { $name } { $people ->
    [1] gagne
   *[other] gagnent
} par forfait
ended-stopped = Cette table a été arrêtée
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
