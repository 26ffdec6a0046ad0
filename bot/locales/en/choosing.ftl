### Choosing a deck and rules, and reading them during play.

command-start-deck = Which cards to play with
command-start-deck-name = deck
label-deck-classic = Classic
label-deck-no_mercy = No Mercy

# The groups of house rules, on buttons.
label-section-playing = Playing
label-section-answering = Penalties
label-section-drawing = Drawing
label-section-ending = Ending
label-section-match = Deck and time

table-rules-title = The rules at this table
table-rules-deck = The deck's own rules
table-rules-come-first = Where this table's rules say otherwise, they apply.
label-close = Close

label-help-no_mercy = No Mercy
help-no_mercy =
    ## The No Mercy cards
    Numbers, **Skip**, **Reverse** and **+2** are as in Classic, but a **7** swaps your hand with anyone's and a **0** passes every hand on.
    - **+4** (20): a coloured card. The next player draws 4 and misses a turn.
    - **Discard All** (20): your other cards of its colour go with it.
    - **Skip Everyone** (20): you play again.
    - **Wild Reverse +4** (50): play changes direction, and the next player faces 4. With two players, you face it yourself.
    - **Wild +6** and **Wild +10** (50): the next player draws that many and misses a turn.
    - **Colour Roulette** (50): the next player names a colour, draws face up until it comes, and misses a turn.

    Answer a draw card with one that draws at least as many. Nobody challenges. If you can play, you must; if not, draw until you can. At 25 cards you are out of the round, unless the table set another limit.
