### A leaderboard of this month or this week.

board-empty-month = No match has counted this month.
board-empty-week = No match has counted this week.
board-unranked-month = { $name } is not ranked this month.
board-unranked-week = { $name } is not ranked this week.
