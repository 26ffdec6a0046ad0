### A player's private screen, its questions and its reminders.

## The hand

ask-turn = Your turn
ask-drawn = You drew **{ $card }** and may play it.
# A heading: the reader faces a draw card, for $count cards.
ask-penalty = +{ $count } for you
ask-stack = Stack a draw card to pass it on.
# $count and $more are numbers of cards.
ask-challenge = Challenge? If { $name } held a **{ $colour }** card, they draw { $count }. If not, you draw { $more }.
ask-colour = Name a colour
ask-colour-for = You are playing **{ $card }**.
ask-player = Choose a player
ask-swap = You swap hands with them.
ask-pick =
    { $count ->
        [one] Pick a card
       *[other] Pick { $count } cards
    }
ask-give = What you pick goes to { $name }.
ask-discard = What you pick is discarded.
picked = Picked: { $cards }
ask-dare = A dare for you
ask-vote = Your vote
# A heading: the move has been accepted, and is about to be made.
ask-held = Your move is in
ask-held-why = It is made in a moment.
may-jump-in = ⚡ You hold the same card: jump in!
your-cards = Your cards: { $cards }
shown-to-you = 🔍 { $name } showed you: { $cards }
you-are-away = 💤 A computer is playing for you. Tap I'm back to take over.
you-join-next = You are dealt in from the next round.
you-left = You have left this table.
dms-closed = No DM could reach you, so your hand is here. Only you can see it.
channel-blocked = The bot cannot update the table in its channel. Play goes on here.
# $place is a link to the table, here and under "Slow tables".
reminder = It's your move in Uno: { $place }
reminder-mention = { $mention } it's your move.
# Before a colon and what the Joker does.
held-joker = Your { $joker }
bluff-warning = ⚠️ **This is a bluff:** you hold a { $colour } card. If challenged, you draw.
backfire-warning = ⚠️ **With two players this card turns on you:** you face the +{ $count } yourself.
table-keeps-vanishing = The table keeps being deleted, so the bot has stopped posting it. Play goes on here. `/uno table` tries again.
awaiting-run = { $name } to go on with a run
# A run is several cards of one number, played in one turn.
ask-run = Another { $number }?
ask-run-how = Play another { $number }, or pass to end your turn.
ask-drawn-forced = You drew **{ $card }** and must play it.
# These two say how the reader can answer a draw card.
ask-return = A Reverse sends it back.
ask-pass-on = A Skip passes it to the next player.
ask-roulette = You draw face up until it comes, and miss your turn.
ask-colour-then-play = Then it is your turn.
label-more-cards = Play another card…
cannot-finish-no_wild = 🚫 You cannot play { $card }: nobody may finish on a wild here.
cannot-finish-number = 🚫 You cannot play { $card }: here you must finish on a number.
# $count is the reader's other cards of its colour.
sheds = { $card } discards { $count } more.
limit-near = ⚠️ **You hold { $count } cards.** At { $limit } you are out of the round.
limit-if-taken = ⚠️ **Taking { $count } would put you out of the round:** the limit is { $limit } cards.
catch-costs =
    A catch costs { $count ->
        [one] 1 card.
       *[other] { $count } cards.
    }
# For a player whose name was changed to tell it from another's.
known-as = The others see you as { $name }.

## What was done to the reader

# Cards that another player's move put in the reader's hand.
news-gained = You got: { $cards }
news-lost = You lost: { $cards }
news-hand-from = You got { $name }’s hand.
news-drew-fit = You drew **{ $card }**, which fitted.
news-drew-misfit = You drew **{ $card }**, which did not fit.
# The reader had run out of time.
news-drawn-for-you = Drawn for you: { $cards }
news-drew-several = You drew until a card fitted: { $cards }
news-drew-several-misfits = You drew { $cards }, and none fitted.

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

## A copy of a hand that is not kept current

hand-moved-dm = Your hand moved to your DMs.
hand-moved-channel = Your hand moved to [the table's channel]({ $link }). **{ label-my-hand }** opens it there.
hand-moved-copy = Your hand moved to another message in this channel.
hand-moved-nowhere = This copy of your hand has stopped updating.
label-hand-back = Bring it back here

## Slow tables

reminder-result = A round of Uno has ended. Read the result and tap Next round: { $place }
reminder-result-mention = { $mention } the round has ended. Read the result and tap Next round.
warning = Your time to move in Uno is running out: { $place }
warning-mention = { $mention } your time to move is running out.
warning-result = The others can soon deal the next round of Uno. Read the result and tap Next round: { $place }
warning-result-mention = { $mention } the others can soon deal the next round. Read the result and tap Next round.
next-deal-slow = The next deal comes when everyone is ready. Deadline: { $when }. After it, a second tap on **Next round** deals without the rest.
# For a player who did not see the last round's result.
unseen-result = 🏁 **Round { $number }** · winner: { $name } · totals: { $totals }

## Why a match is paused

paused-asked = The match was paused with `/uno pause`.
paused-all_away = The match paused because everyone still in it ran out of time twice in a row, or left.
paused-idle = The match paused because nobody moved for a day or more.
paused-unattended = The match paused because it had played on for a long time with nobody tapping.
