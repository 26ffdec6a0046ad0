## The clocks, as set

match-clock = { $count ->
    [0] No match clock
   *[other] { NUMBER($count, useGrouping: 0) }-minute match
}
match-clock-means = The round then in play is the last, unless { NUMBER($target, useGrouping: 0) } points end it sooner
round-clock = { $count ->
    [0] No round clock
    [one] 1 minute a round
   *[other] { NUMBER($count, useGrouping: 0) } minutes a round
}
match-clock-hint = When the time is up, the round in play is the last. A single round ignores it
round-clock-hint = When the time is up, the hand worth the fewest points wins the round

## How long a match is likely to take

about-minutes = ≈{ $count } min
about-hours = ≈{ $count } hours
length-briefly = { $target ->
    [0] One round
   *[other] { NUMBER($target, useGrouping: 0) } points
}
length-takes = { $duration } for { $count } players

## The clocks, as they run

match-clock-ends = match time ends { $when }
round-clock-ends = round ends { $when }
match-clock-stopped = { $count } min left in the match
round-clock-stopped = { $count } min left in the round

## A last round

label-last-round = Last round
label-last-round-agree = Agree: last round
label-end-here = End match here
label-end-here-agree = Agree: end here
label-last-round-withdraw = Keep playing
last-round-proposed = 🏁 **Make this the last round?** For it: { $name } ({ $count } of { $needed } needed)
end-here-proposed = 🏁 **End the match here?** For it: { $name } ({ $count } of { $needed } needed)
last-round-clock = 🏁 **Last round:** the match's time is up.
last-round-agreed = 🏁 **Last round,** as agreed.
last-round-watching = There is no next round to deal you into. You can join a rematch.
match-ended-clock = The match's time ran out, so this round was the last.
match-ended-agreed = The players agreed that this round was the last.

## Refusals of a last round

refused-last-round-already = This is already the last round.
refused-last-round-no-say = Only people who are playing in this match have a say in when it ends.
refused-last-round-stale = That was about an earlier round, so it has not been counted.
refused-last-round-once = You have already proposed that once. You can propose it again in the next round.
refused-last-round-no-seats = This is the match's last round, so there is no next one to join. You can join a rematch.
