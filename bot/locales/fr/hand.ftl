### A player's private screen, its questions and its reminders.

## The hand

ask-turn = À toi de jouer
ask-drawn = Pioché : **{ $card }**. Tu peux la jouer.
ask-penalty = +{ $count } pour toi
ask-stack = Cumule pour faire suivre.
ask-challenge = Contester ? Si { $name } avait la couleur **{ $colour }**, { $name } pioche { $count }. Sinon, tu pioches { $more }.
ask-colour = Annonce une couleur
ask-colour-for = Tu joues **{ $card }**.
ask-player = Choisis un joueur
ask-swap = Tu échanges ta main contre la sienne.
ask-pick = { $count ->
    [1] Choisis une carte
   *[other] Choisis { $count } cartes
}
ask-give = Ton choix ira à { $name }.
ask-discard = Ton choix sera défaussé.
picked = Ton choix : { $cards }
ask-dare = Un gage pour toi
ask-vote = À toi de voter
ask-held = Ton coup est noté
ask-held-why = Il sera joué dans un instant.
may-jump-in = ⚡ Tu as la même carte : intercepte !
your-cards = Tes cartes : { $cards }
shown-to-you = 🔍 { $name } t’a montré : { $cards }
you-are-away = 💤 Un ordi joue pour toi. Appuie sur Me revoilà pour reprendre ta place.
you-join-next = Tu entres en jeu à la prochaine manche.
you-left = Tu as quitté cette table.
dms-closed = Impossible de t’envoyer un MP : ta main est donc ici. Personne d’autre ne la voit.
channel-blocked = Le bot ne peut pas actualiser la table dans son salon. Le jeu continue ici.
reminder = Uno : à toi de jouer ! { $place }
reminder-mention = { $mention } à toi de jouer.
held-joker = Ton Atout { $joker }
bluff-warning = ⚠️ **C’est du bluff :** tu as la couleur { $colour }. Si on conteste, tu pioches.
backfire-warning = ⚠️ **À deux, cette carte se retourne contre toi :** le +{ $count } est pour toi.
table-keeps-vanishing = La table est sans cesse supprimée : le bot ne la publie plus. Le jeu continue ici. `/uno table` fait un nouvel essai.
awaiting-run = À { $name } de continuer sa rafale
ask-run = Un autre { $number } ?
ask-run-how = Joue un autre { $number }, ou passe pour finir ton tour.
ask-drawn-forced = Pioché : **{ $card }**. Tu dois la jouer.
ask-return = Sens inverse renvoie la pénalité.
ask-pass-on = Passe-tour refile la pénalité.
ask-roulette = Tu pioches face visible jusqu’à la tirer, sans jouer ensuite.
ask-colour-then-play = Ensuite, à toi de jouer.
label-more-cards = Jouer une autre carte…
cannot-finish-no_wild = 🚫 { $card } : ici, on ne finit pas sur un Joker.
cannot-finish-number = 🚫 { $card } : ici, il faut finir sur un chiffre.
sheds = { $card } en emporte { $count } de plus.
limit-near = ⚠️ **Tu as { $count } cartes.** À { $limit }, tu sors de la manche.
limit-if-taken = ⚠️ **En prendre { $count } te sortirait de la manche :** la limite est de { $limit } cartes.
catch-costs = Un Contre-UNO coûte { so-many-cards }.
known-as = Les autres te voient sous le nom { $name }.

## What was done to the reader

news-gained = Reçu : { $cards }
news-lost = Perdu : { $cards }
news-hand-from = Tu as reçu la main de { $name }.
news-drew-fit = Pioché : **{ $card }**, jouable.
news-drew-misfit = Pioché : **{ $card }**, injouable.
news-drawn-for-you = Pioché pour toi : { $cards }
news-drew-several = Pioché jusqu’à pouvoir jouer : { $cards }
news-drew-several-misfits = Pioché : { $cards }. Rien de jouable.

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

## A copy of a hand that is not kept current

hand-moved-dm = Ta main est maintenant dans tes MP.
hand-moved-channel = Ta main est maintenant dans [le salon de la table]({ $link }). **{ label-my-hand }** l’y ouvre.
hand-moved-copy = Ta main est maintenant dans un autre message de ce salon.
hand-moved-nowhere = Cette copie de ta main n’est plus mise à jour.
label-hand-back = La ramener ici

## Slow tables

reminder-result = Une manche de Uno est terminée. Lis le résultat et appuie sur Manche suivante : { $place }
reminder-result-mention = { $mention } la manche est terminée. Lis le résultat et appuie sur Manche suivante.
warning = Uno : il te reste peu de temps pour jouer. { $place }
warning-mention = { $mention } il te reste peu de temps pour jouer.
warning-result = Les autres pourront bientôt lancer la prochaine manche de Uno. Lis le résultat et appuie sur Manche suivante : { $place }
warning-result-mention = { $mention } les autres pourront bientôt lancer la prochaine manche. Lis le résultat et appuie sur Manche suivante.
next-deal-slow = Prochaine donne dès que tout le monde est prêt. Le délai expire { $when }. Ensuite, appuie une seconde fois sur **Manche suivante** pour ne plus attendre.
unseen-result = 🏁 **Manche { $number }** · victoire : { $name } · totaux : { $totals }

## Why a match is paused

paused-asked = La partie a été mise en pause avec `/uno pause`.
paused-all_away = La partie est en pause : tous les joueurs encore en lice sont partis ou ont laissé filer leur temps deux fois de suite.
paused-idle = La partie est en pause : personne n’a joué pendant un jour ou plus.
paused-unattended = La partie est en pause : elle tournait depuis longtemps sans que personne n’y touche.
