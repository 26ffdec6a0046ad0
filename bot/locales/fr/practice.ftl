### Practice, and the record against the computers.

## Commands

refused-practice-too-fast = Tu as commencé { $most } entraînements en une heure, c’est la limite. Réessaie plus tard.
command-practice = Jouer une manche contre des ordis, en privé
command-practice-name = entraînement
command-practice-level = Le niveau des ordis
command-practice-level-name = niveau
command-practice-computers = Nombre d’ordis à affronter
command-practice-computers-name = ordis
command-practice-style = Des règles maison toutes faites
command-practice-style-name = style
command-practice-deck = Les cartes avec lesquelles jouer
command-practice-deck-name = paquet
command-practice-preset = Des règles maison et des Atouts enregistrés
command-practice-preset-name = préréglage
command-practice-joker = Un Atout à essayer : il sera dans ta main
command-practice-joker-name = atout
dm-pointer = Je ne lis pas les messages, mais je sais jouer. `/uno entraînement` lance une manche contre un ordi, ici même.
refused-needs-server = Cette commande ne fonctionne que sur un serveur ou dans un groupe. Ici, `/uno entraînement` lance une manche contre un ordi.
refused-practice-open = Tu ne peux avoir qu’un entraînement à la fois. `/uno entraînement` le retrouve.
refused-practice-partners = Ces règles se jouent en équipes : il faut exactement { $count } ordis.
refused-practice-no-joker = Aucun Atout nommé « { $name } » n’est disponible ici. Choisis-en un dans la liste.
refused-practice-gone = Cette manche n’a pas été gardée. `/uno entraînement` en lance une autre.

## The round

label-practice = S’entraîner
label-practice-again = Rejouer
label-practice-harder = Essayer en { $level }
label-practice-go-on = Reprendre
label-practice-anew = Nouvelle manche
label-practice-joker = L’essayer en solo
label-my-record = Mon bilan
practice-title = Entraînement · { $level } · { $style }
practice-won = 🏆 Tu as gagné
practice-lost = Pas cette fois
practice-unfinished = Cette manche n’a pas été terminée et ne compte pas dans ton bilan. `/uno entraînement` en lance une autre.
practice-not-rated = Un entraînement n’est jamais classé.
practice-move-up = Tu t’en sors bien à ce niveau. On passe en **{ $level }** ?
practice-style-menu = Rejouer dans un autre style…
practice-give-up =
    Tu as une manche en cours : { $title }. Cartes en main : { $count }.
    Si tu en lances une autre, celle-ci ne comptera pas.
practice-moved = Cet entraînement est ouvert dans un autre message.
demo-welcome = **Tu débutes ?** Fais un entraînement, avec des conseils, ou écris un Atout et appuie sur **Tester**. Le lobby ci-dessous ouvre une partie complète, et son menu propose les styles.

## The record

practice-record-title = Contre les ordis
practice-record = Manches gagnées en { $level } : **{ $wins }** sur { $rounds } · série : { $streak } (record : { $best_streak })
practice-record-none = Aucune manche en { $level } pour l’instant
practice-no-record = Tu n’as encore terminé aucune manche contre les ordis.
practice-record-apart = Personne d’autre ne voit ce bilan. Il ne change pas ta cote.
board-how-to-get-on = Pour entrer au classement, termine une partie classée avec au moins une autre personne : `/uno jouer`. Les manches contre des ordis seuls sont dans `/uno stats`.

## Leaving

practice-ask-leave = Abandonner cet entraînement ? Il ne sera pas compté. Si tu arrêtes simplement de jouer, `/uno entraînement` le retrouve pendant 30 jours.
refused-practice-question-gone = Cette question a déjà sa réponse, ou a expiré. `/uno entraînement` affiche ta manche, ou en lance une.
