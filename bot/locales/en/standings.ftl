### The leaderboard, records, finished matches and seasons.

## Commands

command-leaderboard = Show the standings
command-leaderboard-name = leaderboard
command-leaderboard-by = What to rank by
command-leaderboard-by-name = by
command-leaderboard-period = Which matches count
command-leaderboard-period-name = period
command-stats = Show a player's record here
command-stats-name = stats
command-stats-player = Whose record, if not yours
command-stats-player-name = player
command-history = Look through finished matches
command-history-name = history
command-history-player = Only this player's
command-history-player-name = player
command-admin-season = Seasons with their own standings
command-admin-season-name = season
command-admin-season-start = Start a season
command-admin-season-start-name = start
command-admin-season-start-title = Its name
command-admin-season-start-title-name = title
command-admin-season-start-ends = Its last day, such as 31 March
command-admin-season-start-ends-name = ends
command-admin-season-end = End the season and name its champion
command-admin-season-end-name = end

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
board-empty-past = No match counted in that time.
board-empty-season = No match has counted this season.
board-unranked-past = { $name } was not ranked.
board-unranked-season = { $name } is not ranked this season.
board-empty-month = No match has counted this month.
board-empty-week = No match has counted this week.
board-unranked-month = { $name } is not ranked this month.
board-unranked-week = { $name } is not ranked this week.

## Finished matches, seasons and winners

history-title = Match history
history-of = Matches of { $player }
history-empty = No match has been finished yet.
history-match = Match #{ NUMBER($number, useGrouping: 0) }
history-open = Open a match's sheet
history-players = { $players } players
history-place = place { $place } of { $players }
# In place of the winners' names, when three or more share first place.
history-tie = { $count } tied
# Annulled by a moderator.
history-void = **void**
history-unrated = not rated
history-broken-off = broken off
history-no-winner = No rated winner
history-latest-here = The last match played here
history-unknown = Computer or guest
# These four follow a player's total, where the match did not count for them as usual.
history-counts-against_only = could only lose rating
history-counts-as_opponent = not counted
history-counts-forfeited = counted as a loss
history-counts-left_out = not counted
history-round = Round { $number }: { $winners } · { $points } { $points ->
    [one] pt
   *[other] pts
}
history-earlier-rounds = Earlier rounds, not shown: { $count }
refused-no-such-match = There is no such match here. `/uno history` shows their numbers.
season-started = A new season has begun, and everyone starts from scratch. `/uno leaderboard` shows who leads.
season-title-needs = The title goes to the best rating among those who have won a match and beaten two different people, if anyone has.
season-since = Since { $start }
season-between = From { $start } to { $end }
season-over = { $name } is over
season-champion =
    { $count ->
        [one] 👑 Champion: { $names }
       *[other] 👑 Joint champions: { $names }
    }
season-no-champion = It has no champion.
season-end-question = End **{ $name }** and announce its champion? A season cannot be reopened.
season-gives-up-title = If you play in a season that this changes, you cannot gain its title. A manager who does not play can do it instead.
season-title-changed = A correction has changed who won **{ $name }**.
label-season-end = End the season
label-season-standings = Final standings
refused-season-running = A season is already running. `/uno-admin season end` ends it.
refused-seasons-full = This server has had { $most } seasons, which is the most there can be.
refused-season-name = A season needs a name of 1 to { $most } characters.
refused-season-name-taken = An earlier season has that name. Choose another.
refused-season-date = The last day can be from today to { $years } years ahead.
refused-no-season = No season is running. Someone with Manage Server can start one with `/uno-admin season start`.
refused-season-already-over = That season is already over.
stats-rating-season = Rating this season: **{ NUMBER($rating, useGrouping: 0) }**
label-period-season = Season
label-period-last-week = Last week
label-period-last-month = Last month
label-period-winners = Past winners
board-earlier = Earlier standings and winners
winners-none = No season, month or week has been won yet.
winners-week = Week of { $start }
# Ends a list that is cut short: "Ada, Bo and 3 more".
winners-more = { $count } more
# Seasons and events won. $titles lists their names.
stats-titles = 👑 Titles: **{ $count }** ({ $titles })
# In how many matches this player finished ahead of, behind and level with $asker.
stats-between = Against { $asker }: ahead **{ $ahead }**, behind **{ $behind }**, tied { $level }
