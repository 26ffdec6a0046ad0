### /uno-mod.

## Commands

command-uno-mod = Moderate players and Jokers
command-uno-admin = Settings, seasons and results of this server
command-admin-void = Undo a match's effect on the standings
command-admin-void-name = void
command-admin-void-match = Its number in /uno history
command-admin-void-match-name = match
command-admin-reset = Reset a player, or hide their rank
command-admin-reset-name = reset
command-admin-reset-player = Who
command-admin-reset-player-name = player
command-mod-ban = Ban from tables and from creating Jokers
command-mod-ban-name = ban
command-mod-ban-player = Who
command-mod-ban-player-name = player
command-mod-unban = Lift a ban
command-mod-unban-name = unban
command-mod-unban-player = Who
command-mod-unban-player-name = player
command-mod-blank = Make an offensive Joker a plain wild
command-mod-blank-name = blank
command-mod-blank-joker = Which Joker
command-mod-blank-joker-name = joker
command-admin-export = Download results and standings as CSV
command-admin-export-name = export
command-admin-export-before = Only matches before this number
command-admin-export-before-name = before
command-mod-log = See who did what
command-mod-log-name = log

## Moderating

refused-sanction-yourself = You cannot do that to yourself. Ask someone else who moderates here.
refused-sanction-upward = { $player } has more rights in this server than you, so you cannot do that to them.
refused-rank-unknown = Discord did not say what rights { $player } has, so nothing changed. Try again in a moment.
refused-exports-too-fast = You have exported { $most } times in the last hour, which is the limit. Try again later.
refused-banned-here = A moderator has banned you from this server's Uno tables and from creating Jokers.
refused-sanctions-full = This server's list is full: it holds { $most } people. Take someone off it first.
refused-not-moderator = That needs the Manage Messages permission in the whole server, from a role.
label-void-offer = Void…
label-void = Void match #{ NUMBER($number, useGrouping: 0) }
void-question = **Void this match?** Everyone gets the standings they would have had without it. If it was a game of an event, that night's points and title stay. This cannot be undone.
void-counting = Match #{ NUMBER($number, useGrouping: 0) } is void. Counting the standings again…
void-done = Match #{ NUMBER($number, useGrouping: 0) } is void, and the standings have been counted again without it.
refused-already-void = Match #{ NUMBER($number, useGrouping: 0) } is already void.
refused-recount-later = The match is void, but the new standings could not be saved. The bot tries again within the hour.
reset-question = **Reset { $player }?** Their standings and titles in this server are wiped, in past seasons too. Other people's ratings stay. This cannot be undone.
reset-or-hide = Or hide them from the leaderboard: they keep their record, but are not ranked until you show them again.
reset-hidden = They are hidden from the leaderboard at present.
label-reset = Reset
label-hide = Hide from leaderboard
label-unhide = Show on leaderboard
reset-done = { $player } starts afresh.
hide-done = { $player } is hidden from the leaderboard. `/uno-admin reset` can show them again.
unhide-done = { $player } is on the leaderboard again.
ban-done = { $player } is banned from this server's tables and from creating Jokers. `/uno-mod unban` lifts that.
ban-unseated =
    { $count ->
        [one] They were taken off their table.
       *[other] They were taken off { $count } tables.
    }
unban-done = { $player } may play and create Jokers again.
ban-in-a-season = They were your rival this season, so you can no longer win its title.
ban-of-a-rival = They were your rival in an event, so you can no longer win it.
refused-not-banned = { $player } is not banned.
# Wipes an offensive Joker's name and effects.
label-blank = Blank it
blank-question = **Blank** { $joker }? It is deleted from this server, and is a plain wild at every table, in running matches too. This cannot be undone.
blank-done = That Joker is blank at every table, and deleted from this server.
gallery-blanked = Blanked Joker
gallery-blanked-text = (removed by a moderator)
# What a spreadsheet in this language expects between the cells of a CSV file.
csv-separator = ,
csv-done = This server's results and standings.
csv-older = Older matches did not fit. For those, use `/uno-admin export before:{ $before }`.
csv-standings-cut = The standings were too long for one file, and their end is left out.
refused-no-results = No match has been finished here yet.
mod-log-title = Moderation log
mod-log-empty = Nothing has been done yet.
mod-log-void = { $moderator } voided match #{ NUMBER($number, useGrouping: 0) }
mod-log-reset = { $moderator } reset { $player }
mod-log-hide = { $moderator } hid { $player } from the leaderboard
mod-log-unhide = { $moderator } put { $player } back on the leaderboard
mod-log-ban = { $moderator } banned { $player }
mod-log-unban = { $moderator } unbanned { $player }
mod-log-blank = { $moderator } blanked a Joker by { $player }
mod-log-export = { $moderator } exported the results
mod-log-season-start = { $moderator } started the season **{ $season }**
mod-log-season-end = { $moderator } ended the season **{ $season }**
mod-log-event-remove = { $moderator } removed { $player } from an event
mod-log-event-cancel = { $moderator } cancelled an event
mod-log-win-limit = { $player } beat the same opponents { $number } times in 24 hours, which is the limit. `/uno history` shows the matches
