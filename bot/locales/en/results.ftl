### The end of a round or a match, the score sheet and the chart.

## Results

# The cards left in a hand at the end of a round, and their worth.
left-holding = { $name } held { $cards }{ "\u00A0" }={ "\u00A0" }**{ $points }**
nothing-left = No cards were left.
next-deal = The next deal comes { $when }, or when everyone is ready.
ready = ✅ Ready: { $name }
# $people is how many $name lists.
ended-won =
    🏆 { $name } { $people ->
        [one] wins
       *[other] win
    } the match
ended-won-you = 🏆 You win the match
ended-won-you-and = 🏆 You and { $name } win the match
ended-forfeit =
    🏆 { $name } { $people ->
        [one] wins
       *[other] win
    } by forfeit
ended-forfeit-you = 🏆 You win by forfeit
ended-forfeit-you-and = 🏆 You and { $name } win by forfeit
ended-stopped = This table was stopped
ended-deserted = Everyone left this table
ended-never_started = Nobody started this lobby, so it has closed
ended-never_resumed = Nobody resumed this match, so it has ended
ended-channel_gone = This match has ended: its channel was deleted
ended-bot_removed = This match has ended: the bot was removed from its server
standing = **{ $name }** · { $total } { $total ->
    [one] pt
   *[other] pts
}
# $change has its sign, as in +12.
rating-change = rating { $rating } ({ $change })
# For screen readers. $key lists each line's player and total.
chart-alt =
    A line chart of the race to { $target } over { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }. Lines and final totals: { $key }.
sheet-empty = No round has been finished yet.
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
tie-in-match = Level on points: the better last round decided.
tie-by-cards = Level on points: fewer cards decided.
tie-by-turn = Level on points and cards: whoever was to play sooner won.

## The score sheet and the chart

sheet-final = Final scores
sheet-key = The points that each round added. R1 is round 1, and a star marks its winner.
# A column's heading, short for "round". Three characters fit.
sheet-round = R{ $number }
sheet-player = Player
sheet-left-out = There is no room for the first { $count } rounds.
