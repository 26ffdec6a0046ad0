command-uno = Jouer au Uno
command-start = Ouvrir une table dans ce salon
command-start-name = jouer
command-start-target = Points à atteindre : de 50 à 1000, ou 0 pour une seule manche
command-start-target-name = objectif
command-start-computers = Nombre d’ordis à la table
command-start-computers-name = ordis
command-start-preset = Des règles maison et des Atouts enregistrés
command-start-preset-name = préréglage
command-hand = Afficher ta main ici, rien que pour toi
command-hand-name = main
command-table = Ramener la table en bas du salon
command-table-name = table
command-scores = Voir les scores de la partie, manche par manche
command-scores-name = scores
command-leave = Quitter la table
command-leave-name = quitter
command-kick = Exclure un joueur de la table (hôte ou modérateur)
command-kick-name = exclure
command-kick-player = Qui doit partir
command-kick-player-name = joueur
command-pause = Mettre la partie en pause, 30 jours au plus (hôte ou modérateur)
command-pause-name = pause
command-pause-shelve = Libérer aussi le salon pour une autre table
command-pause-shelve-name = mettre-de-côté
command-resume = Reprendre une partie en pause
command-resume-name = reprendre
command-stop = Arrêter la partie en l’état (hôte ou modérateur)
command-stop-name = arrêter
command-leaderboard = Voir le classement du serveur
command-leaderboard-name = classement
command-leaderboard-by = Le critère de classement
command-leaderboard-by-name = par
command-leaderboard-period = Les parties qui comptent
command-leaderboard-period-name = période
command-stats = Voir le bilan d’un joueur sur ce serveur
command-stats-name = stats
command-stats-player = Le joueur, si ce n’est pas toi
command-stats-player-name = joueur
command-help = Comment jouer
command-help-name = aide
command-settings = Choisir où va ta main, tes rappels et ta langue
command-settings-name = paramètres
command-forget = Effacer tout ce que le bot a enregistré sur toi
command-forget-name = oublier

## Replies

paused-match-here = Une partie est en pause dans ce salon. Ses joueurs peuvent la reprendre, ou tu peux la mettre de côté : elle est alors gardée jusqu’à son expiration, et `/uno reprendre` la ramène.
done-shelved = La partie est mise de côté. `/uno reprendre` la ramène.
done-paused = La partie est en pause. Elle est gardée 30 jours.
done-resumed = La partie reprend.
done-stopped = La table est arrêtée.
done-kicked = Ce joueur n’est plus à la table.
done-rematch = Tu as ta place pour la revanche dans { $channel }.

## Standings

board-title = 🏆 Classement
board-page = Page { $number } sur { $pages }
board-empty = Aucune partie n’a encore compté.
board-unranked = { $name } ne figure pas encore au classement.
board-figure-rating = { NUMBER($count, useGrouping: 0) }
board-figure-wins = { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
}
board-figure-points = { $count } { $count ->
    [0] pt
    [1] pt
   *[other] pts
}
board-played = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
label-by-rating = Cote
label-by-wins = Victoires
label-by-points = Points
label-period-all = Général
label-period-month = Ce mois-ci
label-period-week = Cette semaine
label-previous = Précédent
label-next = Suivant
stats-none = { $name } n’a pas encore de bilan ici. Il commence par une partie classée, jouée jusqu’au bout contre une autre personne.
stats-rating = Cote : **{ NUMBER($rating, useGrouping: 0) }**
stats-matches = Parties gagnées : **{ $wins }** sur { $matches }
stats-rounds = Manches gagnées : **{ $rounds_won }** sur { $rounds }
stats-points = Points : **{ $points }** (meilleure manche : { $best_round })
stats-streak = Série de victoires : **{ $streak }** (record : { $best_streak })
stats-bluffs = Bluffs : **{ $bluffs }**
stats-challenges = Contestations gagnées : **{ $challenges_won }** sur { $challenges }
stats-catches = Contre-UNO : **{ $catches }**

## Settings

settings-title = Tes paramètres
setting-hand = **Où recevoir ta main**
setting-hand-dm = En MP
setting-hand-channel = Dans le salon, en privé
setting-reminders = **Quand te rappeler que c’est à toi**
setting-reminders-at_once = Tout de suite
setting-reminders-usual = Après quelques secondes
setting-reminders-never = Jamais
setting-language = **Ta langue**
setting-language-discord = La même que sur Discord
forget-question =
    ### Effacer tes données ?
    Sur tous les serveurs, tu quittes tes tables, et le bot efface tes résultats, tes cotes, ton bilan contre les ordis, tes paramètres et tes préréglages. Les Atouts que tu as créés restent, sans ton nom. Après une exclusion, la table concernée garde ton identifiant jusqu’à sa fermeture. C’est irréversible.
label-forget = Effacer mes données
done-forgotten = Tes données ont été effacées.
done-not-forgotten = Rien n’a été effacé.

## Help

label-help-playing = Jouer
label-help-cards = Cartes
label-help-commands = Commandes
help-first =
    ## Jouer au Uno
    - `/uno jouer` ouvre une table dans un salon. Tes amis appuient sur **Rejoindre**, et toi sur **Lancer**.
    - `/uno entraînement` lance une manche privée contre un ordi, avec des conseils.
    - `/uno main` affiche tes cartes si tu les perds de vue.
    - `/uno quitter` libère ta place.
    -# Tout se joue avec des boutons. Ci-dessous : les règles, les cartes et d’autres commandes.
help-playing =
    ## Comment jouer
    1. `/uno jouer` ouvre une table. Tes amis appuient sur **Rejoindre**, et l’hôte sur **Lancer**.
    2. Ta main arrive en MP. Sur la table, **Ma main** l’ouvre dans le salon, rien que pour toi.
    3. À ton tour, joue une carte de même couleur, chiffre ou symbole que celle du dessus, ou un Joker. Sinon, appuie sur **Piocher**.
    4. Appuie sur **UNO !** avant de jouer ton avant-dernière carte, ou juste après. Si tu oublies, gare au **Contre-UNO** : tu pioches 2 cartes.
    5. Le premier à poser toutes ses cartes gagne la manche et marque les points des cartes restant aux autres. Le premier à 500 points gagne la partie, sauf si la table choisit une autre durée.
    -# Si ton temps s’écoule deux fois de suite, un ordi joue pour toi jusqu’à ton retour.
help-cards =
    ## Les cartes
    Entre parenthèses : ce que vaut la carte en fin de manche.
    - Les **chiffres** valent le nombre indiqué.
    - **Passe-tour** (20) : le joueur suivant passe son tour.
    - **Sens inverse** (20) : le jeu change de sens.
    - **+2** (20) : le joueur suivant pioche 2 cartes et passe son tour.
    - **Joker** (50) : se pose sur tout, et tu annonces la couleur.
    - **Joker +4** (50) : le joueur suivant pioche 4 cartes et passe son tour. C’est du bluff si tu as une carte de la couleur en cours. Ce joueur peut appuyer sur **Contester** : si tu bluffais, tu pioches les 4 ; sinon, il en pioche 6.
    - **Mélange des mains** (40) : un Joker qui rassemble toutes les mains et les redistribue.
    - **Atouts** (40) : des Jokers dotés de leur propre règle, que le bot applique. Tu peux créer les tiens.
help-commands =
    ## Commandes
    - **Jouer :** `/uno jouer`, `/uno entraînement`, `/uno main`, `/uno quitter`
    - **En cours de partie :** `/uno table`, `/uno scores`, `/uno reprendre`
    - **Pour l’hôte :** `/uno pause`, `/uno arrêter`, `/uno exclure`
    - **Règles maison et Atouts :** `/uno règles`, `/uno atout`
    - **Résultats :** `/uno classement`, `/uno stats`, `/uno historique`
    - **Tes paramètres et tes données :** `/uno paramètres`, `/uno oublier`
    - **Organisation et modération :** `/uno tournoi`, `/uno saison`, `/uno mod`, `/uno serveur`
    -# Tape `/uno`, et Discord te dit à quoi sert chacune.
