### Totals that are passed on, players who are out of a round, and rounds that are called.

did-passed_on = { $name } passed +{ $count } on to { $target }.
did-passed_on-you = You passed +{ $count } on to { $target }.
did-passed_on-at-you = { $name } passed +{ $count } on to you.
did-drew_face_up = { $name } drew { $count } face up.
did-drew_face_up-you = You drew { $count } face up.
did-knocked_out = { $name } reached { $count } cards and is out of this round.
did-knocked_out-you = You reached { $count } cards and are out of this round.
did-out_of_time = The round's time ran out, and { $name } held the fewest points.
did-out_of_time-you = The round's time ran out, and you held the fewest points.
did-out_of_moves = The round went on too long, and { $name } held the fewest points.
did-out_of_moves-you = The round went on too long, and you held the fewest points.
refused-out-of-round = You are out of this round. You can watch until the next deal.
