command-start-deck = Les cartes avec lesquelles jouer
command-start-deck-name = paquet
label-deck-classic = Classique
label-deck-no_mercy = No Mercy

label-section-playing = Jeu
label-section-answering = Pénalités
label-section-drawing = Pioche
label-section-ending = Fin
label-section-match = Paquet et temps

table-rules-title = Les règles de cette table
table-rules-deck = Les règles propres au paquet
table-rules-come-first = En cas de différence, les règles de cette table priment.
label-close = Fermer

label-help-no_mercy = No Mercy
help-no_mercy =
    ## Les cartes No Mercy
    Les chiffres, **Passe-tour**, **Sens inverse** et **+2** se jouent comme en Classique, mais un **7** échange ta main avec celle de ton choix et un **0** fait tourner toutes les mains.
    - **+4** (20) : une carte de couleur. Le joueur suivant pioche 4 cartes et passe son tour.
    - **Tout défausser** (20) : tes autres cartes de cette couleur partent avec.
    - **Tous passent** (20) : tu rejoues.
    - **Joker Sens inverse +4** (50) : le jeu change de sens, et le +4 vise le joueur suivant. À deux, c’est toi qu’il vise.
    - **Joker +6** et **Joker +10** (50) : le joueur suivant pioche 6 ou 10 cartes et passe son tour.
    - **Roulette des couleurs** (50) : le joueur suivant annonce une couleur, pioche face visible jusqu’à la tirer, et passe son tour.

    Réponds à une carte de pénalité par une autre au moins aussi forte. On ne conteste pas. Si tu peux jouer, tu dois jouer ; sinon, pioche jusqu’à le pouvoir. À 25 cartes, tu sors de la manche, sauf si la table a fixé une autre limite.
