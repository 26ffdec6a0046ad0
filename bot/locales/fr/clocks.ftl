### The match's and the round's clocks, and a last round.

## The clocks, as set

match-clock = { $count ->
    [0] Partie sans chrono
   *[other] Partie de { NUMBER($count, useGrouping: 0) } minutes
}
match-clock-means = Ensuite, on finit la manche. À { NUMBER($target, useGrouping: 0) } points, la partie s’arrête avant
round-clock = { $count ->
    [0] Manches sans chrono
    [1] 1 minute par manche
   *[other] { NUMBER($count, useGrouping: 0) } minutes par manche
}
match-clock-hint = À la fin du temps, la manche en cours est la dernière. Sans effet en une seule manche
round-clock-hint = À la fin du temps, la main qui vaut le moins de points gagne la manche

## How long a match is likely to take

about-minutes = ≈{ $count } min
about-hours = ≈{ $count } h
length-briefly = { $target ->
    [0] Une manche
   *[other] { NUMBER($target, useGrouping: 0) } points
}
length-takes = { $duration } à { $count } joueurs

## The clocks, as they run

match-clock-ends = Fin du chrono { $when }
round-clock-ends = Fin de manche { $when }
match-clock-stopped = encore { $count } min de partie
round-clock-stopped = encore { $count } min de manche

## A last round

label-last-round = Dernière manche
label-last-round-agree = Oui, dernière manche
label-end-here = Finir la partie ici
label-end-here-agree = Oui, finir ici
label-last-round-withdraw = Continuer à jouer
last-round-proposed = 🏁 **On s’arrête après cette manche ?** Pour : { $name } ({ $count } voix, il en faut { $needed })
end-here-proposed = 🏁 **On finit la partie ici ?** Pour : { $name } ({ $count } voix, il en faut { $needed })
last-round-question = 🏁 **Faire de cette manche la dernière ?** Personne d’autre n’a à voter, et c’est définitif.
end-here-question = 🏁 **On finit la partie ici ?** Personne d’autre n’a à voter, et c’est définitif.
noted-vote_lapsed = 🏁 Trop peu ont suivi { $name } pour une dernière manche : le vote a expiré.
noted-vote_lapsed-you = 🏁 Trop peu t’ont suivi pour une dernière manche : le vote a expiré.
last-round-clock = 🏁 **Dernière manche :** le temps de la partie est écoulé.
last-round-agreed = 🏁 **Dernière manche,** comme convenu.
round-of-last = Manche { $number }, la dernière
last-round-watching = Il n’y aura pas d’autre manche pour toi. Tu pourras rejoindre une revanche.
match-ended-clock = Le temps de la partie était écoulé : cette manche était la dernière.
match-ended-agreed = Les joueurs ont décidé que cette manche serait la dernière.

## Refusals of a last round

refused-last-round-already = C’est déjà la dernière manche.
refused-last-round-no-say = Seules les personnes qui jouent cette partie décident de sa fin.
refused-last-round-stale = Ce vote concernait une manche précédente : il n’a pas été compté.
refused-last-round-once = Tu l’as déjà proposé. Tu pourras recommencer à la prochaine manche.
refused-last-round-no-seats = C’est la dernière manche : il n’y en aura pas d’autre à rejoindre. Tu pourras rejoindre une revanche.
