### The Joker editor's menus. `choice-<field>` words each value of that field, in any effect, unless there is a
### `choice-<effect>-<field>`. An option has room for 100 characters, and about 26 fit a phone.

choice-players = { $value ->
    [me] you
   *[next] the next player
    [previous] the previous player
    [chosen] a player you choose
    [others] everyone else
    [everyone] everyone
    [fewest] whoever else has the fewest cards
    [most] whoever else has the most cards
    [random] another player, at random
    [same] the same as before
    [leader] the leader on points
    [last] the last on points
    [holders] everyone who holds…
    [lackers] everyone who lacks…
    [smallest] the smallest hand, ties and you too
    [largest] the largest hand, ties and you too
    [first_holder] the first who holds…
    [first_lacker] the first who lacks…
}
choice-who = Who: { choice-players }
choice-if-who = Test: { choice-players }
choice-choice-who = Who chooses: { choice-players }
choice-other = With: { choice-players }
choice-giver = Given by: { choice-players }
choice-receiver = Taken by: { choice-players }
choice-kinds = { $value ->
   *[any] any cards
    [red] red cards
    [yellow] yellow cards
    [green] green cards
    [blue] blue cards
    [named_colour] the colour you name
    [named_number] a number you name
    [numbers] number cards
    [actions] action cards
    [draws] draw cards
    [wilds] wild cards
    [some_numbers] these numbers…
}
choice-cards = Which: { choice-kinds }
choice-draw-cards = Stop at: { choice-kinds }
choice-holding = Look for: { choice-kinds }
choice-amount = { $value ->
    [named_colour] The colour you name
    [largest_hand] Up to the largest hand
    [smallest_hand] Down to the smallest hand
    [half] Half the hand
    [wilds] All wild cards
    [all] All of them
    [all_but_one] All but one
    [same] As many as just moved or counted
    [die] A die's roll
    [turned_card] The number on a turned card
    [until] Until a certain card comes…
    [one] 1 card
   *[other] { $value } cards
}
choice-draw-amount = { $value ->
    [named_colour] Until the colour you name
    [all] As many as they hold
   *[other] { choice-amount }
}
choice-extra_draws-amount = { $value ->
    [one] 1 more card
   *[other] { $value } more cards
}
choice-picker = Picked by: { $value ->
   *[owner] their owner
    [receiver] the receiver, who sees the hand
    [me] you, seeing the hand
    [chance] chance
}
choice-turns = { $value ->
    [one] Misses 1 turn
   *[other] Misses { $value } turns
}
choice-direction = { $value ->
   *[left] To the left
    [right] To the right
}
choice-part = { $value ->
    [whole] The whole hand
    [half] Half the hand
    [one] 1 card
   *[other] { $value } cards
}
choice-sizes = { $value ->
   *[even] Dealt out evenly
    [same] Dealt back at the same sizes
}
choice-to = { $value ->
   *[me] Shown to you
    [table] Shown to the table
}
choice-what = No { $value ->
   *[red] red cards
    [yellow] yellow cards
    [green] green cards
    [blue] blue cards
    [actions] action cards
    [wilds] wild cards
    [jokers] Special Jokers
    [named_colour] cards of the colour you name
}
choice-forfeit = { $value ->
    [0] No forfeit
    [one] Forfeit: 1 card
   *[other] Forfeit: { $value } cards
}
choice-depth = { $value ->
    [1] The last card played
   *[other] One of the last { $value } cards played
}
choice-factor = Points × { $value }
choice-colour = Colour: { $value ->
   *[named_colour] the one you name
    [red] red
    [yellow] yellow
    [green] green
    [blue] blue
}
choice-lasts = { $value ->
    [usual] Their next turn, or a lap for everyone
    [lap] For one lap
    [my_turn] Until your next turn
    [wild] Until the next wild card
    [colour] Until the colour changes
    [round] For the rest of the round
    [use] Once
    [one] For 1 turn of theirs
   *[other] For { $value } turns of theirs
}
choice-due = { $value ->
    [1] Due on their next turn
   *[other] Due in { $value } turns of theirs
}
choice-test = { $value ->
   *[holds] If they hold…
    [lacks] If they lack…
    [at_most] If their hand is at most…
    [at_least] If their hand is at least…
    [players_at_most] If the players are at most…
    [players_at_least] If the players are at least…
}
choice-size = How many: { $value }
choice-does = { $value ->
   *[cancel] Cancel the draw
    [return] Send the draw back
    [pass] Pass the draw on
    [send] Send the draw to a player you choose
}
choice-adds = { $value ->
    [0] Add nothing
    [double] Double it
    [one] Add 1 card
   *[other] Add { $value } cards
}
