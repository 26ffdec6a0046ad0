### What Special Jokers do. "You" is whoever plays the card. The parts of these sentences are in phrases.ftl.
###
### An effect has `effect-<name>`, a sentence that gets the effect's fields as variables, and
### `effect-<name>-label` and `effect-<name>-hint` for the editor's menu. A sentence also gets:
###
###   $same       who "the same player" is, from the effects before
###   $with_you   yes if it is between you and someone else
###   $alike      yes if its two parties are set alike
###   $shared     yes if the cards are shared out among several receivers, and not given to each
###   $refilled   yes if the same players draw straight afterwards, so that even a last card goes

effect-none = A plain wild card.

effect-draw = { who-subject } draw{ who-verb } { $amount ->
    [named_colour] until the colour you name comes up
    [until] until { which-one } comes up
    [largest_hand] up to the size of the largest hand
    [all] as many cards as { who-they } hold
    [half] half as many cards as { who-they } hold
   *[other] { effect-cards }
}.
effect-draw-label = Draw
effect-draw-hint = Someone draws cards

effect-skip = { $turns ->
    [one] { $who ->
        [others] Everyone else is skipped, so you play again.
        [everyone] Everyone is skipped, so you play again.
        [me] You miss your next turn.
       *[other] { who-subject } misses a turn.
    }
   *[other] { $who ->
        [others] Everyone else misses { $turns } turns, so you play { $turns } more.
        [everyone] Everyone but you misses { $turns } turns, so you play { $turns } more.
        [me] You miss your next { $turns } turns.
       *[other] { who-subject } misses { $turns } turns.
    }
}
effect-skip-label = Skip
effect-skip-hint = Someone misses a turn, or you play again

effect-reverse = The direction of play reverses.
effect-reverse-label = Reverse
effect-reverse-hint = Play goes the other way

effect-discard = { who-subject } { $refilled ->
    [yes] throw{ who-verb } in { $cards ->
        [any] { who-possessive } whole hand
       *[other] { cards-lost }
    }.
   *[no] discard{ who-verb } { $amount ->
        [named_colour] all { who-possessive } cards of the colour you name.
        [wilds] all { who-possessive } wild cards.
       *[other] { cards-lost }{ picked-at-random }.{ $who ->
            [me] { "" }
           *[other] { picked-by }
        }
    }
}
effect-discard-label = Discard
effect-discard-hint = Someone throws cards away, but never their last

effect-give = { $shared ->
    [yes] { give-shared }
   *[no] { give-giver } give{ PHRASE("who-verb", who: "giver") } { $amount ->
        [smallest_hand] { who-second } { give-cards }
        [die] { who-second } { give-cards }
        [turned_card] { who-second } { give-cards }
       *[other] { give-cards } to { who-second }
    }.{ picked-by }
}
give-giver = { PHRASE("who-subject", who: "giver") }
give-cards = { PHRASE("cards-lost", who: "giver") }{ picked-at-random }
give-shared = { give-giver } share{ PHRASE("who-verb", who: "giver") } out { give-cards } among { $who ->
    [same] those players
   *[other] { who-noun }
}.
effect-give-label = Give
effect-give-hint = You pick cards and give them away

effect-take = { $shared ->
    [yes] { PHRASE("give-shared", giver: "who", who: "receiver") }
   *[no] { PHRASE("who-subject", who: "receiver") } take{ PHRASE("who-verb", who: "receiver") } { $amount ->
        [one] { take-counted }
        [other] { take-counted }
        [same] { take-counted }
       *[share] from { who-second } { cards-lost }{ picked-at-random }
    }.{ $picker ->
        [owner] { $who ->
            [me] { " " }You pick which.
           *[other] { " " }The hand's owner picks which.
        }
       *[other] { PHRASE("picked-by", who: "receiver") }
    }
}
take-counted = { cards-lost }{ picked-at-random } from { who-second }
effect-take-label = Take
effect-take-hint = You take cards from another hand, unseen

effect-swap = { $alike ->
    [yes] { $who ->
        [me] { effect-swap-nobody }
        [next] { effect-swap-nobody }
        [previous] { effect-swap-nobody }
        [fewest] { effect-swap-nobody }
        [most] { effect-swap-nobody }
        [random] Two random other players swap hands.
       *[other] { effect-swap-hands }
    }
   *[no] { effect-swap-hands }
}
effect-swap-nobody = { who-subject } keep{ who-verb } { who-possessive } hand: nobody swaps.
effect-swap-hands = { who-subject } swap{ who-verb } hands with { PHRASE("who-in-turn", who: "other") }.
effect-swap-label = Swap hands
effect-swap-hint = Two players trade all their cards

effect-pass = Everyone passes { $part ->
    [whole] their hand
    [half] half their hand
    [one] 1 card
   *[other] { $part } cards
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

effect-ban = { $lasts ->
    [usual] { $who ->
        [everyone] Nobody may play { effect-banned } for one lap.
        [others] Nobody else may play { effect-banned } on their next turn.
       *[other] { who-subject } may not play { effect-banned } on { who-possessive } next turn.
    }
   *[other] { $who ->
        [everyone] Nobody may
        [others] Nobody else may
       *[other] { who-subject } may not
    } play { effect-banned } { how-long }, unless { who-they } hold nothing else.
}
effect-ban-label = Ban
effect-ban-hint = Some cards cannot be played for a while

effect-shield = The next draw penalty against you is cancelled.
effect-shield-label = Shield
effect-shield-hint = You are safe from the next draw card

effect-copy = The last action card played takes effect again.
effect-copy-label = Copy
effect-copy-hint = Repeats the last action card

effect-reseat = Everyone changes seats at random.
effect-reseat-label = Reseat
effect-reseat-hint = The seating order is shuffled

effect-dare = { who-subject } { who-is } dared: { $text }{ $forfeit ->
    [0] .
    [one] , or draw 1 card.
   *[other] , or draw { $forfeit } cards.
}
effect-dare-label = Dare
effect-dare-hint = Do it or draw. The table votes on who failed

effect-recall = You take { $depth ->
    [one] the card played before this one, unless it is a Special Joker
   *[other] one of the { $depth } cards played before this one, but not a Special Joker
}.
effect-recall-label = Take back
effect-recall-hint = You take a recent card from the discards

effect-again = To end your turn, you may play one more { which-card }, if it fits.
effect-again-label = One more card
effect-again-hint = You may play another card straight away

effect-skip_ahead = Play skips ahead to { who-object }: anyone in between misses a turn.
effect-skip_ahead-label = Skip ahead
effect-skip_ahead-hint = You say who plays next

effect-multiply = This round's points count { $factor ->
    [2] double
   *[other] { $factor } times
}, unless that would pass 10 times in all.
effect-multiply-label = Multiply points
effect-multiply-hint = This round counts double, or more

## Lasting rules

effect-face_up = { who-subject } play{ who-verb } with { who-possessive } hand face up { how-long }.
effect-face_up-label = Open hand
effect-face_up-hint = A hand lies face up for a while

effect-only_colour = { who-subject } may play only { which-colour }, on any card, and no wilds, { how-long }.
effect-only_colour-label = Only one colour
effect-only_colour-hint = No other card may be played for a while

effect-wild_colour = { who-subject } may play { which-colour } on any card { how-long }.
effect-wild_colour-label = Wild colour
effect-wild_colour-hint = One colour may be played on anything for a while

effect-safe = { $lasts ->
    [use] { $who ->
        [everyone] The next time a card would make anyone draw, it does not.
       *[other] { who-subject } { who-is } safe the next time a card would make { who-them } draw.
    }
   *[other] { who-subject } { who-is } safe from cards that make { who-them } draw, { how-long }.
}
effect-safe-label = Safe
effect-safe-hint = No card can make someone draw for a while

effect-linked = { who-subject } and { PHRASE("who-second", who: "other") } are linked { how-long }: when one draws, the other draws as many.
effect-linked-label = Linked draws
effect-linked-hint = When one of two players draws, so does the other

effect-extra_draws = { $lasts ->
    [use] { $who ->
        [everyone] Whoever draws next takes { extra-cards }.
       *[other] { who-subject } take{ who-verb } { extra-cards } the next time { who-they } draw.
    }
   *[other] { who-subject } take{ who-verb } { extra-cards } whenever { who-they } draw, { how-long }.
}
extra-cards = { $amount ->
    [one] 1 extra card
   *[other] { $amount } extra cards
}
effect-extra_draws-label = Extra draws
effect-extra_draws-hint = Whoever draws takes some more

effect-debt = { who-subject } draw{ who-verb } { effect-cards } at the start of { who-possessive } { $due ->
   *[1] next turn
    [2] second turn from now
    [3] third turn from now
    [4] fourth turn from now
    [5] fifth turn from now
}.
effect-debt-label = Draw later
effect-debt-hint = Someone draws in a few turns' time

effect-written = A rule for { who-object } { how-long }: { $text }. Breaking it costs { PHRASE("effect-cards", amount: "forfeit") }, if the table votes so.
effect-written-label = Your own rule
effect-written-hint = Such as "no talking". Players call out whoever breaks it

## Branches. Each way follows its `way-start`. $way counts from 1, and $ways is how many there are.

effect-if = If { $test ->
   *[holds] { who-any } hold{ who-verb } { which-one }
    [lacks] { who-any } { who-is } without { which-one }
    [at_most] { who-any } hold{ who-verb } no more than { if-size }
    [at_least] { who-any } hold{ who-verb } at least { if-size }
    [players_at_most] the round has no more than { if-players }
    [players_at_least] the round has at least { if-players }
}:
if-size = { PHRASE("effect-cards", amount: "size") }
if-players = { $size ->
    [one] 1 player
   *[other] { $size } players
}
effect-if-label = If…
effect-if-hint = One thing happens if a test is passed, and another if not

effect-chance = { $ways ->
    [2] Toss a coin.
   *[other] Spin a wheel numbered 1 to { $ways }.
}
effect-chance-label = Coin or wheel
effect-chance-hint = Chance decides what happens

effect-choice = { who-subject } pick{ who-verb } one of these.
effect-choice-label = A choice
effect-choice-hint = A player chooses what happens

way-start = { $branch ->
    [if] { $way ->
        [1] { "" }
       *[other] If not:
    }
    [chance] { $ways ->
        [2] { $way ->
            [1] Heads:
           *[other] Tails:
        }
       *[other] ({ $way })
    }
   *[choice] ({ $way })
}
way-empty = Nothing happens.
branch-after = Then, in any case:

## The answer to a draw card

effect-answer = When a draw card hits you, you may play this just to { $does ->
   *[cancel] cancel the draw
    [return] send the draw back to whoever sent it
    [pass] pass the draw to the next player
    [send] send the draw to a player you choose
}{ $adds ->
    [0] { "" }
    [double] , doubled
    [one] , with 1 card more
   *[other] , with { $adds } cards more
}.
effect-answer-label = Answer a draw card
effect-answer-hint = It can also be played against a +2 or a +4

## Small print, said once after the effects

note-tie = A tie goes to whoever comes first after you.
note-you-last = Hands are checked in turn, and yours last.
note-one-player = If both are the same player, that part does nothing.
note-first-receiver = Where the receiver picks and there are several, only the first gets cards.
note-half = Half is rounded down.
note-that-many = “That many” is a player's own count, or the total for a player who had no part in it.
note-last-card = Nobody loses their last card.
