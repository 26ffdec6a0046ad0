# Why a typed rule cannot be a Joker. reader.toml lists the words that lead to each reason.

reader-cannot-win = A Joker cannot win a round, end one or undo a win.
reader-cannot-interrupt = A Joker is played on your turn, or in answer to a draw card.
reader-cannot-clock = A Joker cannot change the timer or measure who is fastest.
reader-cannot-recolour = A Joker cannot turn one card into another.
reader-cannot-pile = A Joker cannot look into the draw pile or rearrange it.
reader-cannot-score = A Joker can multiply a round's points, but cannot give or take any.
reader-cannot-revive = A Joker cannot bring back a player who is out.
reader-cannot-dare = Dares are turned off on this server.
reader-cannot-undo = A Joker cannot undo moves or restart a round.
reader-cannot-later = Nothing that a Joker does lasts beyond the round.
reader-cannot-hidden = A Joker cannot hide cards or make anyone play blind.
reader-cannot-people = A Joker cannot single out that player, but it can let you choose one.
reader-cannot-server = A Joker changes nothing outside the game.
reader-cannot-odds = Every outcome of a Joker's coin or wheel is equally likely.
reader-cannot-number = A Joker goes up to 30 cards, 5 turns and 5 times the points.
reader-cannot-colour-ban = A colour can be banned for a few turns at most.
reader-cannot-involved = That is too much for one Joker. Try fewer things at once.
reader-cannot-length = A rule has at most 200 characters.
reader-cannot-together = I know those words, but found no Joker that does all of that.
reader-cannot-exact-card = A Joker can look for a colour or a number, but not for both on one card.
reader-cannot-repeating = A Joker cannot repeat an effect every turn.
