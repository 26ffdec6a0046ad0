board-empty-month = Aucune partie n’a compté ce mois-ci.
board-empty-week = Aucune partie n’a compté cette semaine.
board-unranked-month = { $name } ne figure pas au classement ce mois-ci.
board-unranked-week = { $name } ne figure pas au classement cette semaine.
