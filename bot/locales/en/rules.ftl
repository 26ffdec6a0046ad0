### House rules. Each is "Name: what it does", and a menu shows the two halves apart, in 100 characters each.

rule-stacking = { $value ->
   *[same] Stacking: answer a +2 with a +2, or a +4 with a +4, and pass the total on
    [mixed] Mixed stacking: also answer a +2 with a +4, or a +4 with a +2 of the named colour
    [off] No stacking: a draw card cannot be passed on
}
rule-seven-zero = Seven-zero: a 7 swaps your hand with anyone's, and a 0 passes every hand on
rule-jump-in = Jump-in: play the very same card as the top one, even out of turn
rule-draw-until-playable = Draw until playable: keep drawing until you get a card you can play
rule-forced-play = Forced play: if you can play, you must
rule-no-bluff = No bluffing: a Wild +4 needs a hand without the colour in force, so nobody challenges
rule-uno-call = No UNO call: nobody calls UNO, and nobody is caught
rule-scoring = Lowest score wins: you score the cards left in your own hand
rule-partners = Partners: four players in two teams, with partners sitting opposite
rule-hand-size = Hands of { $value } cards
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
