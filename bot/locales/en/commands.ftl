# Slash commands and their replies. `command-<name>` is a description (100 characters at most), and
# `command-<name>-name` is what people type: lower case, no spaces, 32 characters at most.

command-uno = Play Uno
command-start = Open a table in this channel
command-start-name = start
command-start-target = Points to play to: 50 to 1000, or 0 for one round
command-start-target-name = target
command-start-computers = How many computer players to seat
command-start-computers-name = computers
command-start-preset = A saved set of house rules and Special Jokers
command-start-preset-name = preset
command-hand = Show your hand here, to you alone
command-hand-name = hand
command-table = Bring the table to the bottom of the channel
command-table-name = table
command-scores = Show this match's totals, round by round
command-scores-name = scores
command-leave = Leave the table
command-leave-name = leave
command-kick = Take a player off the table (host or moderator)
command-kick-name = kick
command-kick-player = Who has to go
command-kick-player-name = player
command-pause = Pause the match for up to 30 days (host or moderator)
command-pause-name = pause
command-pause-shelve = Also free the channel for another table
command-pause-shelve-name = shelve
command-resume = Go on with a paused match
command-resume-name = resume
command-stop = End the match as it stands (host or moderator)
command-stop-name = stop
command-leaderboard = Show this server's standings
command-leaderboard-name = leaderboard
command-leaderboard-by = What to rank by
command-leaderboard-by-name = by
command-leaderboard-period = Which matches count
command-leaderboard-period-name = period
command-stats = Show a player's record in this server
command-stats-name = stats
command-stats-player = Whose record, if not yours
command-stats-player-name = player
command-help = How to play
command-help-name = help
command-settings = Choose where your hand goes, your reminders and your language
command-settings-name = settings
command-forget = Erase everything the bot has stored about you
command-forget-name = forget

## Replies

paused-match-here = A match is paused in this channel. Its players can resume it, or you can shelve it: it then keeps until it expires, and `/uno resume` brings it back.
done-shelved = The match is shelved. `/uno resume` brings it back.
done-paused = The match is paused. It keeps for 30 days.
done-resumed = The match goes on.
done-stopped = The table is stopped.
done-kicked = They are off the table.
done-rematch = You have a seat for the rematch in { $channel }.

## Standings

board-title = 🏆 Leaderboard
board-page = Page { $number } of { $pages }
board-empty = No match has counted yet.
board-unranked = { $name } is not ranked here yet.
# These three are a player's figure on the leaderboard, by what it is ranked by.
board-figure-rating = { NUMBER($count, useGrouping: 0) }
board-figure-wins =
    { $count ->
        [one] 1 win
       *[other] { $count } wins
    }
board-figure-points = { $count } { $count ->
    [one] pt
   *[other] pts
}
board-played =
    { $count ->
        [one] 1 match
       *[other] { $count } matches
    }
label-by-rating = Rating
label-by-wins = Wins
label-by-points = Points
label-period-all = All time
label-period-month = This month
label-period-week = This week
label-previous = Previous
label-next = Next
stats-none = { $name } has no record here yet. It begins with a rated match, played to its end against another person.
stats-rating = Rating: **{ NUMBER($rating, useGrouping: 0) }**
stats-matches = Matches won: **{ $wins }** of { $matches }
stats-rounds = Rounds won: **{ $rounds_won }** of { $rounds }
stats-points = Points: **{ $points }** (best round: { $best_round })
stats-streak = Winning streak: **{ $streak }** (best: { $best_streak })
stats-bluffs = Bluffs: **{ $bluffs }**
stats-challenges = Challenges won: **{ $challenges_won }** of { $challenges }
# How often they caught someone who had not called UNO.
stats-catches = Catches: **{ $catches }**

## Settings

settings-title = Your settings
setting-hand = **Where your hand goes**
setting-hand-dm = By DM
setting-hand-channel = In the channel, privately
setting-reminders = **When to remind you that it's your move**
# Immediately.
setting-reminders-at_once = At once
setting-reminders-usual = After a few seconds
setting-reminders-never = Never
setting-language = **Your language**
setting-language-discord = The same as my Discord
forget-question =
    ### Erase your data?
    In every server, you leave any table you are at, and the bot erases your results, ratings, record against computers, settings and own presets. Special Jokers that you wrote stay, without your name on them. A table that kicked you keeps your id until it ends. This cannot be undone.
label-forget = Erase my data
done-forgotten = Your data has been erased.
done-not-forgotten = Nothing was erased.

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
    2. Your hand comes by DM. **My hand** on the table opens it in the channel, for your eyes only.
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
    - **Results:** `/uno leaderboard`, `/uno stats`, `/uno history`
    - **Your settings and data:** `/uno settings`, `/uno forget`
    - **For organisers and moderators:** `/uno event`, `/uno season`, `/uno mod`, `/uno server`
    -# Type `/uno`, and Discord says what each one does.
