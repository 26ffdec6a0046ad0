### /uno help.

## Commands

command-help = Comment jouer
command-help-name = aide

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
    2. Personne d’autre ne voit ta main. **Ma main**, sur la table, l’ouvre.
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
    - **Résultats :** `/uno classement`, `/uno stats`, `/uno historique`, `/uno tournoi`
    - **Tes paramètres et tes données :** `/uno paramètres`, `/uno oublier`
    - **Organisation et modération, sur les serveurs qui ont le bot :** `/uno-event`, `/uno-mod`, `/uno-admin`
    -# Tape `/uno`, et Discord te dit à quoi sert chacune.
label-help-no_mercy = No Mercy
help-no_mercy =
    ## Les cartes No Mercy
    Les chiffres, **Passe-tour**, **Sens inverse** et **+2** se jouent comme en Classique, mais un **7** échange ta main avec celle de ton choix et un **0** fait tourner toutes les mains.
    - **+4** (20) : une carte de couleur. Le joueur suivant pioche 4 cartes et passe son tour.
    - **Tout défausser** (20) : tes autres cartes de cette couleur partent avec.
    - **Tous passent** (20) : tu rejoues.
    - **Joker Sens inverse +4** (50) : le jeu change de sens, et le +4 vise le joueur suivant. À deux, c’est toi qu’il vise.
    - **Joker +6** et **Joker +10** (50) : le joueur suivant pioche 6 ou 10 cartes et passe son tour.
    - **Roulette** (50) : un Joker. Le joueur suivant annonce une couleur, pioche face visible jusqu’à la tirer, et passe son tour.

    Réponds à une carte de pénalité par une autre au moins aussi forte. On ne conteste pas. Si tu peux jouer, tu dois jouer ; sinon, pioche jusqu’à le pouvoir. À 25 cartes, tu sors de la manche, sauf si la table a fixé une autre limite.

## Help at a table

help-here-title = Comment jouer à cette table
help-here-hand = Rejoins la table : ta main arrive en MP ou dans le salon au début de la partie, selon `/uno paramètres`. Sur la table, **Ma main** l’ouvre ici.
help-here-practice = C’est un entraînement : personne d’autre ne le voit, et **Conseil** te suggère un coup. Pars quand tu veux : `/uno entraînement` le retrouve pendant 30 jours.
help-here-turn = À ton tour, joue une carte de même couleur, chiffre ou symbole que celle du dessus, ou un Joker. Sinon, appuie sur **Piocher**.
help-here-call = Appuie sur **UNO !** avant de jouer ton avant-dernière carte, ou juste après. Sinon, un Contre-UNO te fait piocher { so-many-cards }.
help-here-goal-round = Il n’y a qu’une manche. Le premier à poser toutes ses cartes gagne.
help-here-goal-last = Cette manche est la dernière, quels que soient les scores. Le total le plus { $best ->
    [lowest] bas
   *[other] haut
} l’emporte ensuite.
help-here-goal-target = Qui gagne une manche marque les points des cartes restant aux autres. Le premier à { NUMBER($target, useGrouping: 0) } points l’emporte.
help-here-goal-lowest = Les cartes qui te restent comptent contre toi. Quand quelqu’un atteint { NUMBER($target, useGrouping: 0) } points, le plus petit total gagne.
help-here-goal-knockout = Les cartes qui te restent comptent contre toi. À { NUMBER($target, useGrouping: 0) } points, tu sors de la partie, et le dernier en lice gagne.
help-here-match-clock = Après { $count } min, la manche en cours est la dernière.
help-here-round-clock = Une manche s’arrête au bout de { $count } min.
help-here-rules = Règles maison, qui priment sur ce qui précède
help-here-timer = { $timer }. Si ton temps s’écoule deux fois de suite, un ordi joue pour toi jusqu’à ton retour.
help-contact = Pour signaler un problème : { $contact }
