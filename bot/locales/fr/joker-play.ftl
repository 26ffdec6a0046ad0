## Questions

awaiting-extra = { $name } peut jouer une carte de plus
awaiting-number = À { $name } d’annoncer un chiffre
awaiting-way = À { $name } de choisir ce qui se passe
ask-extra = Une carte de plus ?
ask-extra-how = Joue une de ces cartes, ou passe.
ask-number = Annonce un chiffre
ask-way = Choisis ce qui se passe
ask-way-theirs = « Tu » désigne { $name }, qui a joué la carte. Le premier « ce joueur », c’est toi.
label-take-way = Option { $number }
ask-send = Le +{ $count } sera pour ce joueur.
ask-receiver = Choisis qui reçoit les cartes.
ask-giver = Choisis qui perd les cartes.
ask-answer-joker = Tu peux riposter avec un Atout.
ask-recall = Ces cartes viennent de la défausse. Ton choix rejoint ta main.
ask-pick-from = Ces cartes sont à { $name }.
ask-mine = Ton choix rejoint ta main.
ask-keep = Choisis la carte qui reste
keep-discard = Les autres sont défaussées.
keep-give = Les autres vont à { $name }.
keep-mine = Les autres vont dans ta main.

## Call-outs

label-call-out = 📢 Dénoncer une infraction
label-broke-it = Coupable
label-kept-it = Non coupable
label-i-kept-it = Je n’ai rien fait
label-own-up = Avouer et piocher { $count }
ask-called-out = On te dénonce
called-out = 📢 { $name } { name-has } enfreint la règle { $rule } ? Ça coûte { so-many-cards }.
called-out-you = 📢 As-tu enfreint la règle { $rule } ? Ça coûte { so-many-cards }.
refused-called-out-lately = Tu as déjà dénoncé quelqu’un. Attends un tour de table pour recommencer.
refused-no-call-out-now = Impossible de dénoncer pour l’instant. La règle doit être en vigueur, sans coup ni vote en cours.

## Lasting rules

lasting-line = { $name } : { $rule } · { $until }
lasting-everyone = Tout le monde
lasting-ban = pas { $banned }
lasting-long_ban = pas { $banned }, sauf s’il ne reste que ça
lasting-face_up = jeu à découvert
lasting-only_colour = { $colour } uniquement, sur tout
lasting-wild_colour = { $colour } se pose sur tout
lasting-safe = à l’abri des pénalités
lasting-linked = pioche en tandem
lasting-extra_draws = +{ $amount } en piochant
lasting-debt = une dette de { effect-cards }
lasting-multiply = points ×{ $amount }
lasting-written = { $text } ou piocher { $amount }
until-turns = { $count ->
    [1] encore 1 tour à jouer
   *[other] encore { $count } tours à jouer
}
until-lap = { $count ->
    [1] pendant 1 tour
   *[other] pendant { $count } tours
}
until-use = une fois
until-owners_turn = jusqu’à ce que le tour revienne à { $name }
until-owners_turn-you = jusqu’à ton tour
until-wild = jusqu’au prochain Joker
until-colour = jusqu’à ce que la couleur change
until-due = { $count ->
    [1] à payer au prochain tour
   *[other] à payer au { $count }e tour joué
}
until-round = toute la manche
open-hand = 👁️ { $name } : { $cards }

## What happened

did-will_skip-several = { $name } { $people ->
    [1] passera
   *[other] passeront
} { $count } tours.
did-will_skip-several-you = Tu passeras { $count } tours.
did-rolled = 🎲 Le dé a fait { $count }.
did-turned = Carte retournée de la pioche : { $card }.
did-named_number = { $name } a annoncé le chiffre { $count }.
did-named_number-you = Tu as annoncé le chiffre { $count }.
did-singled_out = { $why ->
    [leader] { $name } mène au score.
    [last] { $name } ferme la marche au score.
   *[random] Le sort a désigné { $name }.
}
did-singled_out-you = { $why ->
    [leader] Tu mènes au score.
    [last] Tu fermes la marche au score.
   *[random] Le sort est tombé sur toi.
}
name-had = { $people ->
    [1] avait
   *[other] avaient
}
did-held = { $name } { name-had } { which-one }.
did-held-you = Tu avais { which-one }.
did-lacked = { $name } n’{ name-had } pas de { which-bare }.
did-lacked-you = Tu n’avais pas de { which-bare }.
did-nobody_held = Personne n’avait de { which-bare }.
did-nobody_lacked = Tout le monde avait { which-one }.
did-branched = { $why ->
    [if] { $count ->
        [1] La condition de la carte était remplie.
       *[other] La condition de la carte n’était pas remplie.
    }
    [coin] 🪙 La pièce est tombée sur { $count ->
        [1] pile
       *[other] face
    }.
    [chance] 🎡 La roue s’est arrêtée sur ({ $count }).
   *[choice] { $name } a choisi ({ $count }).
}
did-branched-you = Tu as choisi ({ $count }).
did-recalled = { $name } a récupéré { $card } dans la défausse.
did-recalled-you = Tu as récupéré { $card } dans la défausse.
did-imposed = 📌 { $rule }.
did-also_took = { $name } { name-has } pris { so-many-cards } ({ $rule }).
did-also_took-you = Tu as pris { so-many-cards } ({ $rule }).
did-cancelled = { $name } a annulé le +{ $count }.
did-cancelled-you = Tu as annulé le +{ $count }.
did-called_out = { $name } a dénoncé { $target }.
did-called_out-you = Tu as dénoncé { $target }.
did-called_out-at-you = { $name } te dénonce.
did-cleared = Le vote a innocenté { $name }.
did-cleared-you = Le vote t’a donné raison.
did-broke_rule = { $name } { name-has } enfreint la règle.
did-broke_rule-you = Tu as enfreint la règle.

## What a crowded screen leaves out

label-details = Détails
left-out-top = Appuie sur Détails pour lire cet Atout.
left-out-rules = Et { $count } de plus en vigueur : appuie sur Détails.
left-out-hands = Appuie sur Détails pour voir { $count ->
    [1] 1 main
   *[other] { $count } mains
}.
left-out-events = Appuie sur Détails pour voir { $count ->
    [1] 1 autre action
   *[other] { $count } autres actions
}.
