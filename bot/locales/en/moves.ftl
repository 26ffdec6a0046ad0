### What happened, in sentences. A hand calls its reader "you", so here and in other files a message about a
### player may have forms with these endings:
###
###   -you       the reader is the $name
###   -you-and   the reader and others, who are the $name. $everyone lists them all. Without this form, the
###              others get a sentence of their own
###   -at-you    the reader is the $target

## What happened

# A part of the sentences that count cards.
so-many-cards = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
did-dealt = { $name } dealt and turned up { $card }.
did-dealt-you = You dealt and turned up { $card }.
did-played = { $name } played { $card }.
did-played-you = You played { $card }.
did-played-naming = { $name } played { $card } and named { $colour }.
did-played-naming-you = You played { $card } and named { $colour }.
did-jumped_in = { $name } jumped in with { $card }.
did-jumped_in-you = You jumped in with { $card }.
did-named = { $name } named { $colour }.
did-named-you = You named { $colour }.
did-drew =
    { $name } { $count ->
        [0] found nothing to draw.
        [one] drew a card.
       *[other] drew { $count } cards.
    }
did-drew-you =
    You { $count ->
        [0] found nothing to draw.
        [one] drew a card.
       *[other] drew { $count } cards.
    }
did-took = { $name } took { so-many-cards }.
did-took-you = You took { so-many-cards }.
did-took-you-and = { $everyone } took { so-many-cards }.
did-took-skipped = { $name } took { so-many-cards } and missed a turn.
did-took-skipped-you = You took { so-many-cards } and missed a turn.
did-will_skip = { $name } will miss a turn.
did-will_skip-you = You will miss a turn.
did-will_skip-you-and = { $everyone } will miss a turn.
did-skipped = { $name } missed a turn.
did-skipped-you = You missed a turn.
did-skipped-you-and = { $everyone } missed a turn.
did-reversed = Play changed direction.
did-called = { $name } called UNO!
did-called-you = You called UNO!
did-caught = { $name } caught { $target } not calling UNO.
did-caught-you = You caught { $target } not calling UNO.
did-caught-at-you = { $name } caught you not calling UNO.
did-bluff_found = { $name } challenged and won: { $target } held a { $colour } card.
did-bluff_found-you = You challenged and won: { $target } held a { $colour } card.
did-bluff_found-at-you = { $name } challenged and won: you held a { $colour } card.
did-no_bluff = { $name } challenged and lost: { $target } held no { $colour } card.
did-no_bluff-you = You challenged and lost: { $target } held no { $colour } card.
did-no_bluff-at-you = { $name } challenged and lost: you held no { $colour } card.
# $cards is a row of card pictures.
did-shown = { $name } showed { $cards }.
did-shown-you = You showed { $cards }.
did-reshuffled = The discards were shuffled.
did-left = { $name } left.
did-left-you = You left.
did-swapped = { $name } swapped hands with { $target }.
did-swapped-you = You swapped hands with { $target }.
did-swapped-at-you = { $name } swapped hands with you.
# Everyone passed their hand to the player on their left.
did-passed_left = All hands moved left.
did-passed_right = All hands moved right.
did-redealt = All hands were pooled and dealt again.
did-discarded = { $name } discarded { so-many-cards }.
did-discarded-you = You discarded { so-many-cards }.
did-gave = { $name } gave { $target } { $count ->
        [one] a card.
       *[other] { $count } cards.
    }
did-gave-you =
    You gave { $target } { $count ->
        [one] a card.
       *[other] { $count } cards.
    }
did-gave-at-you =
    { $name } gave you { $count ->
        [one] a card.
       *[other] { $count } cards.
    }
did-stole = { $name } took { so-many-cards } from { $target }.
did-stole-you = You took { so-many-cards } from { $target }.
did-stole-at-you = { $name } took { so-many-cards } from you.
did-peeked = { $name } saw the hand of { $target }.
did-peeked-you = You saw the hand of { $target }.
did-peeked-at-you = { $name } saw your hand.
did-banned = { $name } may not play { $banned } next turn.
did-banned-you = You may not play { $banned } next turn.
did-banned_all = No { $banned } for a lap.
did-shielded = { $name } raised a shield.
did-shielded-you = You raised a shield.
did-shield_held = A shield saved { $name }.
did-shield_held-you = A shield saved you.
did-copied = { $name } copied { $card }.
did-copied-you = You copied { $card }.
did-reseated = Everyone changed seats.
did-dare_done = { $name } did the dare.
did-dare_done-you = You did the dare.
did-dare_failed = { $name } failed the dare.
did-dare_failed-you = You failed the dare.
did-fizzled = An effect found nothing to act on.
noted-joins_next = { $name } joins from the next round.
noted-joins_next-you = You join from the next round.
noted-timed_out = { $name } ran out of time.
noted-timed_out-you = You ran out of time.
noted-away = { $name } is away, and a computer plays for them.
noted-away-you = You are away, and a computer plays for you.
noted-back = { $name } is back.
noted-back-you = You are back.
noted-hosts = { $name } is now the host.
noted-hosts-you = You are now the host.
noted-kicked = { $name } was kicked.
noted-kicked-you = You were kicked.
noted-resumed = { $name } resumed the match.
noted-resumed-you = You resumed the match.
noted-banned = { $name } was banned.
noted-banned-you = You were banned.
did-went_out = { $name } finished.
did-went_out-you = You finished.
did-passed_on = { $name } passed +{ $count } on to { $target }.
did-passed_on-you = You passed +{ $count } on to { $target }.
did-passed_on-at-you = { $name } passed +{ $count } on to you.
did-drew_face_up =
    { $name } { $count ->
        [0] found nothing to draw.
       *[other] drew { $count } face up: { $cards }.
    }
did-drew_face_up-you =
    You { $count ->
        [0] found nothing to draw.
       *[other] drew { $count } face up: { $cards }.
    }
did-knocked_out = { $name } reached { $count } cards and dropped out of this round.
did-knocked_out-you = You reached { $count } cards and dropped out of this round.
did-out_of_time = The round's time ran out, and { $name } held the fewest points.
did-out_of_time-you = The round's time ran out, and you held the fewest points.
did-out_of_moves = The round went on too long, and { $name } held the fewest points.
did-out_of_moves-you = The round went on too long, and you held the fewest points.
