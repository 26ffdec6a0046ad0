### /uno joker: writing, trying, listing and deleting Jokers. What they do is in effects.ftl.

## Commands

command-joker = Special Jokers made here
command-joker-name = joker
command-joker-create = Create a Special Joker that the bot carries out
command-joker-create-name = create
command-joker-edit = Change a Special Joker
command-joker-edit-name = edit
command-joker-edit-joker = Which Joker
command-joker-edit-joker-name = joker
command-joker-delete = Delete a Special Joker
command-joker-delete-name = delete
command-joker-delete-joker = Which Joker
command-joker-delete-joker-name = joker
command-joker-list = See the Special Jokers made here
command-joker-list-name = list
command-joker-export = Get the Jokers and presets made here as a file
command-joker-export-name = export
command-admin-import = Add Jokers and presets from a file
command-admin-import-name = import
command-admin-import-file = A file from /uno joker export
command-admin-import-file-name = file
command-joker-export-joker = Only this Joker
command-joker-export-joker-name = joker

## The Joker editor. A form's title and labels have room for 45 characters.

joker-editor-empty = A Joker is a wild card with effects that you choose. They happen in order, and “you” is whoever plays it.
joker-editor-kinds = Choose an effect…
joker-editor-gallery = Or take a ready-made one…
label-effect-add = Add effect
label-effect-remove = Remove effect
# Moves an effect up the Joker's list.
label-effect-up = Move earlier
# Opens the form for the Joker's name, and for its dare if it has one.
label-joker-write = { $dares ->
    [0] Name
   *[other] Name and dare
}
joker-form-title = Write on the card
joker-form-name = Name
joker-form-emoji = Emoji, such as 🔥 or :fire:
joker-bad-name = ⚠️ A name needs 1 to 32 characters that can be seen.
joker-bad-emoji = ⚠️ That is not one standard emoji, so it was left out. A server's own emojis cannot be used.
joker-saved = Saved. To put it in a match, the lobby's host taps **Rules**, then **Jokers**.
joker-copies-changed = The default rules and presets were changed to match.
joker-copies-kept = The server's default rules or presets keep the earlier card until someone with Manage Server changes them.
refused-joker-needs-role = On this server, creating Jokers needs the role { $role }.
refused-joker-not-yours = Only its author, or someone with Manage Server, may change that Joker.
refused-joker-gone = That Joker has been deleted.
refused-joker-unknown = There is no Joker of that name here. `/uno joker list` shows them all.
refused-joker-name-taken = There is already a Joker of that name here. Give this one another.
refused-member-jokers-full = You already have { $most } Jokers here. Edit or delete one in `/uno joker list`.
refused-server-jokers-full = There is room here for { $most } Jokers. Delete some to make room.

## Listing and deleting Jokers

joker-list-title = Jokers made here ({ $count }/{ $most })
joker-list-empty = Nobody has created one yet. The ready-made ones are under **Rules** in any lobby.
joker-list-author = by { $author }
joker-list-dare-off = It has a dare or a written rule, and dares are turned off on this server.
joker-list-edit = Edit a Joker…
joker-delete-question = Delete this Joker for good? Tables that already have it keep their copy.
joker-deleted = Deleted **{ $name }**.
# These two follow a Joker's name in a menu.
joker-note-ready-made = ready-made
joker-note-in-deck = in the deck
joker-unsaved = This Joker is not saved yet. Tap **Save** when it is as you want it.
joker-delete-in-use = It will also leave the default rules and presets.
joker-copies-removed = It has also left the default rules and presets.

## The Joker editor behind "More"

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

## The Joker editor's Try it. $verdict is more, less, or unclear for a gap within its margin of error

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
