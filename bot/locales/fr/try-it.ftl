label-joker-try = Tester
try-title = Test : { $joker }
try-turn = Dans une manche fictive
try-answer = Contre une carte de pénalité
try-hands = Cartes en main :
try-waiting = Des ordis jouent quelques centaines de manches avec cet Atout. Les chiffres s’afficheront ici.
try-rounds = Sur { $rounds } manches entre ordis
try-wins = { $verdict ->
    [more] Il aide son détenteur
    [less] Il dessert son détenteur
   *[unclear] Pas d’effet net pour son détenteur
} : { $joker } % de manches gagnées, contre { $blank } % avec un simple Joker (à { $margin } près).
try-turns = { $verdict ->
    [more] Les manches s’allongent
    [less] Les manches raccourcissent
   *[unclear] Pas d’effet net sur la durée
} : { $joker } tours, contre { $blank } (à { $margin } près).
try-method = Quatre ordis de niveau Normal jouent { $deals } donnes selon les règles officielles, une fois avec chacune des deux cartes dans une main. « À … près » est la marge d’erreur à 95 % de l’écart. Les points, les gages et les règles écrites ne sont pas mesurés, et les humains jouent autrement.
try-failed = Les manches entre ordis n’ont pas pu être jouées. La personne qui gère le bot trouvera pourquoi dans le journal.
refused-trial-running = Ton test précédent est encore en cours. Lance celui-ci quand il sera terminé.
refused-trial-rationed = Tu peux faire jouer les ordis { $most } fois par heure. Réessaie plus tard pour avoir les chiffres.
refused-trial-busy = Les ordis sont occupés avec d’autres Atouts. Réessaie plus tard pour avoir les chiffres.
refused-trial-too-long = Les manches entre ordis ont trop duré et ont été arrêtées : il n’y a pas de chiffres.
