### /uno help.

## Commands

command-help = How to play
command-help-name = help

## Help

# The tab for "How to play".
label-help-playing = Playing
label-help-cards = Cards
label-help-commands = Commands
# What /uno help opens with. Commands go by their translated names, and buttons by their labels.
help-first =
    ## Play Uno
    - `/uno start` opens a table in a channel. Friends tap **Join**, and you tap **Start**.
    - `/uno practice` deals you a private round against a computer, with hints.
    - `/uno hand` shows your cards, if you lose sight of them.
    - `/uno leave` gives up your seat.
    -# A match is played with buttons. Below are the rules, the cards and more commands.
help-playing =
    ## How to play
    1. `/uno start` opens a table. Friends tap **Join**, and the host taps **Start**.
    2. Only you see your hand. **My hand** on the table opens it.
    3. On your turn, tap a card that matches the top card's colour, number or symbol, or a wild. With none, tap **Draw**.
    4. Tap **UNO!** before you play your second last card, or right after. If you forget, anyone can **Catch** you, and you draw 2.
    5. The first to play every card wins the round, and scores the cards left in the other hands. The first to 500 points wins the match, unless the table chooses another length.
    -# Run out of time twice in a row and a computer plays for you until you tap again.
help-cards =
    ## The cards
    In brackets is what a card scores at the end of a round.
    - **Numbers** score their face value.
    - **Skip** (20): the next player misses a turn.
    - **Reverse** (20): play changes direction.
    - **+2** (20): the next player draws 2 and misses a turn.
    - **Wild** (50): goes on anything, and you name the colour.
    - **Wild +4** (50): the next player draws 4 and misses a turn. It is a bluff if you hold a card of the current colour. If they **Challenge** a bluff, you draw the 4; if they are wrong, they draw 6.
    - **Shuffle Hands** (40): a wild that pools all hands and deals them again.
    - **Special Jokers** (40): wilds with a rule of their own, which the bot carries out. You can create your own.
help-commands =
    ## Commands
    - **Playing:** `/uno start`, `/uno practice`, `/uno hand`, `/uno leave`
    - **During a match:** `/uno table`, `/uno scores`, `/uno resume`
    - **For the host:** `/uno pause`, `/uno stop`, `/uno kick`
    - **House rules and Special Jokers:** `/uno rules`, `/uno joker`
    - **Results:** `/uno leaderboard`, `/uno stats`, `/uno history`, `/uno event`
    - **Your settings and data:** `/uno settings`, `/uno forget`
    - **For organisers and moderators, in a server that has the bot:** `/uno-event`, `/uno-mod`, `/uno-admin`
    -# Type `/uno`, and Discord says what each one does.
label-help-no_mercy = No Mercy
help-no_mercy =
    ## The No Mercy cards
    Numbers, **Skip**, **Reverse** and **+2** are as in Classic, but a **7** swaps your hand with anyone's and a **0** passes every hand on.
    - **+4** (20): a coloured card. The next player draws 4 and misses a turn.
    - **Discard All** (20): your other cards of its colour go with it.
    - **Skip Everyone** (20): you play again.
    - **Wild Reverse +4** (50): play changes direction, and the next player faces 4. With two players, you face it yourself.
    - **Wild +6** and **Wild +10** (50): the next player draws that many and misses a turn.
    - **Colour Roulette** (50): the next player names a colour, draws face up until it comes, and misses a turn.

    Answer a draw card with one that draws at least as many. Nobody challenges. If you can play, you must; if not, draw until you can. At 25 cards you are out of the round, unless the table set another limit.

## Help at a table

help-here-title = How to play at this table
help-here-hand = Once you have joined and the match starts, your hand comes by DM or in the channel, as `/uno settings` says. **My hand** on the table opens it here.
help-here-practice = This is practice: nobody else sees it, and **Hint** suggests a move. Leave when you like: `/uno practice` brings it back for up to 30 days.
help-here-turn = On your turn, tap a card that matches the top card's colour, number or symbol, or a wild. With none, tap **Draw**.
help-here-call = Tap **UNO!** before you play your second last card, or right after. If you are caught without it, you draw { $count }.
help-here-goal-round = There is one round. The first to play every card wins.
help-here-goal-last = This round is the last, whatever the scores. The { $best ->
    [lowest] lowest
   *[other] highest
} total then wins.
help-here-goal-target = A round's winner scores the cards left in the other hands. The first to { NUMBER($target, useGrouping: 0) } wins.
help-here-goal-lowest = The cards you are left with count against you. When someone reaches { NUMBER($target, useGrouping: 0) }, the lowest total wins.
help-here-goal-knockout = The cards you are left with count against you. At { NUMBER($target, useGrouping: 0) } you are out, and the last one left wins.
help-here-match-clock = After { $count } min, the round in play is the last.
help-here-round-clock = A round that lasts { $count } min ends there.
help-here-rules = House rules, which override the above
# $timer is a timer-*, such as "90 seconds a turn".
help-here-timer = { $timer }. Run out of time twice in a row and a computer plays for you until you tap again.
help-contact = To report a problem: { $contact }
