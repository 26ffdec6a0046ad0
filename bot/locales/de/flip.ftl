label-deck-flip = Flip
