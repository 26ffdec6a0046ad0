## The hand

hand-totals = Points : { $totals }
held-joker = Ton Atout { $joker }
bluff-warning = ⚠️ **C’est du bluff :** tu as la couleur { $colour } en main. Si on conteste, c’est toi qui pioches.
backfire-warning = ⚠️ **À deux, cette carte se retourne contre toi :** le +{ $count } est pour toi.

## What was done to the reader

news-gained = Tu as reçu : { $cards }
news-lost = Tu as perdu : { $cards }
news-hand-from = Tu as reçu la main de { $name }.
news-drew-fit = Tu as pioché **{ $card }**, qui était jouable.
news-drew-misfit = Tu as pioché **{ $card }**, qui n’était pas jouable.
news-drawn-for-you = Pioché pour toi : { $cards }
news-drew-several = Tu as pioché jusqu’à pouvoir jouer : { $cards }
news-drew-several-misfits = Tu as pioché { $cards } : rien de jouable.
left-out-news = Et { $count } de plus pour toi : appuie sur Détails.

## The score sheet and the chart

sheet-final = Scores finaux
sheet-key = Les points de chaque manche. M1 est la manche 1, et une étoile marque qui l’a gagnée.
sheet-round = M{ $number }
sheet-player = Joueur
sheet-left-out = Pas de place pour { $count ->
    [1] la première manche
   *[other] les { $count } premières manches
}.
chart-axes = Total des points, manche par manche
chart-line = Courbe { $number } : { $name }

## More

label-more = Plus
label-page-rules = Règles
label-page-cards = Cartes
label-page-moves = Coups
label-page-scores = Scores
label-page-settings = Paramètres
label-more-leave = Quitter la partie
label-more-stay = Rester
more-moves-title = Derniers coups
more-no-moves = Aucun coup à afficher pour l’instant.
more-as-of = Mis à jour { $when }.
more-ask-leave =
    ### Quitter cette partie ?
    { $place } · { $progress } · { $names }
    Tu rends tes cartes et tu te classes derrière ceux qui restent. S’ils sont trop peu, la partie s’arrête.
