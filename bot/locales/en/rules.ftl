### House rules. A menu shows a rule's label and hint apart, in 100 characters each.

rule-line = { $label }: { $hint }

rule-stacking-label = { $value ->
    [off] No stacking
   *[same] Stacking
    [mixed] Mixed stacking
}
rule-stacking-hint = { $value ->
    [off] A draw card cannot be passed on
   *[same] Answer a +2 with a +2, or a +4 with a +4, and pass the total on
    [mixed] Pass the total on with the same draw card, a +4 on a +2, or a +2 of the named colour on a +4
}
rule-seven-zero-label = Seven-zero
rule-seven-zero-hint = A 7 swaps your hand with anyone's, and a 0 passes every hand on
rule-jump-in-label = Jump-in
rule-jump-in-hint = Play the very same card as the top one, even out of turn
rule-draw-until-playable-label = Draw until playable
rule-draw-until-playable-hint = Keep drawing until you get a card you can play
rule-forced-play-label = Forced play
rule-forced-play-hint = If you can play, you must
rule-no-bluff-label = No bluffing
rule-no-bluff-hint = A Wild +4 needs a hand without the colour in force, so nobody challenges
rule-uno-call-label = No UNO call
rule-uno-call-hint = Nobody calls UNO, and nobody is caught
rule-scoring-label = Lowest score wins
rule-scoring-hint = You score the cards left in your own hand
rule-partners-label = Partners
rule-partners-hint = Four players in two teams, with partners sitting opposite
rule-hand-size-label = Hands of { $value }
rule-hand-size-hint = Everyone is dealt { $value } cards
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
