### The match's and the round's clocks, and a last round.

## The clocks, as set

match-clock = { $count ->
    [0] No match clock
   *[other] { NUMBER($count, useGrouping: 0) }-minute match
}
# Under a timed match in the lobby's menu, after its duration. It has room for about 85 characters.
match-clock-means = When time is up, that round is the last. Reaching { NUMBER($target, useGrouping: 0) } points ends it sooner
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
# On the lobby's closed menu, after the style. A phone shows about 32 characters of it all.
length-briefly = { $target ->
    [0] One round
   *[other] { NUMBER($target, useGrouping: 0) } points
}
# $duration is an about-minutes or an about-hours.
length-takes = { $duration } for { $count } players

## The clocks, as they run

# These four follow "Round 1 · to 500" in the small print.
match-clock-ends = match time ends { $when }
round-clock-ends = round ends { $when }
match-clock-stopped = { $count } min left in the match
round-clock-stopped = { $count } min left in the round

## A last round

label-last-round = Last round
label-last-round-agree = Agree: last round
label-end-here = End match here
label-end-here-agree = Agree: end here
# Takes back the reader's vote to end the match.
label-last-round-withdraw = Keep playing
# $name is those who have agreed, $count how many they are, and $needed how many it takes.
last-round-proposed = 🏁 **Make this the last round?** In favour: { $name } ({ $count } of { $needed } needed)
end-here-proposed = 🏁 **End the match here?** In favour: { $name } ({ $count } of { $needed } needed)
last-round-question = 🏁 **Make this the last round?** Nobody else has to agree, and it cannot be undone.
end-here-question = 🏁 **End the match here?** Nobody else has to agree, and it cannot be undone.
noted-vote_lapsed = 🏁 Too few agreed with { $name } on a last round, so the vote has lapsed.
noted-vote_lapsed-you = 🏁 Too few agreed with you on a last round, so the vote has lapsed.
last-round-clock = 🏁 **Last round:** the match's time is up.
last-round-agreed = 🏁 **Last round,** as agreed.
# In place of a round-of, since the target no longer matters.
round-of-last = Round { $number }, the last
last-round-watching = There is no next round to deal you into. You can join a rematch.
match-ended-clock = The match's time ran out, so this round was the last.
match-ended-agreed = The players agreed that this round was the last.

## Refusals of a last round

refused-last-round-already = This is already the last round.
refused-last-round-no-say = Only people who are playing in this match have a say in when it ends.
refused-last-round-stale = That was about an earlier round, so it has not been counted.
refused-last-round-once = You have already proposed that once. You can propose it again in the next round.
refused-last-round-no-seats = This is the match's last round, so there is no next one to join. You can join a rematch.
