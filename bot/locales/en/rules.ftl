### /uno rules: choosing house rules, a deck of Jokers and presets.

## Commands

command-rules = See or change the house rules and the Jokers in the deck
command-rules-name = rules

## Any editor

label-save = Save
label-delete = Delete
label-page-back = Back
# Turns to the next page of a menu. $page is the one on show.
label-page-on = More ({ $page }/{ $pages })
editor-cancelled = Nothing was changed.
refused-editor-closed = This editor has closed. Open it again to carry on.
refused-dares-off = Dares are turned off on this server. Take out any dare or written rule, then save.
refused-changed-meanwhile = That was changed just now, so your choice was not saved. Look at it, and choose again.
changed-meanwhile-question = This was changed while you were editing, and saving would undo that. It is now:
label-save-mine = Save mine over it
label-keep-theirs = Keep that change
label-replace = Replace
# Declines to delete, replace or cancel something.
label-keep = Keep it
editor-gone = This editor has closed.
editor-cancelled-after = Closed without saving. What you did on the Presets tab still stands:

## The rules editor

setup-title-table = This table's rules
setup-title-default = The default rules here
setup-official = The official rules, with no house rules.
setup-jokers = Special Jokers in the deck
# Under the heading setup-jokers.
setup-no-jokers = None.
setup-read-only-table = The host can change these until the match starts.
setup-read-only-default = New tables start with these. A host can change them in the lobby.
setup-footer-table = Nothing changes until you save. Everyone seated is then asked to approve.
setup-footer-default = Nothing changes until you save. New tables then start with these.
setup-switches = Turn on house rules…
setup-joker-add = Add a Joker to the deck…
setup-joker-out = Take this Joker out
setup-saved-table = { $waiting ->
    [0] Saved.
    [one] Saved. 1 player has yet to approve.
   *[other] Saved. { $waiting } players have yet to approve.
}
setup-saved-default = Saved as the default. New tables start with these rules.
label-tab-rules = House rules
label-tab-jokers = Jokers
label-tab-presets = Presets
# Puts the rules back to the official ones.
label-setup-reset = Official rules
label-setup-default = Make default
label-setup-server = Edit the default
# The groups of house rules, on buttons.
label-section-playing = Playing
label-section-answering = Penalties
label-section-drawing = Drawing
label-section-ending = Ending
label-section-match = Deck and time
setup-joker-blanked = **{ $name }** is blank while dares are turned off on this server. It returns with them.

## Presets

preset-menu = Load a preset…
preset-none = There are no presets here yet. You can save these rules and Jokers as one.
preset-form-title = Save as a preset
preset-form-name = Name
preset-loaded = Loaded **{ $name }**.
preset-saved = Saved the preset **{ $name }**. `/uno start` offers it from now on.
preset-replaced = The preset **{ $name }** now holds these rules.
preset-deleted = Deleted the preset. Its rules are still shown here, should you want to save it again.
label-preset-save = Save as preset
label-preset-delete = Delete { $name }
refused-preset-name = A name needs 1 to 32 characters that can be seen.
refused-presets-full = There is room here for { $most } presets. Delete some to make room.
preset-delete-question = Delete the preset **{ $name }** for good?
preset-replace-question = There is already a preset called **{ $name }**. Replace its rules and Jokers with these?
# $gist is a short list of rules and Jokers.
default-replace-question = Replace **the default rules and Jokers** with these? They are now: { $gist }
refused-preset-gone = That preset has been deleted.
setup-footer-presets = What you did on the Presets tab is saved already. Nothing else changes until you save.
editor-did-preset-saved = You saved the preset **{ $name }**.
editor-did-preset-deleted = You deleted the preset **{ $name }**.
editor-did-default = You replaced the default rules.

## Filling a deck with Jokers, reading them, and "everyone brings one"

# Fills the deck with Jokers chosen at random.
label-surprise = Surprise me
label-surprise-ten = Surprise me with ten
# Opens the editor for a deck of up to ten Jokers.
label-deck-more = All Jokers
label-deck-read = Read the Jokers
label-deck-done = Done
label-deck-bring = { $on ->
   *[0] Everyone brings one: off
    [1] Everyone brings one: on
}
deck-title = Jokers in the deck ({ $count }/{ $most })
deck-hint = The official deck has three. More is a house rule.
deck-bring-on = Each player may add one in the lobby, while the deck has room.
deck-own = { $page ->
    [1] Jokers made here
   *[other] Jokers made here ({ $page })
}
deck-remove = Take a Joker out…
deck-too-long = They are too long to describe here. Tap **Read the Jokers**.
deck-joker-blanked = It is blank while dares are turned off on this server. It returns with them.
# $by is the player who brought it.
deck-joker-brought = { $joker } (from { $by })
rule-many-jokers-label = { $value } Special Jokers
rule-many-jokers-hint = The official deck has three.
rule-bring-one-label = Everyone brings one
rule-bring-one-hint = Each player may add a Joker in the lobby, for the others to approve.
label-bring = Bring a Joker
# Takes the Joker that the reader brought out of the deck.
label-bring-back = Take mine back
bring-how = Add one Joker to this table's deck. The others are then asked to approve it.
bring-yours = You brought **{ $joker }**. Choosing another replaces it.
bring-copy = The table keeps a copy. If you edit your Joker, choose it again.
bring-write = `/uno joker create` makes one of your own.
bring-own = Choose one of your own…
# The host's menu of the Jokers that others brought.
bring-veto = Take out someone else's…
refused-bringing-off = Players do not bring Jokers to this table. The host can allow it under Rules.
refused-deck-full = The deck is full: it takes { $most } Jokers. The host can take one out to make room.
refused-deck-overfull = With those that players brought, that makes { $count } Jokers. A deck takes { $most }, so take some out.
refused-approve-first = Someone has brought a Joker that you have not approved. Read it and tap Approve first.

## A member's own presets

label-own-preset-save = Save as mine
own-preset-menu = Load one of yours…
own-preset-delete-menu = Delete one of yours…
own-preset-form-title = A preset of your own (up to { $most })
own-preset-saved = Saved **{ $name }** for you. Here, `/uno start` offers it under `preset`.
own-preset-replace-question = You already have a preset called **{ $name }**. Replace its rules and Jokers with these?
refused-own-presets-full = You can keep { $most } presets of your own here. Delete one, or save under one of their names.
