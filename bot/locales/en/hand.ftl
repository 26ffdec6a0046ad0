## The hand

# $totals is a list such as "Ada 120 · Bo 45".
hand-totals = Points: { $totals }
# Before a colon and what the Joker does.
held-joker = Your { $joker }
bluff-warning = ⚠️ **This is a bluff:** you hold a { $colour } card. If you are challenged, you draw the cards instead.
backfire-warning = ⚠️ **With two players this card turns on you:** you face the +{ $count } yourself.

## What was done to the reader

# Cards that another player's move put in the reader's hand.
news-gained = You got: { $cards }
news-lost = You lost: { $cards }
news-hand-from = You got the hand of { $name }.
news-drew-fit = You drew **{ $card }**, which fitted.
news-drew-misfit = You drew **{ $card }**, which did not fit.
# The reader had run out of time.
news-drawn-for-you = Drawn for you: { $cards }
news-drew-several = You drew until a card fitted: { $cards }
news-drew-several-misfits = You drew { $cards }, and none fitted.
left-out-news = { $count } more happened to you: tap Details.

## The score sheet and the chart

sheet-final = Final scores
sheet-key = The points that each round added. R1 is round 1, and a star marks its winner.
# A column's heading, short for "round". Three characters fit.
sheet-round = R{ $number }
sheet-player = Player
sheet-left-out = There is no room for the first { $count } rounds.
chart-axes = Total points, round by round
# The chart's key. Each line ends in its number.
chart-line = Line { $number }: { $name }

## More

label-more = More
label-page-rules = Rules
label-page-cards = Cards
label-page-moves = Moves
label-page-scores = Scores
label-page-settings = Settings
label-more-leave = Leave this match
label-more-stay = Stay
more-moves-title = Recent moves
more-no-moves = There are no moves to show yet.
# $when is a time past, such as "2 minutes ago".
more-as-of = As it stood { $when }.
# $place is the server, $progress a round-of, and $names the players.
more-ask-leave =
    ### Leave this match?
    { $place } · { $progress } · { $names }
    You give up your cards and rank below those who stay. If too few are left, the match ends.
