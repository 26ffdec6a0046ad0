### Tournament nights, which players call events.

## Commands

command-event = Show this channel's tournament night
command-event-name = event
command-uno-event = Tournament nights
command-event-create = Post the sign-up for a tournament night
command-event-create-name = create
command-event-create-time = Such as 20:30 or 8pm
command-event-create-time-name = time
command-event-create-date = Such as Friday or 31 January; default: the next 24 hours
command-event-create-date-name = date
command-event-create-zone = The server's time zone; remembered
command-event-create-zone-name = zone
command-event-create-weekly = Repeat every week
command-event-create-weekly-name = weekly
command-event-create-title = What the event is called
command-event-create-title-name = title
command-event-create-games = Games before the final; default 3
command-event-create-games-name = games
command-event-create-minutes = Minutes a game; default 8
command-event-create-minutes-name = minutes
command-event-create-preset = Saved rules to play by
command-event-create-preset-name = preset
command-event-move = Change the start
command-event-move-name = move
command-event-move-time = The new time
command-event-move-time-name = time
command-event-move-date = The new day
command-event-move-date-name = date
command-event-start = Start this channel's event early
command-event-start-name = start
command-event-remove = Take someone out of the event
command-event-remove-name = remove
command-event-remove-player = Who has to go
command-event-remove-player-name = player
command-event-cancel = Cancel this channel's event
command-event-cancel-name = cancel

## A night

label-event-sign-up = Sign up
label-event-here = I'm here
label-event-cancel = Cancel the event
label-event-cancel-once = Cancel this week
# Cancels this week's event and all later ones.
label-event-cancel-all = Cancel every week
label-event-remove = Remove them
label-event-stop = Stop this game
event-usual-name = Uno night
# $date is a date and time, and $when a countdown to it.
event-starts = Starts { $date }, { $when }.
# $zone is a name such as Europe/London.
event-weekly = Every week at { $time }, { $zone } time.
event-format = **{ $games ->
        [one] One game
       *[other] { $games } games
    }** of up to { $minutes } { $minutes ->
    [1] minute
   *[other] minutes
    }, at tables of three to five. With more than one table, the best four then play a final.
event-official = Official rules
event-jokers = Special Jokers: { $jokers }
event-points = Each game gives points by place: { $most } for first, down to { $least } for last.
event-ties = Ties go to more wins, then the better latest game, then the earlier sign-up.
event-final-decides = The final decides the top places. The points are from the games before it.
event-signed-up = **{ $count } signed up** · for { $least } to { $most } people
event-confirm = **Starting.** Tap **I'm here** to get a seat.
event-deal-at = The first deal is { $when }, or as soon as everyone is here.
event-roll-call = **{ $event }** is starting. Tap **I'm here** to get a seat.
# $game is an event-game or event-final.
event-call-to-table = **{ $game }**: you play at this table. Your hand comes by DM, or tap **{ label-my-hand }** below.
event-game = Game { $game } of { $games }
event-table = Table { $number }
event-final = Final
# After the name of someone who has left the event or stopped playing.
event-gone = away
# Beside a player who kicked, removed or banned a rival, or stopped a game.
event-interfered = intervened, so cannot win
event-next-at = The next game is { $when }.
event-final-at = The final is { $when }.
# A player's points for the whole event, and their place in it.
event-standing = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, place { $rank } of { $entrants }
event-removals = { $count ->
        [one] One player was
       *[other] { $count } players were
    } removed. Nobody takes their place in a final.
event-blocked = ⚠️ A table cannot get its thread. The bot needs Create Public Threads and Send Messages in Threads here, and the server needs room for another thread. The event is called off { $when } unless that is fixed.
event-champion = { $champion } is the champion!
event-ended-played = There is no champion. A title must be won in play, and not decided by a stop or a removal.
event-ended-cancelled = This event was cancelled.
event-ended-too_few = Called off: fewer than { $least } people came.
event-ended-missed = Called off: the bot was offline at the start.
event-ended-no_threads = Called off: a table could not get its thread.
event-again = Next week has a sign-up of its own.
# Announcements. Most end with a mention of each person whom they are for.
event-moved = **{ $event }** has moved.
event-absent = **{ $event }** has begun without you.
event-dropped = You missed turns or lost your seat, so you are sitting out of **{ $event }**.
event-you-sit-out = ⚠️ You were away at the end, so you earn nothing from this game and are sitting out.
event-way-back = Tap **{ label-event-here }** to play on.
event-removed = You have been taken out of **{ $event }**.
event-finalists = **The final** is between { $names }. Watch it from { $channel }. You will be told who wins.
# The result at an event's table, and what follows it.
event-game-cut-short = The game ended early
event-game-moved = The thread was deleted
event-others-playing = Other tables are still playing, so places may change.
event-then-next_game = Game { $game } follows after a short break. You will be pinged at your table.
event-then-final = The best four play the final after a short break, and will be pinged.
event-then-new_thread = The game goes on in a new thread, with the same cards.
event-then-champion = The event is over. Its champion is named in { $channel }.
event-then-no_champion = { event-ended-played }
event-then-called_off = The event has been called off.
event-as-of-now = This is how it stands now. [This message]({ $link }) keeps up.
event-cancel-question = Cancel **{ $event }** of { $date }? Its games stop and nobody gets the title. This cannot be undone.
event-remove-question = **Remove { $player }?** They cannot come back to this event.
event-kick-question = **Take { $player } out of this game?** They earn nothing from it.
event-stop-question = **Stop this game?** It is scored as the hands stand.
event-leave-question = **Leave the event?** You give up your seat in this game, and earn nothing from it.
event-costs-your-title = You take part too, so you would give up the final and the title.
event-bars-you = If you join this event later, you cannot win it.
event-may-cost-the-title = If this could decide the title, nobody gets it.
event-removed-by-player = { $organiser }, who takes part in **{ $event }**, removed { $player } from it.
event-cancelled-by-player = { $organiser }, who took part in **{ $event }**, cancelled it.
# Marks a match in the history.
history-event = event game
# $local is the time in the server's zone, and $date the same moment in the reader's.
done-event-created = The event starts at { $local }, { $zone } time. For you that is { $date }. It runs by itself, and `/uno-event start` starts it sooner.
done-event-moved = The event now starts at { $local }, { $zone } time. For you that is { $date }. Those who signed up are told.
done-event-roll-call = People are being asked to confirm. Use this command again to deal to those who have.
done-event-started = The first game is being dealt.
done-event-removed = They are out of this event, and cannot sign up for it again.
done-event-cancelled = The event is cancelled.
done-event-signed-up = You are signed up for { $date }. If you are pinged at the start, tap **I'm here** to get a seat.
done-event-here = You have a seat. You will be pinged at your table.
done-event-seated = Your table is { $channel }.
done-event-next-game = You play in the next game, and will be pinged at your table.
done-event-no-more = You are marked as here. No game is left to join, other than a final for the best four.
done-event-game-stopped = This table's game is stopped, and scored as the hands stand. The event goes on: `/uno-event cancel` ends it.
done-event-left = You have left the event.
refused-event-not-organiser = That needs the Manage Events or Manage Server permission.
refused-event-needs-text-channel = An event needs an ordinary text channel, where its tables can have threads.
refused-event-no-zone = Choose the server's time zone with the `zone` option, such as `Europe/London`. It is remembered.
refused-event-out-of-range = The start must be in the future, and at most { $most } days ahead.
refused-event-clocks-change = The clocks change then, so that time comes twice or not at all. Choose another.
refused-event-here-already = This channel has an event already. Cancel it, or use another channel.
refused-event-too-many = A server can have { $most } events at a time.
refused-event-none = This server has no event. `/uno-event create` makes one.
refused-event-elsewhere = This channel has no event. Use the command in { $channels }.
refused-event-over = That event is over.
refused-event-under-way = The event has already begun.
refused-event-move-to = Give a new time, a new day or both.
refused-event-too-few = It takes { $least } people to start. So far: { $count }.
refused-event-full = The event is full: it takes { $most } people.
refused-event-too-late = The last game has been dealt, so it is too late to join.
refused-event-removed = An organiser took you out of this event.
refused-event-not-in = You are not in this event.
refused-event-they-are-not-in = They are not in this event.
refused-event-table = An event's table has no host and cannot be paused. An organiser or a moderator can use `/uno kick` and `/uno stop`.
refused-event-rivals-table = You are playing in this event, so you cannot kick or stop at its other tables. An organiser can use `/uno-event remove`.
refused-event-thread = This thread belongs to an event until that ends. Start a table in { $channel }.

## Typed times, dates and time zones

refused-time-unreadable = That is not a time of day. Write it like `20:30` or `8:30 pm`, with no day or time zone.
refused-time-ambiguous = That could be `{ $first }` or `{ $second }`. Write the one that you mean.
refused-date-unreadable = That is not a day in the calendar. Write it like `{ $example }`, `31 January` or `Friday`.
refused-date-ambiguous = That could be `{ $first }` or `{ $second }`, in the order year, month, day. Write the one that you mean.
refused-date-other-weekday = That date falls on another day of the week.
refused-zone-unknown = That is not a place or time zone that I know. Type your country or a large city near you.
refused-zone-ambiguous = That could be more than one time zone: { $zones }. Type one of them, or a large city near you.
