## The hand

awaiting-run = À { $name } de continuer sa rafale
ask-run = Un autre { $number } ?
ask-run-how = Joue un autre { $number }, ou passe pour finir ton tour.
ask-drawn-forced = Tu as pioché **{ $card }**. Tu dois jouer cette carte.
ask-return = Un Sens inverse renvoie la pénalité.
ask-pass-on = Un Passe-tour refile la pénalité au joueur suivant.
ask-roulette = Roulette des couleurs : tu pioches face visible jusqu’à la couleur que tu annonces, tu gardes tout et tu passes ton tour.
ask-colour-then-play = Ensuite, c’est à toi de jouer.
label-more-cards = Jouer une autre carte…
cannot-finish-no_wild = 🚫 Tu ne peux pas jouer { $card } : ici, on ne finit pas sur un Joker.
cannot-finish-number = 🚫 Tu ne peux pas jouer { $card } : ici, il faut finir sur un chiffre.
sheds = { $card } pose aussi { $count ->
    [1] ton autre carte
   *[other] tes { $count } autres cartes
} de sa couleur.
limit-near = ⚠️ **Tu as { $count } cartes.** À { $limit }, tu sors de la manche.
limit-if-taken = ⚠️ **En prendre { $count } te sortirait de la manche :** la limite est de { $limit } cartes.
catch-costs = Un Contre-UNO coûte { so-many-cards }.

## Watching

round-of-knockout = Manche { $number } · élimination à { NUMBER($target, useGrouping: 0) }
watching = Dans le public : { $name }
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

## What happened

did-went_out = { $name } { name-has } fini.
did-went_out-you = Tu as fini.
did-passed_on = { $name } a refilé +{ $count } à { $target }.
did-passed_on-you = Tu as refilé +{ $count } à { $target }.
did-passed_on-at-you = { $name } t’a refilé +{ $count }.
did-drew_face_up = { $name } { $count ->
    [0] n’{ name-has } rien trouvé à piocher.
   *[other] { name-has } pioché { so-many-cards } face visible : { $cards }.
}
did-drew_face_up-you = Tu { $count ->
    [0] n’as rien trouvé à piocher.
   *[other] as pioché { so-many-cards } face visible : { $cards }.
}
did-knocked_out = { $name } { $people ->
    [1] a atteint { $count } cartes et sort
   *[other] ont atteint { $count } cartes et sortent
} de la manche.
did-knocked_out-you = Tu as atteint { $count } cartes et tu sors de la manche.
did-out_of_time = Le temps de la manche est écoulé, et { $name } { name-has } le moins de points en main.
did-out_of_time-you = Le temps de la manche est écoulé, et tu as le moins de points en main.
did-out_of_moves = La manche a trop duré, et { $name } { name-has } le moins de points en main.
did-out_of_moves-you = La manche a trop duré, et tu as le moins de points en main.

## Results

won-round = Manche gagnée par { $name } : +{ $points }
won-round-you = Tu gagnes la manche : +{ $points }
won-round-lowest = Manche gagnée par { $name }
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

## The No Mercy cards

card-coloured_four = +4
card-discard_all = Tout défausser
card-skip_everyone = Tous passent
card-reverse_four = Joker Sens inverse +4
card-draw_six = Joker +6
card-draw_ten = Joker +10
card-roulette = Roulette des couleurs
