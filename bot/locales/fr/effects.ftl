### What Special Jokers do. "Tu" is whoever plays the card. The parts of these sentences are in phrases.ftl.

effect-none = Un simple Joker.

effect-draw = { $amount ->
    [one] { draw-counted }
    [other] { draw-counted }
   *[kind] { draw-sentence }
}
draw-counted = { $who ->
    [others] Tous les autres piochent { effect-cards }.
   *[other] { draw-sentence }
}
draw-sentence = { who-subject } pioche{ who-verb } { $amount ->
    [named_colour] jusqu’à tirer la couleur que tu annonces
    [until] jusqu’à tirer { which-one }
    [largest_hand] jusqu’à égaler la plus grosse main
    [all] autant de cartes { $who ->
        [me] que tu en as
       *[other] qu’il en a
    }
    [half] l’équivalent de la moitié de { who-ta } main
   *[other] { effect-cards }
}.
effect-draw-label = Piocher
effect-draw-hint = Quelqu’un pioche des cartes

effect-skip = { $turns ->
    [1] { $who ->
        [others] Tous les autres passent leur tour : tu rejoues.
        [everyone] Tout le monde passe son tour : tu rejoues.
        [me] Tu passes ton prochain tour.
       *[other] { who-subject } passe son tour.
    }
   *[other] { $who ->
        [others] Tous les autres passent { $turns } tours : tu rejoues { $turns } fois.
        [everyone] Tout le monde sauf toi passe { $turns } tours : tu rejoues { $turns } fois.
        [me] Tu passes tes { $turns } prochains tours.
       *[other] { who-subject } passe ses { $turns } prochains tours.
    }
}
effect-skip-label = Passer un tour
effect-skip-hint = Quelqu’un passe son tour, ou tu rejoues

effect-reverse = Le jeu change de sens.
effect-reverse-label = Inverser
effect-reverse-hint = Le jeu repart dans l’autre sens

effect-discard = { who-subject } { $refilled ->
    [yes] jette{ who-verb } { $cards ->
        [any] toute { who-ta } main
       *[other] { cards-lost }
    }.
   *[no] défausse{ who-verb } { $amount ->
        [named_colour] toutes { who-tes } cartes de la couleur que tu annonces.
        [wilds] tous { who-tes } Jokers.
       *[other] { cards-lost }{ picked-at-random }.{ $who ->
            [me] { "" }
           *[other] { picked-by }
        }
    }
}
effect-discard-label = Défausser
effect-discard-hint = Quelqu’un se débarrasse de cartes, mais jamais de sa dernière

effect-give = { $shared ->
    [yes] { give-shared }
   *[no] { give-giver } { who-te }donne{ PHRASE("who-verb", who: "giver") }{ $amount ->
        [one] { give-counted }
        [other] { give-counted }
        [same] { give-counted }
        [half] { give-counted }
       *[share] { who-dative } { give-cards }
    }.{ picked-by }
}
give-giver = { PHRASE("who-subject", who: "giver") }
give-cards = { PHRASE("cards-lost", who: "giver") }{ picked-at-random }
# The receiver comes first where "que tu annonces au joueur suivant" would be misread.
give-counted = { $cards ->
    [named_colour] { who-dative } { give-cards }
    [named_number] { who-dative } { give-cards }
   *[other] { " " }{ give-cards }{ who-dative }
}
give-shared = { give-giver } partage{ PHRASE("who-verb", who: "giver") } entre { who-among } { give-cards }.
effect-give-label = Donner
effect-give-hint = Tu choisis des cartes et tu les donnes

effect-take = { $shared ->
    [yes] { PHRASE("give-shared", giver: "who", who: "receiver") }
   *[no] { PHRASE("who-subject", who: "receiver") } { who-te }prend{ PHRASE("who-verb", who: "receiver") }{ $amount ->
        [one] { take-counted }
        [other] { take-counted }
        [same] { take-counted }
       *[share] { who-dative } { take-cards }
    }.{ $picker ->
        [owner] { $who ->
            [me] { " " }C’est toi qui choisis.
           *[other] { " " }Celui qui perd les cartes les choisit.
        }
       *[other] { PHRASE("picked-by", who: "receiver") }
    }
}
take-cards = { cards-lost }{ picked-at-random }
take-counted = { $cards ->
    [named_colour] { who-dative } { take-cards }
    [named_number] { who-dative } { take-cards }
   *[other] { " " }{ take-cards }{ who-dative }
}
effect-take-label = Prendre
effect-take-hint = Tu prends des cartes dans une autre main, sans les voir

effect-swap = { $alike ->
    [yes] { $who ->
        [me] { effect-swap-nobody }
        [next] { effect-swap-nobody }
        [previous] { effect-swap-nobody }
        [fewest] { effect-swap-nobody }
        [most] { effect-swap-nobody }
        [random] Deux autres joueurs tirés au sort échangent leurs mains.
       *[other] { effect-swap-hands }
    }
   *[no] { effect-swap-hands }
}
effect-swap-nobody = { who-subject } garde{ who-verb } { who-ta } main : il n’y a pas d’échange.
effect-swap-hands = { who-subject } échange{ who-verb } { who-ta } main avec { PHRASE("who-in-turn", who: "other") }.
effect-swap-label = Échanger les mains
effect-swap-hint = Deux joueurs échangent toutes leurs cartes

effect-pass = Chaque joueur passe { $part ->
    [whole] sa main
    [half] la moitié de sa main
    [one] { $part } carte
   *[other] { $part } cartes
} à son voisin de { $direction ->
   *[left] gauche
    [right] droite
}.
effect-pass-label = Faire tourner les mains
effect-pass-hint = Chaque main, ou sa moitié, passe au voisin

effect-redeal = Toutes les mains sont mélangées, puis redistribuées { $sizes ->
   *[even] à parts égales
    [same] pour que chacun ait autant de cartes qu’avant
}.
effect-redeal-label = Redistribuer
effect-redeal-hint = Toutes les mains sont mélangées, puis redistribuées

effect-reveal = { $to ->
   *[me] { $who ->
        [me] Tu regardes ta propre main.
       *[other] { who-subject } te montre sa main.
    }
    [table] { who-subject } montre{ who-verb } { who-ta } main à toute la table.
}
effect-reveal-label = Montrer une main
effect-reveal-hint = Une main est montrée, à toi ou à tout le monde

effect-ban = { $lasts ->
    [usual] { $who ->
        [everyone] Personne ne peut jouer { effect-banned } pendant un tour de table.
       *[other] { who-cannot } jouer { effect-banned } à { who-ton } prochain tour.
    }
   *[other] { who-cannot } jouer { effect-banned } { how-long }, à moins de n’avoir rien d’autre.
}
effect-ban-label = Interdire
effect-ban-hint = Certaines cartes sont interdites pour un temps

effect-shield = La prochaine pénalité contre toi est annulée.
effect-shield-label = Bouclier
effect-shield-hint = Tu es à l’abri de la prochaine carte de pénalité

effect-copy = La dernière carte Action jouée s’applique de nouveau.
effect-copy-label = Copier
effect-copy-hint = Répète la dernière carte Action

effect-reseat = Tout le monde change de place au hasard.
effect-reseat-label = Changer de place
effect-reseat-hint = L’ordre des joueurs est mélangé

effect-dare = Gage pour { who-object } : { $text }{ $forfeit ->
    [0] .
    [1] , ou 1 carte à piocher.
   *[other] , ou { $forfeit } cartes à piocher.
}
effect-dare-label = Gage
effect-dare-hint = On le fait ou on pioche. La table vote pour dire qui a raté

effect-recall = Tu récupères { $depth ->
    [1] la carte jouée avant celle-ci, sauf si c’est un Atout
   *[other] une des { $depth } cartes jouées avant celle-ci, mais pas un Atout
}.
effect-recall-label = Récupérer
effect-recall-hint = Tu reprends une carte récente dans la défausse

effect-again = Pour finir ton tour, tu peux poser une autre { which-card }, si elle est jouable.
effect-again-label = Une carte de plus
effect-again-hint = Tu peux jouer aussitôt une autre carte

effect-skip_ahead = On passe directement{ $who ->
    [me] { " " }à toi
   *[other] { who-dative }
} : ceux d’avant passent leur tour.
effect-skip_ahead-label = Passer directement à…
effect-skip_ahead-hint = Tu décides qui joue ensuite

effect-multiply = Les points de cette manche { $factor ->
    [2] comptent double
    [3] comptent triple
   *[other] sont multipliés par { $factor }
}, sauf si cela dépasse ×10 en tout.
effect-multiply-label = Multiplier les points
effect-multiply-hint = Cette manche compte double, ou plus

## Lasting rules

effect-face_up = { who-subject } joue{ who-verb } à découvert { how-long }.
effect-face_up-label = Jeu à découvert
effect-face_up-hint = Une main reste visible pour un temps

effect-only_colour = { who-subject } ne { who-can } jouer que des { which-colour }, sur n’importe quelle carte, et aucun Joker, { how-long }.
effect-only_colour-label = Une seule couleur
effect-only_colour-hint = Aucune autre carte n’est jouable pour un temps

effect-wild_colour = { who-subject } { who-can } jouer des { which-colour } sur n’importe quelle carte { how-long }.
effect-wild_colour-label = Couleur passe-partout
effect-wild_colour-hint = Une couleur se pose sur tout pour un temps

effect-safe = { $lasts ->
    [use] { $who ->
        [everyone] La prochaine fois qu’une carte doit faire piocher quelqu’un, il ne pioche pas.
       *[other] { who-subject } { who-is } à l’abri la prochaine fois qu’une carte doit { safe-object } faire piocher.
    }
   *[other] { CAPITAL(how-long) }, { who-noun } { who-is } à l’abri des cartes qui font piocher.
}
safe-object = { $who ->
    [me] te
   *[other] le
}
effect-safe-label = À l’abri
effect-safe-hint = Pour un temps, aucune carte ne fait piocher ce joueur

effect-linked = { who-subject } pioche{ who-verb } en tandem avec { PHRASE("who-second", who: "other") } { how-long } : quand l’un pioche, l’autre pioche autant.
effect-linked-label = Pioche en tandem
effect-linked-hint = Quand l’un des deux joueurs pioche, l’autre aussi

effect-extra_draws = { $lasts ->
    [use] { $who ->
        [everyone] Le prochain joueur à piocher prend { extra-cards }.
       *[other] { who-subject } prend{ who-verb } { extra-cards } la prochaine fois { extra-when }.
    }
   *[other] { who-subject } prend{ who-verb } { extra-cards } chaque fois { extra-when }, { how-long }.
}
extra-cards = { $amount ->
    [one] { $amount } carte de plus
   *[other] { $amount } cartes de plus
}
extra-when = { $who ->
    [me] que tu pioches
   *[other] qu’il pioche
}
effect-extra_draws-label = Pioche alourdie
effect-extra_draws-hint = Qui pioche prend des cartes en plus

effect-debt = { $due ->
    [1] Au début de { who-ton } prochain tour
   *[other] Dans { $due } de { who-tes } tours, avant de jouer
}, { who-noun } pioche{ who-verb } { effect-cards }.
effect-debt-label = Piocher plus tard
effect-debt-hint = Quelqu’un piochera dans quelques tours

effect-written = Règle pour { who-object } { how-long } : { $text }. L’enfreindre coûte { PHRASE("effect-cards", amount: "forfeit") }, si la table le confirme par un vote.
effect-written-label = Ta propre règle
effect-written-hint = Par exemple « interdit de parler ». Les joueurs dénoncent qui l’enfreint

## Branches

effect-if = Si { $test ->
   *[holds] { who-any } { who-has } { which-one }
    [lacks] { who-any } n’{ who-has } pas de { which-bare }
    [at_most] { who-any } { who-has } au plus { if-size }
    [at_least] { who-any } { who-has } au moins { if-size }
    [players_at_most] la manche compte au plus { if-players }
    [players_at_least] la manche compte au moins { if-players }
} :
if-size = { PHRASE("effect-cards", amount: "size") }
if-players = { $size ->
    [one] { $size } joueur
   *[other] { $size } joueurs
}
effect-if-label = Si…
effect-if-hint = Une chose se passe si la condition est remplie, une autre sinon

effect-chance = { $ways ->
    [2] On tire à pile ou face.
   *[other] On fait tourner une roue numérotée de 1 à { $ways }.
}
effect-chance-label = Pièce ou roue
effect-chance-hint = Le hasard décide de ce qui se passe

effect-choice = { who-subject } { $who ->
    [me] choisis
   *[other] choisit
} une de ces options.
effect-choice-label = Un choix
effect-choice-hint = Un joueur choisit ce qui se passe

way-start = { $branch ->
    [if] { $way ->
        [1] { "" }
       *[other] Sinon :
    }
    [chance] { $ways ->
        [2] { $way ->
            [1] Pile :
           *[other] Face :
        }
       *[other] ({ $way })
    }
   *[choice] ({ $way })
}
way-empty = Il ne se passe rien.
branch-after = Puis, dans tous les cas :

## The answer to a draw card

effect-answer = Tu peux jouer cet Atout contre une carte de pénalité qui te vise, seulement pour { $does ->
   *[cancel] annuler la pénalité
    [return] renvoyer la pénalité à l’expéditeur
    [pass] refiler la pénalité au joueur suivant
    [send] envoyer la pénalité à un joueur de ton choix
}{ $adds ->
    [0] { "" }
    [double] , doublée
    [1] , avec 1 carte de plus
   *[other] , avec { $adds } cartes de plus
}.
effect-answer-label = Riposter à une pénalité
effect-answer-hint = Se joue aussi contre un +2 ou un +4

## Small print

note-tie = En cas d’égalité, on retient le premier joueur après toi.
note-you-last = Les mains sont vérifiées dans l’ordre, la tienne en dernier.
note-one-player = S’il s’agit du même joueur, cette étape ne fait rien.
note-first-receiver = Si celui qui reçoit choisit et qu’ils sont plusieurs, seul le premier reçoit des cartes.
note-half = La moitié est arrondie vers le bas.
note-that-many = « Le même nombre » est celui de chaque joueur, ou le total pour qui n’était pas concerné.
note-last-card = Personne ne perd sa dernière carte.
