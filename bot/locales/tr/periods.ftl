### A leaderboard of this month or this week.

board-empty-month = Bu ay sayılan bir maç yok.
board-empty-week = Bu hafta sayılan bir maç yok.
board-unranked-month = { $name } bu ayın sıralamasında yok.
board-unranked-week = { $name } bu haftanın sıralamasında yok.
