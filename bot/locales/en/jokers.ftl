### Special Jokers: the editor's menus and the gallery. What they do is in effects.ftl.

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
