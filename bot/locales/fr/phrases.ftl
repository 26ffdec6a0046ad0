### Parts of a Joker's sentences. Every group of players is singular, so a verb has only "tu" and "il".

list-or = { $first } ou { $last }

## Who

who-noun = { $who ->
    [me] tu
   *[next] le joueur suivant
    [previous] le joueur précédent
    [after_you] le joueur après toi
    [before_you] le joueur avant toi
    [chosen] un joueur de ton choix
    [others] chaque autre joueur
    [everyone] chaque joueur
    [fewest] le joueur qui a le moins de cartes (à part toi)
    [most] le joueur qui a le plus de cartes (à part toi)
    [random] un autre joueur tiré au sort
    [same] { who-same }
    [leader] le premier au score{ who-even-you }
    [last] le dernier au score{ who-even-you }
    [holders] chaque joueur ayant { who-holding }{ who-you-too }
    [lackers] chaque joueur sans { who-lacking }{ who-you-too }
    [smallest] quiconque a la plus petite main (même toi, ex æquo compris)
    [largest] quiconque a la plus grosse main (même toi, ex æquo compris)
    [first_holder] le premier joueur ayant { who-holding }
    [first_lacker] le premier joueur sans { who-lacking }
}
# None of these begins with "le", so each can follow "à".
who-same = { $same ->
   *[unknown] quiconque vient d’être visé
    [one] ce joueur
    [several] chacun de ces joueurs
    [tested] chaque joueur vérifié
    [receiver] quiconque devait recevoir ces cartes
    [giver] quiconque devait perdre ces cartes
    [first] quiconque a été cité en premier
}
who-holding = { PHRASE("which-one", cards: "holding") }
who-lacking = { PHRASE("which-bare", cards: "holding") }
who-even-you = { $with_you ->
    [yes] { "" }
   *[no] { " " }(même toi)
}
who-you-too = { $with_you ->
    [yes] { "" }
   *[no] { " " }(toi aussi)
}
who-subject = { CAPITAL(who-noun) }
# After a preposition.
who-object = { $who ->
    [me] toi
   *[other] { who-noun }
}
# The second of two parties.
who-second = { $alike ->
    [yes] { $who ->
        [chosen] un autre joueur de ton choix
        [random] un second joueur tiré au sort
        [others] chacun des autres sauf toi
        [everyone] chacun des autres
       *[other] { who-object }
    }
   *[no] { who-object }
}
# "À" and the second party, with a space before. For "you" it is empty, and who-te goes before the verb.
who-dative = { $who ->
    [me] { "" }
    [next] { " " }au joueur suivant
    [previous] { " " }au joueur précédent
    [after_you] { " " }au joueur après toi
    [before_you] { " " }au joueur avant toi
    [fewest] { " " }au joueur qui a le moins de cartes (à part toi)
    [most] { " " }au joueur qui a le plus de cartes (à part toi)
    [leader] { " " }au premier au score{ who-even-you }
    [last] { " " }au dernier au score{ who-even-you }
    [first_holder] { " " }au premier joueur ayant { who-holding }
    [first_lacker] { " " }au premier joueur sans { who-lacking }
   *[other] { " " }à { who-second }
}
who-te = { $who ->
    [me] te{ " " }
   *[other] { "" }
}
who-in-turn = { $who ->
    [others] { who-noun }, à tour de rôle
    [everyone] { who-noun }, à tour de rôle
    [holders] { who-noun }, à tour de rôle
    [lackers] { who-noun }, à tour de rôle
    [smallest] { who-noun }, à tour de rôle
    [largest] { who-noun }, à tour de rôle
   *[other] { who-object }
}
# The subject after "si".
who-any = { $who ->
    [others] un des autres joueurs
    [everyone] un des joueurs (même toi)
    [same] { $same ->
       *[unknown] un joueur qui vient d’être visé
        [one] ce joueur
        [several] un de ces joueurs
        [tested] un des joueurs vérifiés
        [receiver] un joueur qui devait recevoir ces cartes
        [giver] un joueur qui devait perdre ces cartes
        [first] un joueur cité en premier
    }
   *[other] { who-noun }
}
who-among = { $who ->
    [others] les autres joueurs
    [everyone] tous les joueurs
    [same] ces joueurs
    [holders] les joueurs ayant { who-holding }{ who-you-too }
    [lackers] les joueurs sans { who-lacking }{ who-you-too }
   *[other] { who-object }
}
# The subject and "ne peut pas". A group takes "aucun", since "chaque joueur ne peut pas" means "not all can".
who-cannot = { $who ->
    [everyone] Personne ne peut
    [others] Personne d’autre ne peut
    [holders] Aucun joueur ayant { who-holding } (pas même toi) ne peut
    [lackers] Aucun joueur sans { who-lacking } (pas même toi) ne peut
    [same] { $same ->
        [several] Aucun de ces joueurs ne peut
        [tested] Aucun des joueurs vérifiés ne peut
       *[other] { who-subject } ne peut pas
    }
   *[other] { who-subject } ne { who-can } pas
}
who-ton = { $who ->
    [me] ton
   *[other] son
}
who-ta = { $who ->
    [me] ta
   *[other] sa
}
who-tes = { $who ->
    [me] tes
   *[other] ses
}
who-has = { $who ->
    [me] as
   *[other] a
}
who-is = { $who ->
    [me] es
   *[other] est
}
who-can = { $who ->
    [me] peux
   *[other] peut
}
# The ending of a verb: "tu pioches", "tu prends", "il pioche", "il prend".
who-verb = { $who ->
    [me] s
   *[other] { "" }
}

## Which cards. $cards is a kind, one number, or a list such as "1, 2 ou 3".

which-card = { $cards ->
    [any] carte
    [red] carte rouge
    [yellow] carte jaune
    [green] carte verte
    [blue] carte bleue
    [numbers] carte numérotée
    [actions] carte Action
    [draws] carte de pénalité
    [wilds] carte Joker
    [named_colour] carte de la couleur que tu annonces
    [named_number] carte du chiffre que tu annonces
   *[other] carte numéro { $cards }
}
which-cards = { $cards ->
    [any] cartes
    [red] cartes rouges
    [yellow] cartes jaunes
    [green] cartes vertes
    [blue] cartes bleues
    [numbers] cartes numérotées
    [actions] cartes Action
    [draws] cartes de pénalité
    [wilds] cartes Joker
    [named_colour] cartes de la couleur que tu annonces
    [named_number] cartes du chiffre que tu annonces
   *[other] cartes numéro { $cards }
}
which-one = { $cards ->
    [any] une { which-card }
    [red] une { which-card }
    [yellow] une { which-card }
    [green] une { which-card }
    [blue] une { which-card }
    [numbers] une { which-card }
    [actions] une { which-card }
    [draws] une { which-card }
    [wilds] un Joker
    [named_colour] une { which-card }
    [named_number] une { which-card }
   *[other] un { $cards }
}
# After "sans" or "pas de".
which-bare = { $cards ->
    [one] { $cards }
    [other] { $cards }
    [wilds] Joker
   *[kind] { which-card }
}
which-colour = { PHRASE("which-cards", cards: "colour") }
# After a negation.
effect-banned = { $what ->
   *[red] de cartes rouges
    [yellow] de cartes jaunes
    [green] de cartes vertes
    [blue] de cartes bleues
    [actions] de cartes Action
    [wilds] de Jokers
    [jokers] d’Atouts
    [named_colour] la couleur que tu annonces
}

## How many. $who is the player whose hand it is.

effect-cards = { $amount ->
    [same] le même nombre de cartes
    [die] autant de cartes que l’indique un lancer de dé
    [turned_card] autant de cartes que l’indique le premier chiffre retourné de la pioche
    [one] { $amount } carte
   *[other] { $amount } cartes
}
cards-lost = { $amount ->
    [half] la moitié de { $cards ->
        [any] { who-ta } main
       *[other] { who-tes } { which-cards }
    }
    [all] { $cards ->
        [any] toute { who-ta } main sauf une carte
       *[other] toutes { who-tes } { which-cards }
    }
    [all_but_one] toutes { who-tes } { which-cards } sauf une
    [smallest_hand] assez de { which-cards } pour réduire { who-ta } main à la taille de la plus petite
    [same] le même nombre de { which-cards }
    [die] autant de { which-cards } que l’indique un lancer de dé
    [turned_card] autant de { which-cards } que l’indique le premier chiffre retourné de la pioche
    [one] { $amount } { which-card }
   *[other] { $amount } { which-cards }
}

## Who picks. With all the cards of some kind, there is nothing to pick.

picked-at-random = { $picker ->
    [chance] { $amount ->
        [all] { $cards ->
            [any] { " " }(le hasard décide laquelle reste)
           *[other] { "" }
        }
        [all_but_one] { " " }(le hasard décide laquelle reste)
        [smallest_hand] { " " }(le hasard les choisit)
        [die] { " " }(le hasard les choisit)
        [turned_card] { " " }(le hasard les choisit)
       *[other] { $cards ->
            [named_colour] { " " }(le hasard choisit)
            [named_number] { " " }(le hasard choisit)
           *[other] { " " }au hasard
        }
    }
   *[other] { "" }
}
picked-by = { $amount ->
    [all] { $cards ->
        [any] { picker-sentence }
       *[other] { "" }
    }
   *[other] { picker-sentence }
}
# Here $who is the receiver.
picker-sentence = { $picker ->
    [me] { " " }Tu vois la main et tu choisis.
    [receiver] { $who ->
        [me] { " " }Tu vois la main et tu choisis.
       *[other] { " " }Celui qui reçoit voit la main et choisit.
    }
   *[other] { "" }
}

## How long

how-long = { $lasts ->
    [lap] pendant un tour de table
    [my_turn] jusqu’à ton prochain tour
    [wild] jusqu’au prochain Joker joué
    [colour] jusqu’à ce que la couleur change
    [round] jusqu’à la fin de la manche
    [use] pour une seule pioche
    [1] jusqu’à la fin de { who-ton } prochain tour
   *[other] jusqu’à la fin de { who-tes } { $lasts } prochains tours
}

## What depends on the effects before

effect-on-nobody = Une étape visant « le même joueur » ne fait rien, car aucun joueur n’est visé avant.
note-none-moved = « Le même nombre » vient de l’étape juste avant, et vaut zéro si elle ne déplace ni ne compte rien.
note-refill = Qui n’a plus de cartes en pioche 1.
note-last-card-else = Sauf en jetant ses cartes, personne ne perd sa dernière carte.
