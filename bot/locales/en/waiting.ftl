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

paused-asked = The host or a moderator paused the match.
paused-all_away = The match paused because everyone still in it ran out of time twice in a row, or left.
paused-idle = The match paused because nobody moved for a day or more.
paused-unattended = The match paused because it had played on for a long time with nobody tapping.
paused-how-to-go-on = Any player can tap Resume.

## Settings

setting-forced_moves = **When you have only one move, such as a draw**
setting-forced_moves-ask = Wait for my tap
setting-forced_moves-auto = Make it for me, after a pause
