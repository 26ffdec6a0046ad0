### House rules and styles. A menu shows a label and its hint apart, in 100 characters each.

rule-line = { $label }: { $hint }
rule-stacking-label = { $value ->
    [off] No stacking
   *[same] Stacking
    [upward] Upward stacking
    [mixed] Mixed stacking
}
rule-stacking-hint = { $value ->
    [off] A draw card cannot be answered with another
   *[same] Answer a +2 with a +2, or a +4 with a +4, and pass the total on
    [upward] Answer a +2 with a +2 or a +4, or a +4 with a +4, and pass the total on
    [mixed] Pass the total on with the same draw card, a +4 on a +2, or a +2 of the named colour on a +4
}
rule-seven-zero-label = Seven-zero
rule-seven-zero-hint = A 7 swaps your hand with anyone's, and a 0 passes every hand on
rule-jump-in-label = Jump-in
rule-jump-in-hint = Play the very same card as the top one, even out of turn
rule-draw-until-playable-label = Draw until playable
rule-draw-until-playable-hint = Keep drawing until you get a card you can play
rule-forced-play-label = Must play if you can
rule-forced-play-hint = No drawing or passing while any card of yours fits. You never have to bluff or stack
rule-no-bluff-label = +4 only without the colour
rule-no-bluff-hint = You cannot play a Wild +4 while you hold the current colour, so nobody challenges
rule-uno-call-label = No UNO call
rule-uno-call-hint = Nobody calls UNO, and nobody is caught
rule-scoring-label = { $value ->
    [winner] The winner scores
   *[lowest] Lowest score wins
    [knockout] Knockout scoring
}
rule-scoring-hint = { $value ->
    [winner] A round's winner scores the cards left in the other hands
   *[lowest] You score the cards left in your own hand
    [knockout] You score the cards left in your hand. Reach the target and you are out; the last one in wins
}
rule-partners-label = Partners
rule-partners-hint = Four players in two teams, with partners sitting opposite
rule-hand-size-label = Hands of { $value }
rule-hand-size-hint = Everyone is dealt { $value } cards
rule-reverse-returns-label = Reverse returns a draw card
rule-reverse-returns-hint = A Reverse that fits answers a draw card, and sends the total back
rule-skip-passes-label = Skip passes a draw card on
rule-skip-passes-hint = A Skip that fits answers a draw card, and the next player faces the total
rule-penalty-keeps-turn-label = Play after a penalty
rule-penalty-keeps-turn-hint = Whoever draws for a draw card still takes their turn
rule-seven-swaps-label = Only 7 swaps hands
rule-seven-swaps-hint = A 7 swaps your hand with anyone's. A 0 does nothing
rule-zero-rotates-label = Only 0 passes hands on
rule-zero-rotates-hint = A 0 passes every hand on in the direction of play. A 7 does nothing
rule-runs-label = Runs of one number
rule-runs-hint = After a number card, you may go on playing cards of that number
rule-open-on-number-label = Open on a number
rule-open-on-number-hint = The first card of a round is always a number
rule-draw-ends-turn-label = A draw ends your turn
rule-draw-ends-turn-hint = You cannot play a card that you have just drawn
rule-free-draw-four-label = +4 at any time
rule-free-draw-four-hint = A Wild +4 is allowed whatever else you hold, and nobody challenges
rule-catch-draws-label = A catch costs { $value }
rule-catch-draws-hint = A player caught without calling UNO draws { $value }
rule-finish-label = { $value ->
    [any] Finish on any card
    [no_wild] No finishing on a wild
   *[number] Finish on a number
}
rule-finish-hint = { $value ->
    [any] Any card can be your last
    [no_wild] Your last card cannot be a wild
   *[number] Your last card must be a number
}
# Places are first, second, third and so on.
rule-play-on-label = Play on for places
rule-play-on-hint = After someone plays their last card, the rest play on until one is left
rule-mercy-label = { $value ->
    [0] No limit on a hand
   *[other] Out at { $value } cards
}
rule-mercy-hint = { $value ->
    [0] A hand can grow to any size
   *[other] Reach { $value } cards and you are out of the round
}
rule-draw-four-label = +4 can be challenged
rule-draw-four-hint = You may bluff with a Wild +4, and the next player may challenge it
rule-sevens-label = Plain 7 and 0
rule-sevens-hint = A 7 and a 0 are numbers like any other
rule-deck-label = { $value ->
   *[classic] Classic deck
    [no_mercy] No Mercy deck
    [flip] Flip deck
}
rule-deck-hint = { $value ->
   *[classic] The usual cards, with Wild, Wild +4 and Shuffle Hands
    [no_mercy] 168 cards, with +6, +10, Discard All, Skip Everyone and Colour Roulette
    [flip] 112 two-sided cards, with Flip, +5, Skip Everyone and Wild Draw Colour
}
rule-stacking-no_mercy-label = Stack equal or higher
rule-stacking-no_mercy-hint = Answer a draw card with one of any colour that draws at least as many
# $rules lists the labels of the rules that come with the deck.
rule-deck-brings = This deck brings: { $rules }
# $off and $on are rules' labels.
rule-turned-off = ⚠️ **{ $off }** was turned off, because it cannot be played with **{ $on }**.
rule-target = { $value ->
    [0] One round
   *[other] Play to { NUMBER($value, useGrouping: 0) } points
}
timer-off = No turn timer
timer-seconds = { $count } seconds a turn
timer-minutes = { $count ->
    [one] 1 minute a turn
   *[other] { $count } minutes a turn
}
timer-hours = { $count ->
    [one] 1 hour a turn
   *[other] { $count } hours a turn
}

## Styles, which are named sets of rules

style-official = Official
style-official-means = The classic deck by the rule sheet, with no house rules
style-family = Family
style-family-means = Stack +2 on +2 and +4 on +4. A +4 is always allowed, and rounds open on a number
style-party = Party
style-party-means = Stack draw cards, jump in out of turn, and trade hands on a 7 or a 0
style-chaos = Chaos
style-chaos-means = Party, plus runs, drawing until you can play, and dodging penalties with Skip or Reverse
style-no_mercy = No Mercy
style-no_mercy-means = A harsher deck with +6 and +10. Reach 25 cards and you are out of the round
# Rules that match none of the styles.
style-custom = Custom
style-menu = Start from a style…
