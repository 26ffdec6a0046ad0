### A hand calls its reader "you". Each message here stands in for the one without its ending:
###
###   -you       the reader is the $name
###   -you-and   the reader and others, who are the $name. Without it, the others get a sentence of their own
###   -at-you    the reader is the $target

# For a player whose name was changed to tell it from another's.
known-as = The others see you as { $name }.
dare-you = 🎭 Dare for you: { $dare } { dare-forfeit }
dare-you-and = 🎭 Dare for you, along with { $name }: { $dare } { dare-forfeit }
dare-forfeit =
    { $count ->
        [0] (no forfeit)
       *[other] (or draw { $count })
    }

## The Joker on top. Its "you" is whoever played it, so it is quoted.

top-joker = It reads: “{ $text }”
top-joker-turned-up = Turned up at the deal, it is a plain wild card.

## What happened

did-dealt-you = You dealt and turned up { $card }.
did-played-you = You played { $card }.
did-played-naming-you = You played { $card } and named { $colour }.
did-jumped_in-you = You jumped in with { $card }.
did-named-you = You named { $colour }.
did-drew-you =
    You { $count ->
        [0] found nothing to draw.
        [one] drew a card.
       *[other] drew { $count } cards.
    }
did-took-you =
    You { $count ->
        [one] took 1 card.
       *[other] took { $count } cards.
    }
did-will_skip-you = You will miss a turn.
did-skipped-you = You missed a turn.
did-called-you = You called UNO!
did-caught-you = You caught { $target } not calling UNO.
did-caught-at-you = { $name } caught you not calling UNO.
did-bluff_found-you = You challenged and won: { $target } held a { $colour } card.
did-bluff_found-at-you = { $name } challenged and won: you held a { $colour } card.
did-no_bluff-you = You challenged and lost: { $target } held no { $colour } card.
did-no_bluff-at-you = { $name } challenged and lost: you held no { $colour } card.
did-shown-you = You showed { $cards }.
did-left-you = You left.
did-swapped-you = You swapped hands with { $target }.
did-swapped-at-you = { $name } swapped hands with you.
did-discarded-you = You discarded { so-many-cards }.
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
did-stole-you = You took { so-many-cards } from { $target }.
did-stole-at-you = { $name } took { so-many-cards } from you.
did-peeked-you = You saw the hand of { $target }.
did-peeked-at-you = { $name } saw your hand.
did-banned-you = You may not play { $banned } next turn.
did-shielded-you = You raised a shield.
did-shield_held-you = A shield saved you.
did-copied-you = You copied { $card }.
did-dare_done-you = You did the dare.
did-dare_failed-you = You failed the dare.
noted-joins_next-you = You join from the next round.
noted-timed_out-you = You ran out of time.
noted-away-you = You are away, and a computer plays for you.
noted-back-you = You are back.
noted-hosts-you = You are now the host.
noted-kicked-you = You were kicked.
noted-resumed-you = You resumed the match.

## Results

ended-won-you = 🏆 You win the match
ended-won-you-and = 🏆 You and { $name } win the match
ended-forfeit-you = 🏆 You win by forfeit
ended-forfeit-you-and = 🏆 You and { $name } win by forfeit
