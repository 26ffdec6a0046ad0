### La clasificación de este mes o de esta semana.

board-empty-month = No ha contado ninguna partida este mes.
board-empty-week = No ha contado ninguna partida esta semana.
board-unranked-month = { $name } no figura en la clasificación de este mes.
board-unranked-week = { $name } no figura en la clasificación de esta semana.
