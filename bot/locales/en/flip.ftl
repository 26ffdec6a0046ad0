### The Flip deck. A message that ends in `-in-flip` replaces the one without that ending at a Flip table.

label-deck-flip = Flip
label-help-flip = Flip
style-flip = Flip
style-flip-means = Two-sided cards. A Flip turns everything over to a harsher dark side

colour-pink = Pink
colour-orange = Orange
colour-teal = Teal
colour-purple = Purple
banned-pink = pink cards
banned-orange = orange cards
banned-teal = teal cards
banned-purple = purple cards
card-draw_one = +1
card-draw_five = +5
card-flip = Flip
card-wild_two = Wild +2
card-draw_colour = Wild Draw Colour

side-light = ☀️ Light side
side-dark = 🌙 **Dark side**
pile-back = Draw pile { $card }
label-backs = Backs
backs-of = { $name }’s backs { $cards }
joker-colours = Jokers: { $pairs }
top-joker-flipped = Shown by a Flip, it is a plain wild card.
did-flipped = Everything turned over.

ask-draw-to-colour = Draw until { $colour }
ask-challenge-to-colour = Challenge? If { $name } held **{ $colour }**, they draw. Otherwise you draw { $more } more.
awaiting-draw-to-colour = { $name } to draw until { $colour }

tip-flip = A Flip turns every card over, yours too.
tip-backs = You see everyone’s backs but your own.
tip-wild_draw = This wild may be a bluff.
hint-why-avoids-bluff-in-flip = your wild draw card would be a bluff, and could be challenged

rule-no-bluff-label-in-flip = Draw wilds only without the colour
rule-no-bluff-hint-in-flip = You cannot play one while you hold the current colour, so nobody challenges
rule-free-draw-four-label-in-flip = Draw wilds at any time
rule-free-draw-four-hint-in-flip = They are allowed whatever else you hold, and nobody challenges
rule-draw-four-label-in-flip = Draw wilds can be challenged
rule-draw-four-hint-in-flip = You may bluff with one, and the next player may challenge it
rule-stacking-hint-in-flip = { $value ->
    [off] A draw card cannot be answered with another
   *[same] Answer a +1, a +2 or a +5 with its like, and pass the total on
    [upward] Pass the total on with the same draw card, or a +2 on a +1
    [mixed] Pass the total on with the same draw card, a +2 on a +1, or a +1 of the named colour on a +2
}

help-flip =
    ## The Flip cards
    Every card has a light and a dark side, and rounds begin on the light one. You see the backs of everyone’s cards but your own.
    - **Flip** (20): both piles and every hand turn over. The old bottom discard is now on top.
    ### Light side
    - **Skip**, **Reverse** (20) and **Wild** (40) are as in Classic.
    - **+1** (10): the next player draws 1 and misses a turn.
    - **Wild +2** (50): the next player draws 2 and misses a turn.
    ### Dark side
    - **+5** (20): the next player draws 5 and misses a turn.
    - **Skip Everyone** (30): you play again.
    - **Wild Draw Colour** (60): the next player draws until your colour comes, and misses a turn.

    Either wild draw card is a bluff if you hold the current colour. A bluffer who is challenged draws instead, and a wrong challenger draws 2 more.
