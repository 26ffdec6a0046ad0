board-empty-month = Nenhuma partida contou neste mês.
board-empty-week = Nenhuma partida contou nesta semana.
board-unranked-month = { $name } não está no ranking deste mês.
board-unranked-week = { $name } não está no ranking desta semana.
