### Opening, pausing, shelving and leaving a table, and the commands for these.
###
### `command-<name>` is a description, of 100 characters at most. `command-<name>-name` is what people type: lower
### case, no spaces and 32 characters at most. Each feature's commands are in its own file.

## Commands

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
command-start-deck = Which cards to play with
command-start-deck-name = deck
label-deck-classic = Classic
label-deck-no_mercy = No Mercy
command-start-invite = People to invite: pick each with @
command-start-invite-name = invite

## Replies

paused-match-here = A match is paused in this channel. Its players can resume it, or you can shelve it: it then keeps until it expires, and `/uno resume` brings it back.
done-shelved = The match is shelved. `/uno resume` brings it back.
done-paused = The match is paused. It keeps for 30 days.
done-resumed = The match goes on.
done-stopped = The table is stopped.
done-kicked = They are off the table.
done-rematch = You have a seat for the rematch in { $channel }.

## The rules in force, read during play

table-rules-title = The rules at this table
table-rules-deck = The deck's own rules
table-rules-come-first = Where this table's rules say otherwise, they apply.
label-close = Close

## Limits and access

refused-too-many-seats = You sit at { $most } open tables, which is the limit. Shelved matches count. Free one with `/uno leave` or `/uno stop` in its channel. The longest unused are in { $channels }.
refused-too-many-tables = This server has { $most } open tables, which is the limit. Shelved matches count. A host or a moderator can free one with `/uno stop` in its channel.
refused-no-access = You cannot use { $channel } at the moment, so nothing changed there.
refused-access-unknown = Discord did not say whether you can use { $channel }, so nothing changed. Try again in a moment.
refused-channel-gone = The bot cannot find that table's channel. `/uno start` opens a table in another.
refused-bot-not-in-thread = The bot is not in the private thread { $channel }, so it could not keep a table up there. Mention { $bot } in the thread to add it, then try again.
refused-cannot-post-there = The bot needs these permissions in { $channel } first: { $missing }.
refused-lobbies-too-fast = You have opened { $most } tables in the last hour, which is the limit. You can still join one.

## Rematches

refused-another-match = Another match is running in { $channel }. Tap Join on its table, or Rematch once it has ended.
refused-another-match-yours = Another match is running in { $channel }, and you are in it.
done-joined-lobby = Another lobby is open in { $channel }, and you have a seat in it.
done-rematch-changed = You have a seat in { $channel }, but the rules have changed. Read them there, then tap { label-approve }.

## Shelved matches. A $match is a shelved-match.

# $progress is a round-of, and $when a time past.
shelved-match = { $progress } · { $names } · paused { $when }
shelved-scores = **The shelved match:** { $match }
shelved-ask-stop =
    ### Stop this shelved match?
    { $match }
    It ends as it stands. This cannot be undone.
shelved-ask-leave =
    ### Leave this shelved match?
    { $match }
    You give up your cards, and the match ends if too few are left. This cannot be undone.
shelved-which-stop = Which shelved match do you want to stop?
shelved-which-leave = Which shelved match do you want to leave?
shelved-which-scores = Which shelved match's scores do you want to see?
shelved-which-resume = Which match do you want to resume?
shelved-more = Older ones, shown once there is room: { $count }
shelved-kept = Cancelled: this did not change the match.
label-shelved-stop = Stop this match
label-shelved-leave = Leave this match
label-shelved-choose = Choose a match

## Pings

refused-bad-invite = To invite people, pick 1 to { $most } of them with @. Roles cannot be invited. No lobby was opened.
# Says who is invited if label-shelve is tapped. $mentions is a list of @names, here and below.
invite-if-anew = Starting anew invites { $mentions }.
not-invited = No invitation went to { $mentions }. The bot pings only people who can see this channel, allow invitations and have not had several lately, and up to { $most } an hour for you. Anyone here can still tap Join.
ping-invite = { $mentions } { $name } invited you to play Uno here.
ping-joined = { $mentions } { $name } joined your Uno lobby.
ping-rematch = { $mentions } { $name } asked for an Uno rematch.
label-ping-off = Don't ping me for this
done-ping-off = { $kind ->
    [invite] You won't be pinged for invitations.
    [joined] You won't be pinged when someone joins your lobby.
   *[rematch] You won't be pinged for rematches.
} `/uno settings` turns it back on.

## A table in a thread

label-thread-table = New table in a thread
thread-name = Uno with { $name }
done-thread-table = You have a seat at the table in { $channel }.
invite-if-thread = A table in a thread invites { $mentions }.
permission-create_public_threads = Create Public Threads
refused-no-threads = To open a table in a thread itself, the bot needs: { $missing }. Someone who manages the server can grant that under Server Settings > Roles, or in this channel's permissions.
refused-threads-too-fast = You have had { $most } threads made for tables in the last hour, which is the limit. `/uno start` works in any thread that has no table.
refused-threads-used-up = This server has as many active threads as Discord allows. `/uno start` works in any thread that has no table.
refused-thread-not-made = Discord did not confirm a thread, so no table was opened. Try again, or use `/uno start` in a thread that has no table.

## Chosen channels

refused-other-channels = This server keeps tables to { $channels }, threads included. `/uno practice` works anywhere.
refused-channels-gone = This server keeps tables to channels that have been deleted. Someone with Manage Server can choose others in `/uno-admin server`.
