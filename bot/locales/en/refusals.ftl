### Refusals that several features share. Nothing has changed when one of these is shown.

## Moves

refused-round-over = That round is over.
refused-not-in-round = You are dealt in from the next round.
refused-calls-off = Nobody has to call UNO at this table.
refused-cannot-call = Call UNO with one card left, or just before you play your second last.
refused-nobody-exposed = There is nobody to catch.
refused-not-your-turn = It is not your turn.
refused-not-held = You no longer hold that card.
refused-not-playable = That card cannot be played now.
refused-must-play = At this table you must play when you can.
refused-not-asked = That is not what the game is waiting for.
refused-stale = That screen was out of date, so nothing changed.
# Catch was tapped before the other player had had time to call UNO.
refused-too-early = Too soon: they have two seconds to call. Try again!
# The reader's move has been accepted, and is about to be made.
refused-already-held = Your move is already in.
refused-beaten-to-it = Someone else moved first.
refused-already-dealt = The next round has been dealt already.
refused-no-next-round = There is no next round to deal.

## Seats and tables

refused-partners-need-four = Partners takes exactly four players.
refused-too-few-players = It takes two to play. Wait for a friend, or tap Add computer.
refused-not-started = This match has not started yet.
refused-already-started = This match has started already.
refused-not-seated = You are not at this table.
refused-already-seated = You are already at this table.
refused-they-are-not-seated = They are not at this table.
refused-kicked = You were removed from this table and cannot rejoin it.
refused-no-late-seats = This match takes no new players. Join the next one!
refused-table-full = The table is full: it seats { $most }.
refused-rules-changed = The rules have just changed. Read them and tap again.
refused-awaiting-approval = Not everyone has approved the new rules yet.
refused-paused = The match is paused. Tap Resume to play on.
refused-not-paused = The match is not paused.
refused-table-over = That table has closed. `/uno start` opens a new one.
refused-no-table = There is no table in this channel. `/uno start` opens one.
refused-nothing-to-resume = You have no paused match in this channel.
refused-channel-busy = This channel has a table already. `/uno table` shows it.
refused-channel-taken = Another table is using { $channel }. This match keeps, and can be resumed when that one has ended or is paused.
refused-shelved = The match here is shelved. `/uno resume` brings it back.
refused-other-rules = A table with other rules is open in { $channel }. You can join it there.
refused-paused-there = A match is paused in { $channel }. `/uno start` there can resume it or shelve it.
refused-no-such-preset = There is no preset called { $name } here.
refused-bad-target = The target is { $least } to { NUMBER($most, useGrouping: 0) } points, or 0 for a single round.

## Rights and faults

refused-not-host = That is up to the host.
refused-not-manager = That needs the Manage Server permission.
refused-servers-only = That works only in a server or a group.
# $missing lists permission-* messages. Word those as Discord does in your language.
refused-cannot-post = The bot needs these permissions in this channel first: { $missing }.
refused-not-saved = That could not be saved, so nothing changed. Try again, and tell whoever runs the bot if it goes on.
refused-unknown-button = That button no longer works.
refused-try-again = That took too long. Please tap again.
refused-too-fast = That is too fast. Wait a moment.
unexpected-error = Something went wrong. Whoever runs the bot can find it in the log as `{ $reference }`.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-attach_files = Attach Files
