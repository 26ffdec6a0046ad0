### The Joker editor behind "More".

# These two show and hide the rarer effects and choices.
label-joker-more = More
label-joker-less = Less
# Opens the form for the name and for any dares and written rules.
label-joker-words = Name and words
label-joker-answer = Answer a draw card
label-answer-remove = Remove answer
# One of the outcomes of a coin, a wheel, a choice or an "if".
label-way = Way { $number }
label-way-yes = If so
label-way-no = If not
label-way-heads = Heads
label-way-tails = Tails
label-way-add = Add way
label-way-remove = Remove way
joker-editor-further-kinds = Or a further effect…
joker-editor-other-kinds = Other effects…
joker-editor-other-values = Other choices…
joker-editor-choose = Choose what it does…
joker-editor-in-way = -# You are writing what happens under **{ $way }**.
joker-editor-answer = -# An answer is played when you face a draw card. The card's other effects do not happen then.
joker-more-to-write = Not saved yet: there are more words to write than one form holds. Tap **Save** again.
joker-bad-words = ⚠️ { $effect ->
    [dare] A dare
   *[other] A rule
} needs 1 to { $most } characters that can be seen.

## Why a part of a card can do nothing. Each follows the part's name.

joker-idle-nobody-before = no effect before it falls on a player, so “the same” is nobody.
joker-idle-nothing-moved = no cards move just before it, so “as many” is none.
joker-idle-one-player = both sides are the same player, so nothing happens.
joker-idle-own-hand = you see your own hand already.
joker-idle-nobody-lacks = everyone holds some card, so it falls on nobody.
joker-idle-no-such-card = players who lack those cards have none to discard.
joker-idle-undone = it undoes the effect before it.
joker-idle-repeated = the card does this already, and a second time adds nothing.
joker-idle-too-multiplied = a round's points cannot be multiplied that much.
joker-idle-empty-branch = its ways are empty. Tap one to give it an effect.
joker-idle-ways-alike = all its ways do the same, so it decides nothing.
joker-idle-foregone = this test always comes out the same, so one way never happens.
