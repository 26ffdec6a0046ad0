### More of what Special Jokers do, each with its menus and its lines in play. effects.ftl lists the variables.

effect-pass-some = { who-subject } passe{ who-verb } { $amount ->
    [all] { pass-all }
   *[other] { cards-lost }
} vers la { $direction ->
    [right] droite
   *[left] gauche
}.
pass-all = { $cards ->
    [any] { who-ta } main
   *[other] { cards-lost }
}
effect-redeal-some = { who-subject } met{ who-verb } { $cards ->
    [any] { who-ta } main
   *[other] { who-tes } { which-cards }
} dans un pot{ $pair ->
    [yes] , tout comme { PHRASE("who-second", who: "other") }
   *[no] { "" }
}. Le pot est mélangé, puis redistribué entre eux { $sizes ->
    [same] selon ce que chacun y a mis
   *[even] à parts égales
}.
note-among-themselves = Ils ne passent qu’entre eux, il en faut donc au moins deux.
note-odd-cards = La donne part de ta gauche, en servant d’abord les mains vides.

effect-count = { who-subject } annonce{ who-verb } { who-ton } nombre de { which-cards }.
effect-count-label = Compter des cartes
effect-count-hint = L’effet suivant utilise ce nombre, comme une carte piochée par rouge
did-counted = 🔢 { $name } { $people ->
    [1] avait
   *[other] avaient chacun
} { counted-cards }.
did-counted-you = 🔢 Tu avais { counted-cards }.
counted-cards = { $count ->
    [one] { $count } { which-card }
   *[other] { $count } { which-cards }
}

effect-point = Tout le monde montre un autre joueur du doigt, en même temps. On compte les voix contre { $singles_out ->
    [most] les joueurs les plus désignés
   *[all] chaque joueur désigné
}.
effect-point-label = Montrer du doigt
effect-point-hint = L’effet suivant vise les joueurs désignés
choice-singles_out = { $value ->
    [most] Seulement les plus désignés
   *[all] Tous les désignés
}
awaiting-point = À { $name } de désigner quelqu’un
ask-point = Désigne quelqu’un
ask-point-how = Personne ne le voit avant que tout le monde ait choisi.
label-point-at-nobody = Personne
did-pointed = 👉 { $name } { name-has } désigné { $target }.
did-pointed-you = 👉 Tu as désigné { $target }.
did-pointed-at-you = 👉 { $name } t’{ name-has } dans le viseur.

effect-out = { who-subject } quitte{ who-verb } la manche.
effect-out-label = Hors de la manche
effect-out-hint = Quelqu’un sort jusqu’à la prochaine donne
note-last-left = Sortir compte comme une main de 250 points, et le dernier en jeu gagne.
did-put_out = 💥 { $name } { $people ->
    [1] sort
   *[other] sortent
} de la manche.
did-put_out-you = 💥 Tu sors de la manche.
you-are-put-out = 💥 **Un Atout te fait sortir de la manche.** Tu peux regarder la suite.
left-put-out = 💥 { $name } : hors de la manche{ "\u00A0" }={ "\u00A0" }**{ $points }**

effect-when_drawn = Qui pioche cette carte la montre{ $amount ->
    [0] { " " }et la garde
   *[other] , la garde et en pioche { $amount } de plus, sans rien déclencher d’autre
}.
effect-when_drawn-label = À la pioche
effect-when_drawn-hint = Qui pioche cette carte la montre et en pioche d’autres
choice-when_drawn-amount = { $value ->
    [0] Seulement la montrer
   *[other] En piocher { $value } de plus
}
did-sprung = 🪤 { $name } { name-has } pioché { $card }{ sprung-more }.
did-sprung-you = 🪤 Tu as pioché { $card }{ sprung-more }.
sprung-more = { $count ->
    [0] { "" }
   *[other] , puis { so-many-cards } de plus
}
refused-import-drawn-in-branch = `{ $place }` se produit quand la carte est piochée, et ne peut donc pas être dans un embranchement.
did-pooled = Les { which-cards } de { $name } ont été mélangées et redistribuées.
did-pooled-you = Tes { which-cards } ont été mélangées et redistribuées.
