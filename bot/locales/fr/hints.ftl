### Tips and hints.

## Tips

tip-challenge = Un +4 peut cacher un bluff.
tip-uno = À ton avant-dernière carte, appuie sur **UNO !**

## Hints

label-hint = Conseil
hint = **{ $move }** : { $why }.
hint-bluff = C’est du bluff, et on peut le contester.
hint-none = Tu n’as rien à faire pour l’instant.
hint-move-play = Joue { $card }
hint-move-play-naming = Joue { $card } et annonce { $colour }
hint-move-colour = Annonce { $colour }
hint-move-draw = Pioche
hint-move-pass = Passe
hint-move-accept = Prends les cartes
hint-move-challenge = Conteste
hint-move-swap = Échange avec { $name }
hint-move-uno = Dis UNO
hint-move-catch = Dis Contre-UNO
hint-move-choose = Choisis { $name }
hint-move-pick = Choisis { $card }
hint-move-forfeit = Pioche plutôt
hint-move-blame = Vote contre { $name }
hint-move-vote = Réponds comme tu le sens
hint-move-abstain = Réponds comme tu le sens
hint-move-number = Annonce { $number }
hint-move-way = Choisis l’option { $number }
hint-move-call_out = Dénonce { $name }
hint-why-call-uno = n’avoir plus qu’une carte sans le dire, c’est risquer un Contre-UNO
hint-why-catch = { $name } n’a plus qu’une carte et n’a pas dit UNO
hint-why-jump-in = c’est la même carte que celle du dessus, tu peux donc intercepter
hint-why-nothing-fits = tu n’as rien de jouable
hint-why-only-move = c’est ton seul coup possible
hint-why-avoids-bluff = ton Joker +4 serait du bluff, et on pourrait le contester
hint-why-wins = tu gagnes la manche
hint-why-should-win = tu devrais gagner la manche
hint-why-answers = tu réponds à la pénalité, sans rien piocher pour l’instant
hint-why-no-answer = tu n’as pas de riposte sûre
hint-why-answer-backfires = riposter risque de te coûter plus cher
hint-why-likely-bluff = { $name } a assez de chances de bluffer pour que ça vaille le coup
hint-why-likely-honest = { $name } a trop peu de chances de bluffer pour que tu contestes
hint-why-smallest-hand = mieux vaut prendre une petite main
hint-why-best-card = c’est la plus utile de ces cartes
hint-why-worst-card = c’est la moins utile de ces cartes
hint-why-works-out-best = c’est le mieux, d’après ce que tu peux voir
hint-why-no-opinion = un ordi ne peut pas en juger
hint-why-keeps-wild = tu gardes ta carte { $kept } pour la fin
hint-why-spends-wild = c’est le moment de sortir un Joker
hint-why-keeps-action = tu gardes une carte Action en réserve
hint-why-hits-next = ça freine { $name }
hint-why-turns-away = le jeu s’éloigne d’un joueur qui a peu de cartes ({ $name })
hint-why-plays-again = tu rejoues aussitôt
hint-why-runs-out = si personne ne riposte, tu peux enchaîner toute ta main
hint-why-sheds-cards = tu te débarrasses de plus de cartes
hint-why-clears-finish = tu ne pourrais pas finir sur cette carte
hint-why-joker-helps = la règle de l’Atout joue en ta faveur en ce moment
hint-why-avoids-backfire = le deuxième meilleur coup se retournerait contre toi
hint-why-good-trade = l’échange de mains est à ton avantage
hint-why-keeps-hand = mieux vaut garder ta main que l’échanger
hint-why-sheds-a-card = une carte de moins vaut mieux qu’attendre
hint-why-own-colour = la couleur { $colour } va bien avec le reste de ta main
hint-why-tidies-hand = ce qui reste sera plus facile à jouer
hint-why-next-lacks = { $name } a moins de chances de pouvoir suivre
hint-why-scarce-colour = il reste aux autres moins de cartes de la couleur { $colour }
hint-why-common-colour = la couleur { $colour } devrait vite revenir
hint-why-sheds-points = il te reste moins de points en main
hint-why-close-call = ça se joue à peu de chose, et rien n’est décisif
