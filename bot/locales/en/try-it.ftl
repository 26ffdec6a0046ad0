### The Joker editor's Try it. $verdict is more, less, or unclear for a gap within its margin of error.

label-joker-try = Try it
try-title = Trying { $joker }
try-turn = In a made-up round
try-answer = Against a draw card
try-hands = Cards in hand:
try-waiting = Computers are playing a few hundred rounds with it. The figures will appear here.
try-rounds = In { $rounds } computer rounds
# $joker is the figure with the Joker, and $blank the figure with a plain wild card in its place.
try-wins = { $verdict ->
    [more] It helps its holder
    [less] It hurts its holder
   *[unclear] No clear help or harm to its holder
}: { $joker }% of rounds won, against { $blank }% with a plain wild card (give or take { $margin }).
try-turns = { $verdict ->
    [more] Rounds get longer
    [less] Rounds get shorter
   *[unclear] No clear change in length
}: { $joker } turns, against { $blank } (give or take { $margin }).
try-method = Four Normal computers play { $deals } deals under the official rules, once with each card in one hand. “Give or take” is the difference's 95% margin of error. Points, dares and written rules are not measured, and people play differently.
try-failed = The computer rounds could not be played. Whoever runs the bot can find why in the log.
refused-trial-running = Your last computer rounds are still being played. Try this one when they are done.
refused-trial-rationed = You can have computer rounds played { $most } times an hour. Try again later for the figures.
refused-trial-busy = The computers are busy with other people's Jokers. Try again later for the figures.
refused-trial-too-long = The computer rounds took too long and were stopped, so there are no figures.
