### Special Jokers.
###
### An effect has `effect-<name>`, a sentence that gets the effect's fields as variables, and
### `effect-<name>-label` and `effect-<name>-hint` for the editor's menu. "You" is whoever plays the card.

## Parts of sentences. They see the variables of the message that uses them.
## $who and $other are me, next, previous, chosen, others, everyone, fewest or most.

who-subject = { $who ->
    [me] You
   *[next] The next player
    [previous] The previous player
    [chosen] A player you choose
    [others] Everyone else
    [everyone] Everyone
    [fewest] Whoever else has the fewest cards
    [most] Whoever else has the most cards
}
who-object = { $who ->
    [me] yourself
   *[next] the next player
    [previous] the previous player
    [chosen] a player you choose
    [others] each other player
    [everyone] everyone
    [fewest] whoever else has the fewest cards
    [most] whoever else has the most cards
}
who-other = { $other ->
    [me] you
   *[next] the next player
    [previous] the previous player
    [chosen] a player you choose
    [others] everyone else in turn
    [everyone] everyone in turn
    [fewest] whoever else has the fewest cards
    [most] whoever else has the most cards
}
who-possessive = { $who ->
    [me] your
   *[other] their
}
# The ending of an English verb: "you draw", "everyone draws".
who-verb = { $who ->
    [me] { "" }
   *[other] s
}
effect-cards = { $amount ->
    [one] 1 card
   *[other] { $amount } cards
}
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

## Effects

effect-none = A plain wild card.

effect-draw = { who-subject } draw{ who-verb } { $amount ->
    [named_colour] until the colour you name comes up
    [largest_hand] up to the size of the largest hand
   *[other] { effect-cards }
}.
effect-draw-label = Draw
effect-draw-hint = Someone draws cards

effect-skip = { $who ->
    [others] Everyone else is skipped, so you play again.
    [everyone] Everyone is skipped, so you play again.
    [me] You miss your next turn.
   *[other] { who-subject } misses a turn.
}
effect-skip-label = Skip
effect-skip-hint = Someone misses a turn, or you play again

effect-reverse = The direction of play reverses.
effect-reverse-label = Reverse
effect-reverse-hint = Play goes the other way

effect-discard = { who-subject } discard{ who-verb } { $amount ->
    [half] half { who-possessive } hand
    [named_colour] all { who-possessive } cards of the colour you name
    [wilds] all { who-possessive } wild cards
   *[other] { effect-cards }
}.
effect-discard-label = Discard
effect-discard-hint = Someone throws cards away, but never their last

effect-give = You give { effect-cards } to { who-object }.
effect-give-label = Give
effect-give-hint = You pick cards and give them away

effect-take = You take { effect-cards } at random from { who-object }.
effect-take-label = Take
effect-take-hint = You take cards from another hand, unseen

effect-swap = { $who ->
    [me] { $other ->
        [me] { effect-swap-nobody }
       *[other] { effect-swap-hands }
    }
    [next] { $other ->
        [next] { effect-swap-nobody }
       *[other] { effect-swap-hands }
    }
    [previous] { $other ->
        [previous] { effect-swap-nobody }
       *[other] { effect-swap-hands }
    }
    [fewest] { $other ->
        [fewest] { effect-swap-nobody }
       *[other] { effect-swap-hands }
    }
    [most] { $other ->
        [most] { effect-swap-nobody }
       *[other] { effect-swap-hands }
    }
   *[other] { effect-swap-hands }
}
effect-swap-nobody = { who-subject } keep{ who-verb } { who-possessive } hand: nobody swaps.
effect-swap-hands = { who-subject } swap{ who-verb } hands with { who-other }.
effect-swap-label = Swap hands
effect-swap-hint = Two players trade all their cards

effect-pass = Everyone passes { $part ->
   *[whole] their hand
    [half] half their hand
} to the { $direction ->
   *[left] left
    [right] right
}.
effect-pass-label = Pass hands
effect-pass-hint = Every hand, or half of it, moves one seat

effect-redeal = All hands are shuffled together and dealt { $sizes ->
   *[even] out evenly
    [same] back at the same sizes
}.
effect-redeal-label = Redeal
effect-redeal-hint = All hands are shuffled together and dealt again

effect-reveal = { $to ->
   *[me] { $who ->
        [me] You look at your own hand.
       *[other] { who-subject } shows you their hand.
    }
    [table] { who-subject } show{ who-verb } { who-possessive } hand to the table.
}
effect-reveal-label = Reveal a hand
effect-reveal-hint = A hand is shown to you, or to everyone

effect-ban = { $who ->
    [everyone] Nobody may play { effect-banned } for one lap.
    [others] Nobody else may play { effect-banned } on their next turn.
   *[other] { who-subject } may not play { effect-banned } on { who-possessive } next turn.
}
effect-ban-label = Ban
effect-ban-hint = Some cards cannot be played for a turn or a lap

effect-shield = The next draw penalty against you is cancelled.
effect-shield-label = Shield
effect-shield-hint = You are safe from the next draw card

effect-copy = The last action card played takes effect again.
effect-copy-label = Copy
effect-copy-hint = Repeats the last action card

effect-reseat = Everyone changes seats at random.
effect-reseat-label = Reseat
effect-reseat-hint = The seating order is shuffled

effect-dare = { who-subject } { $who ->
    [me] are
   *[other] is
} dared: { $text }{ $forfeit ->
    [0] .
    [one] , or draw 1 card.
   *[other] , or draw { $forfeit } cards.
}
effect-dare-label = Dare
effect-dare-hint = Do it or draw. The table votes on who failed

## The editor's menus: `choice-<field>` words each value of that field, in any effect.

choice-who = Who: { $value ->
    [me] you
   *[next] the next player
    [previous] the previous player
    [chosen] a player you choose
    [others] everyone else
    [everyone] everyone
    [fewest] whoever else has the fewest cards
    [most] whoever else has the most cards
}
choice-other = With: { $value ->
    [me] you
   *[next] the next player
    [previous] the previous player
    [chosen] a player you choose
    [others] everyone else
    [everyone] everyone
    [fewest] whoever else has the fewest cards
    [most] whoever else has the most cards
}
choice-amount = { $value ->
    [named_colour] The colour you name
    [largest_hand] Up to the largest hand
    [half] Half the hand
    [wilds] All wild cards
    [one] 1 card
   *[other] { $value } cards
}
choice-direction = { $value ->
   *[left] To the left
    [right] To the right
}
choice-part = { $value ->
   *[whole] The whole hand
    [half] Half the hand
}
choice-sizes = { $value ->
   *[even] Dealt out evenly
    [same] Dealt back at the same sizes
}
choice-to = { $value ->
   *[me] Shown to you
    [table] Shown to the table
}
choice-what = { $value ->
   *[red] No red cards
    [yellow] No yellow cards
    [green] No green cards
    [blue] No blue cards
    [actions] No action cards
    [wilds] No wild cards
    [jokers] No Special Jokers
    [named_colour] No cards of the colour you name
}
choice-forfeit = { $value ->
    [0] No forfeit
    [one] Forfeit: 1 card
   *[other] Forfeit: { $value } cards
}

## The gallery. A name has room for 32 characters.

gallery-blank = Blank Joker
gallery-swap = Switcheroo
gallery-rain = Downpour
gallery-encore = Encore
gallery-fishing = Gone Fishing
gallery-tax = Leader's Tax
gallery-gift = Kind Gift
gallery-magpie = Magpie
gallery-sweep = Clean Sweep
gallery-carousel = Carousel
gallery-spy = Spyglass
gallery-shield = Hard Shell
gallery-parrot = Parrot
gallery-chairs = Musical Chairs
gallery-truce = Truce
gallery-karaoke = Karaoke
gallery-karaoke-dare = Sing a line of any song

# What the editor shows until the author has written their own.
gallery-unnamed = New Joker
gallery-unwritten = (not written yet)
