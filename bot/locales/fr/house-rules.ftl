### House rules and styles.

rule-line = { $label } : { $hint }
rule-stacking-label = { $value ->
    [off] Pas de cumul
   *[same] Cumul
    [upward] Cumul croissant
    [mixed] Cumul mixte
}
rule-stacking-hint = { $value ->
    [off] On ne répond pas à une carte de pénalité par une autre
   *[same] Pose un +2 sur un +2, ou un +4 sur un +4, et fais suivre le total
    [upward] Pose un +2 ou un +4 sur un +2, ou un +4 sur un +4, et fais suivre le total
    [mixed] Fais suivre avec la même pénalité, un +4 sur un +2, ou un +2 de la couleur annoncée sur un +4
}
rule-seven-zero-label = Règle du 7-0
rule-seven-zero-hint = Un 7 échange ta main avec celle de ton choix, et un 0 fait tourner toutes les mains
rule-jump-in-label = Interception
rule-jump-in-hint = Pose une carte identique à celle du dessus, même hors de ton tour
rule-draw-until-playable-label = Piocher jusqu’à pouvoir jouer
rule-draw-until-playable-hint = Tu pioches jusqu’à tirer une carte jouable
rule-forced-play-label = Obligation de jouer
rule-forced-play-hint = Interdit de piocher ou de passer avec une carte jouable. Bluff et cumul restent facultatifs
rule-no-bluff-label = +4 sans bluff
rule-no-bluff-hint = Pas de Joker +4 tant que tu as la couleur en cours, donc personne ne conteste
rule-uno-call-label = Sans dire UNO
rule-uno-call-hint = Personne ne dit UNO, et il n’y a pas de Contre-UNO
rule-scoring-label = { $value ->
    [winner] Le gagnant marque les points
   *[lowest] Le plus petit score gagne
    [knockout] Par élimination
}
rule-scoring-hint = { $value ->
    [winner] Qui gagne une manche marque les points des cartes restant aux autres
   *[lowest] Tu marques les points des cartes qui te restent en main
    [knockout] Tes cartes restantes comptent contre toi. L’objectif atteint, tu sors ; le dernier en lice gagne
}
rule-partners-label = En équipes
rule-partners-hint = Quatre joueurs en deux équipes, les partenaires face à face
rule-hand-size-label = Mains de { $value } cartes
rule-hand-size-hint = Chaque joueur reçoit { $value } cartes
rule-reverse-returns-label = Le Sens inverse renvoie la pénalité
rule-reverse-returns-hint = Un Sens inverse jouable répond à une carte de pénalité et renvoie le total
rule-skip-passes-label = Le Passe-tour refile la pénalité
rule-skip-passes-hint = Un Passe-tour jouable répond à une carte de pénalité et refile le total au joueur suivant
rule-penalty-keeps-turn-label = Jouer après une pénalité
rule-penalty-keeps-turn-hint = Qui pioche pour une carte de pénalité joue quand même son tour
rule-seven-swaps-label = Seul le 7 échange les mains
rule-seven-swaps-hint = Un 7 échange ta main avec celle de ton choix. Un 0 ne fait rien
rule-zero-rotates-label = Seul le 0 fait tourner les mains
rule-zero-rotates-hint = Un 0 fait tourner toutes les mains dans le sens du jeu. Un 7 ne fait rien
rule-runs-label = Rafales d’un même chiffre
rule-runs-hint = Après un chiffre, tu peux enchaîner tes autres cartes du même chiffre
rule-open-on-number-label = Commencer par un chiffre
rule-open-on-number-hint = La première carte d’une manche est toujours un chiffre
rule-draw-ends-turn-label = Piocher termine le tour
rule-draw-ends-turn-hint = Tu ne peux pas jouer la carte que tu viens de piocher
rule-free-draw-four-label = +4 à tout moment
rule-free-draw-four-hint = Le Joker +4 est permis quelle que soit ta main, et personne ne conteste
rule-catch-draws-label = Contre-UNO à { rule-cards }
rule-catch-draws-hint = Qui se fait prendre sans avoir dit UNO pioche { rule-cards }
rule-cards = { $value ->
    [one] { $value } carte
   *[other] { $value } cartes
}
rule-finish-label = { $value ->
    [any] Finir sur n’importe quelle carte
    [no_wild] Ne pas finir sur un Joker
   *[number] Finir sur un chiffre
}
rule-finish-hint = { $value ->
    [any] N’importe quelle carte peut être ta dernière
    [no_wild] Ta dernière carte ne peut pas être un Joker
   *[number] Ta dernière carte doit être un chiffre
}
rule-play-on-label = Jouer jusqu’au dernier
rule-play-on-hint = Quand quelqu’un a fini, les autres continuent jusqu’à ce qu’il n’en reste qu’un
rule-mercy-label = { $value ->
    [0] Main sans limite
   *[other] Sortie à { $value } cartes
}
rule-mercy-hint = { $value ->
    [0] Une main peut grossir sans fin
   *[other] À { $value } cartes, tu sors de la manche
}
rule-draw-four-label = +4 contestable
rule-draw-four-hint = Tu peux bluffer avec un Joker +4, et le joueur suivant peut contester
rule-sevens-label = 7 et 0 ordinaires
rule-sevens-hint = Le 7 et le 0 sont des chiffres comme les autres
rule-deck-label = { $value ->
   *[classic] Paquet classique
    [no_mercy] Paquet No Mercy
    [flip] Paquet Flip
}
rule-deck-hint = { $value ->
   *[classic] Les cartes habituelles, avec Joker, Joker +4 et Mélange des mains
    [no_mercy] 168 cartes, avec +6, +10, Tout défausser, Tous passent et Roulette
    [flip] 112 cartes à deux faces, avec Flip, +5, Tous passent et Pioche couleur
}
rule-stacking-no_mercy-label = Cumul égal ou supérieur
rule-stacking-no_mercy-hint = Réponds à une carte de pénalité par une autre au moins aussi forte, de n’importe quelle couleur
rule-deck-brings = Inclus avec ce paquet : { $rules }
rule-turned-off = ⚠️ La règle **{ $off }** a été désactivée : elle est incompatible avec **{ $on }**.
rule-target = { $value ->
    [0] Une manche
   *[other] Partie en { NUMBER($value, useGrouping: 0) } points
}
timer-off = Tours sans chrono
timer-seconds = { $count } secondes par tour
timer-minutes = { $count ->
    [1] 1 minute par tour
   *[other] { $count } minutes par tour
}
timer-hours = { $count ->
    [1] 1 heure par tour
   *[other] { $count } heures par tour
}

## Styles, which are named sets of rules

style-official = Officiel
style-official-means = Le paquet classique, comme sur la notice, sans règle maison
style-family = Famille
style-family-means = Cumul +2 sur +2 et +4 sur +4. Le +4 est toujours permis, et on commence par un chiffre
style-party = Fiesta
style-party-means = Cumul des pénalités, interceptions, et échange de mains sur un 7 ou un 0
style-chaos = Chaos
style-chaos-means = Fiesta, avec rafales, pioche jusqu’à pouvoir jouer, et esquive par Passe-tour ou Sens inverse
style-no_mercy = No Mercy
style-no_mercy-means = Un paquet sans pitié, avec +6 et +10. À 25 cartes, tu sors de la manche
style-custom = Sur mesure
style-menu = Partir d’un style…
