### Parts of a Joker's sentences. They see the variables of the message that uses them.
###
### PHRASE("who-noun", who: "giver") is `who-noun` with $giver in the place of $who.
### CAPITAL(...) begins with a capital letter.

list-or = { $first } or { $last }

## Who. $holding is the cards that are looked for, and $with_you is yes if the effect's other party is you.

who-noun = { $who ->
    [me] you
   *[next] the next player
    [previous] the previous player
    [after_you] the player after you
    [before_you] the player before you
    [chosen] a player you choose
    [others] everyone else
    [everyone] everyone
    [fewest] whoever else has the fewest cards
    [most] whoever else has the most cards
    [random] another player at random
    [same] { who-same }
    [leader] the leader on points{ who-even-you }
    [last] whoever is last on points{ who-even-you }
    [holders] everyone who holds { who-holding }{ who-you-too }
    [lackers] everyone without { who-holding }{ who-you-too }
    [smallest] whoever has the smallest hand (even you, and all who tie)
    [largest] whoever has the largest hand (even you, and all who tie)
    [first_holder] the first player who holds { who-holding }
    [first_lacker] the first player without { who-holding }
}
who-same = { $same ->
   *[unknown] whoever was last affected
    [one] that player
    [several] each of those players
    [tested] each player who was checked
    [receiver] whoever was to get those cards
    [giver] whoever was to lose those cards
    [first] whoever was named first
}
who-holding = { PHRASE("which-one", cards: "holding") }
who-even-you = { $with_you ->
    [yes] { "" }
   *[no] { " " }(even you)
}
who-you-too = { $with_you ->
    [yes] { "" }
   *[no] { " " }(you too)
}
who-subject = { $who ->
    [random] A random other player
   *[other] { CAPITAL(who-noun) }
}
who-object = { $who ->
    [others] each other player
    [random] a random other player
   *[other] { who-noun }
}
# The second of two parties. $alike is yes if both are described in the same way.
who-second = { $alike ->
    [yes] { $who ->
        [chosen] another player you choose
        [random] a second random player
        [others] each of the others but you
        [everyone] each of the others
       *[other] { who-object }
    }
   *[no] { who-object }
}
who-in-turn = { $who ->
    [others] { who-noun } in turn
    [everyone] { who-noun } in turn
    [holders] { who-noun } in turn
    [lackers] { who-noun } in turn
    [smallest] { who-noun } in turn
    [largest] { who-noun } in turn
   *[other] { who-object }
}
who-any = { $who ->
    [others] anyone else
    [everyone] anyone (even you)
    [same] { $same ->
        [several] any of those players
       *[other] { who-same }
    }
   *[other] { who-object }
}
who-possessive = { $who ->
    [me] your
   *[other] their
}
who-they = { $who ->
    [me] you
   *[other] they
}
who-them = { $who ->
    [me] you
   *[other] them
}
who-is = { $who ->
    [me] are
   *[other] is
}
# The ending of an English verb: "you draw", "everyone draws".
who-verb = { $who ->
    [me] { "" }
   *[other] s
}

## Which cards. $cards is a kind, one number, or a list such as "1, 2 or 3".

which-before = { $cards ->
    [red] red{ " " }
    [yellow] yellow{ " " }
    [green] green{ " " }
    [blue] blue{ " " }
    [numbers] number{ " " }
    [actions] action{ " " }
    [draws] draw{ " " }
    [wilds] wild{ " " }
   *[other] { "" }
}
which-after = { $cards ->
    [any] { "" }
    [red] { "" }
    [yellow] { "" }
    [green] { "" }
    [blue] { "" }
    [numbers] { "" }
    [actions] { "" }
    [draws] { "" }
    [wilds] { "" }
    [named_colour] { " " }of the colour you name
    [named_number] { " " }of the number you name
   *[other] { " " }numbered { $cards }
}
which-card = { which-before }card{ which-after }
which-cards = { which-before }cards{ which-after }
which-one = { $cards ->
    [8] an 8
    [one] a { $cards }
    [other] a { $cards }
    [actions] an { which-card }
   *[kind] a { which-card }
}
which-colour = { PHRASE("which-cards", cards: "colour") }
effect-banned = { $what ->
   *[red] red cards
    [yellow] yellow cards
    [green] green cards
    [blue] blue cards
    [actions] action cards
    [wilds] wild cards
    [jokers] Special Jokers
    [named_colour] the colour you name
}

## How many. $who is the player whose hand it is.

effect-cards = { $amount ->
    [same] that many cards
    [die] as many cards as a rolled die shows
    [turned_card] as many cards as the first number turned up from the draw pile
    [one] 1 card
   *[other] { $amount } cards
}
cards-lost = { $amount ->
    [half] half { who-possessive } { $cards ->
        [any] hand
       *[other] { which-cards }
    }
    [all] { $cards ->
        [any] { who-possessive } whole hand except one card
       *[other] all { who-possessive } { which-cards }
    }
    [all_but_one] all but one of { who-possessive } { which-cards }
    [smallest_hand] enough { which-cards } to make { who-possessive } hand as small as the smallest
    [same] that many { which-cards }
    [die] as many { which-cards } as a rolled die shows
    [turned_card] as many { which-cards } as the first number turned up from the draw pile
    [one] 1 { which-card }
   *[other] { $amount } { which-cards }
}

## Who picks. With all the cards of some kind, there is nothing to pick.

picked-at-random = { $picker ->
    [chance] { $amount ->
        [all] { $cards ->
            [any] { " " }(chance decides which stays)
           *[other] { "" }
        }
        [all_but_one] { " " }(chance decides which stays)
        [half] { " " }at random
        [smallest_hand] { " " }(picked at random)
        [die] { " " }(picked at random)
        [turned_card] { " " }(picked at random)
       *[other] { " " }at random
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
    [me] { " " }You see the hand and pick.
    [receiver] { $who ->
        [me] { " " }You see the hand and pick.
       *[other] { " " }The receiver sees the hand and picks.
    }
   *[other] { "" }
}

## How long

how-long = { $lasts ->
    [lap] for one lap
    [my_turn] until your next turn
    [wild] until the next wild card is played
    [colour] until the colour changes
    [round] for the rest of the round
    [use] for one draw
    [one] until the end of { who-possessive } next turn
   *[other] until { who-they } have had { $lasts } more turns
}

## What depends on the effects before

effect-on-nobody = A step for “the same player” does nothing, as no player comes before it.
note-none-moved = “That many” comes from the step just before, and is none if that moves or counts nothing.
note-refill = An empty hand draws 1 card.
note-last-card-else = Apart from throwing in, nobody loses their last card.
