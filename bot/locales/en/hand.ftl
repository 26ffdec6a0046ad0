## The hand

hand-totals = Points: { $totals }
bluff-warning = ⚠️ **This is a bluff:** you hold a { $colour } card. If you are challenged, you draw the cards instead.

## More

label-more = More
label-page-rules = Rules
label-page-cards = Cards
label-page-moves = Moves
label-page-scores = Scores
label-page-settings = Settings
label-more-leave = Leave this match
label-more-stay = Stay
more-moves-title = This lap's moves
more-no-moves = There are no moves to show yet.
more-as-of = As it stood { $when }.
more-ask-leave =
    ### Leave this match?
    { $place } · { $progress } · { $names }
    You give up your cards and rank below those who stay. If too few are left, the match ends.
