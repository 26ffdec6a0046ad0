## Refusals of a last round

refused-last-round-already = This is already the last round.
refused-last-round-no-say = Only people who are playing in this match have a say in when it ends.
refused-last-round-stale = That was about an earlier round, so it has not been counted.
refused-last-round-once = You have already proposed that once. You can propose it again in the next round.
refused-last-round-no-seats = This is the match's last round, so there is no next one to join. You can join a rematch.
