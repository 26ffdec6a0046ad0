### A leaderboard of this month or this week.

board-empty-month = In diesem Monat wurde noch keine Partie gewertet.
board-empty-week = In dieser Woche wurde noch keine Partie gewertet.
board-unranked-month = { $name } hat in diesem Monat keinen Rang.
board-unranked-week = { $name } hat in dieser Woche keinen Rang.
