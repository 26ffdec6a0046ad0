choice-players = { $value ->
    [me] toi
   *[next] le joueur suivant
    [previous] le joueur précédent
    [chosen] un joueur de ton choix
    [others] tous les autres
    [everyone] tout le monde
    [fewest] la plus petite main, à part la tienne
    [most] la plus grosse main, à part la tienne
    [random] un autre, au hasard
    [same] le même qu’avant
    [leader] le premier au score
    [last] le dernier au score
    [holders] tous ceux qui ont…
    [lackers] tous ceux qui n’ont pas…
    [smallest] la plus petite main, toi et ex æquo compris
    [largest] la plus grosse main, toi et ex æquo compris
    [first_holder] le premier qui a…
    [first_lacker] le premier qui n’a pas…
}
choice-who = Qui : { choice-players }
choice-if-who = Qui vérifier : { choice-players }
choice-choice-who = Qui choisit : { choice-players }
choice-other = Avec : { choice-players }
choice-giver = Qui donne : { choice-players }
choice-receiver = Qui prend : { choice-players }
choice-kinds = { $value ->
   *[any] n’importe quelle carte
    [red] cartes rouges
    [yellow] cartes jaunes
    [green] cartes vertes
    [blue] cartes bleues
    [named_colour] la couleur annoncée
    [named_number] un chiffre annoncé
    [numbers] cartes numérotées
    [actions] cartes Action
    [draws] cartes de pénalité
    [wilds] Jokers
    [some_numbers] ces chiffres…
}
choice-cards = Quoi : { choice-kinds }
choice-draw-cards = Arrêt sur : { choice-kinds }
choice-holding = Chercher : { choice-kinds }
choice-amount = { $value ->
    [named_colour] La couleur que tu annonces
    [largest_hand] Jusqu’à égaler la plus grosse main
    [smallest_hand] Jusqu’à égaler la plus petite main
    [half] La moitié de la main
    [wilds] Tous les Jokers
    [all] Toutes
    [all_but_one] Toutes sauf une
    [same] Le même nombre qu’à l’effet précédent
    [die] Un lancer de dé
    [turned_card] Le chiffre d’une carte retournée
    [until] Jusqu’à une certaine carte…
    [one] { $value } carte
   *[other] { $value } cartes
}
choice-draw-amount = { $value ->
    [named_colour] Jusqu’à la couleur annoncée
    [all] Autant que dans sa main
   *[other] { choice-amount }
}
choice-extra_draws-amount = { $value ->
    [one] { $value } carte de plus
   *[other] { $value } cartes de plus
}
choice-picker = Choix : { $value ->
   *[owner] celui qui les a
    [receiver] celui qui reçoit, en voyant la main
    [me] toi, en voyant la main
    [chance] le hasard
}
choice-turns = { $value ->
    [1] Passe 1 tour
   *[other] Passe { $value } tours
}
choice-direction = { $value ->
   *[left] Vers la gauche
    [right] Vers la droite
}
choice-part = { $value ->
    [whole] Toute la main
    [half] La moitié de la main
    [one] { $value } carte
   *[other] { $value } cartes
}
choice-sizes = { $value ->
   *[even] À parts égales
    [same] Autant de cartes qu’avant
}
choice-to = { $value ->
   *[me] Visible par toi
    [table] Visible par toute la table
}
choice-what = Pas { $value ->
   *[red] de cartes rouges
    [yellow] de cartes jaunes
    [green] de cartes vertes
    [blue] de cartes bleues
    [actions] de cartes Action
    [wilds] de Jokers
    [jokers] d’Atouts
    [named_colour] la couleur annoncée
}
choice-forfeit = { $value ->
    [0] Sans amende
    [1] Amende : 1 carte
   *[other] Amende : { $value } cartes
}
choice-depth = { $value ->
    [1] La dernière carte jouée
   *[other] Une des { $value } dernières cartes jouées
}
choice-factor = Points × { $value }
choice-colour = Couleur : { $value ->
   *[named_colour] celle que tu annonces
    [red] rouge
    [yellow] jaune
    [green] vert
    [blue] bleu
}
choice-lasts = { $value ->
    [usual] Son prochain tour, ou un tour de table pour tous
    [lap] Pendant un tour de table
    [my_turn] Jusqu’à ton prochain tour
    [wild] Jusqu’au prochain Joker
    [colour] Jusqu’au changement de couleur
    [round] Jusqu’à la fin de la manche
    [use] Une fois
   *[other] Pendant { $value } de ses tours
}
choice-due = { $value ->
    [1] À son prochain tour
   *[other] Dans { $value } de ses tours
}
choice-test = { $value ->
   *[holds] S’il a…
    [lacks] S’il n’a pas…
    [at_most] Si sa main compte au plus…
    [at_least] Si sa main compte au moins…
    [players_at_most] Si le nombre de joueurs est au plus…
    [players_at_least] Si le nombre de joueurs est au moins…
}
choice-size = Combien : { $value }
choice-does = { $value ->
   *[cancel] Annuler la pénalité
    [return] Renvoyer la pénalité
    [pass] La refiler au suivant
    [send] L’envoyer à qui tu veux
}
choice-adds = { $value ->
    [0] Ne rien ajouter
    [double] La doubler
    [1] Ajouter 1 carte
   *[other] Ajouter { $value } cartes
}
