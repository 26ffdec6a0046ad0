### Totals that are passed on, runs, the hand limit, players who are out, and rounds that are called.

## The hand

awaiting-run = { $name } to go on with a run
# A run is several cards of one number, played in one turn.
ask-run = Another { $number }?
ask-run-how = Play another { $number }, or pass to end your turn.
ask-drawn-forced = You drew **{ $card }** and must play it.
# These two say how the reader can answer a draw card.
ask-return = A Reverse sends it back.
ask-pass-on = A Skip passes it to the next player.
ask-roulette = Colour Roulette: you draw face up until the colour you name comes, keep every card and miss your turn.
ask-colour-then-play = Then it is your turn.
label-more-cards = Play another card…
cannot-finish-no_wild = 🚫 You cannot play { $card }: nobody may finish on a wild here.
cannot-finish-number = 🚫 You cannot play { $card }: here you must finish on a number.
sheds =
    { $card } also lays down { $count ->
        [one] your other card
       *[other] your { $count } other cards
    } of its colour.
limit-near = ⚠️ **You hold { $count } cards.** At { $limit } you are out of the round.
limit-if-taken = ⚠️ **Taking { $count } would put you out of the round:** the limit is { $limit } cards.
catch-costs =
    A catch costs { $count ->
        [one] 1 card.
       *[other] { $count } cards.
    }

## Watching

# A player who reaches $target points is out of the match.
round-of-knockout = Round { $number } · out at { NUMBER($target, useGrouping: 0) }
watching = Watching: { $name }
# Played their last card, in a round that the others play on. The next two are ways to lose.
mark-finished = finished
mark-out-of-round = out of the round
mark-eliminated = out of the match
# $medal is an emoji, and $place a number from 1.
you-finished = { $medal } **You finished in place { $place }.** The others play on, and you can watch.
you-are-knocked-out = 💥 **You reached { $limit } cards and are out of this round.** You can watch the rest.
you-are-eliminated = ❌ **You reached { NUMBER($target, useGrouping: 0) } points in round { $number } and are out of the match.** You can watch the rest.
refused-out-of-round = You are out of this round. You can watch the rest of it.
refused-eliminated = You are out of this match. You can watch the rest of it.

## What happened

did-went_out = { $name } finished.
did-went_out-you = You finished.
did-passed_on = { $name } passed +{ $count } on to { $target }.
did-passed_on-you = You passed +{ $count } on to { $target }.
did-passed_on-at-you = { $name } passed +{ $count } on to you.
did-drew_face_up =
    { $name } { $count ->
        [0] found nothing to draw.
       *[other] drew { $count } face up: { $cards }.
    }
did-drew_face_up-you =
    You { $count ->
        [0] found nothing to draw.
       *[other] drew { $count } face up: { $cards }.
    }
did-knocked_out = { $name } reached { $count } cards and dropped out of this round.
did-knocked_out-you = You reached { $count } cards and dropped out of this round.
did-out_of_time = The round's time ran out, and { $name } held the fewest points.
did-out_of_time-you = The round's time ran out, and you held the fewest points.
did-out_of_moves = The round went on too long, and { $name } held the fewest points.
did-out_of_moves-you = The round went on too long, and you held the fewest points.

## Results

won-round = { $name } won the round: +{ $points }
won-round-you = You won the round: +{ $points }
won-round-lowest = { $name } won the round
won-round-lowest-you = You won the round
round-ended-last_left = Only one player was left in the round.
round-ended-clock = The round's time ran out, so the hands were ranked by fewest points.
round-ended-moves = The round went on too long, so the hands were ranked by fewest points.
# $points is what their hand is scored as.
left-at-the-limit = 💥 { $name } reached { $limit } cards{ "\u00A0" }={ "\u00A0" }**{ $points }**
# $people is how many $name lists.
eliminated =
    ❌ { $name } reached { $points } and { $people ->
        [one] is
       *[other] are
    } out of the match.
eliminated-you = ❌ You reached { $points } and are out of the match.
eliminated-in = out in round { $number }
ended-among-computers = Only computers were left in the match, so the lowest total won.

## The No Mercy cards

card-coloured_four = +4
card-discard_all = Discard All
card-skip_everyone = Skip Everyone
card-reverse_four = Wild Reverse +4
card-draw_six = Wild +6
card-draw_ten = Wild +10
card-roulette = Colour Roulette
