### Telling Jokers apart, and asking before anything saved is deleted or overwritten.

# These two follow a Joker's name in a menu.
joker-note-ready-made = ready-made
joker-note-in-deck = in the deck
joker-unsaved = This Joker is not saved yet. Tap **Save** when it is as you want it.
joker-delete-in-use = It will also leave the server's default rules and presets.
joker-copies-removed = It has also left the server's default rules and presets.
setup-joker-blanked = **{ $name }** is blank while dares are turned off on this server. It returns with them.

label-replace = Replace
# Declines to delete, replace or cancel something.
label-keep = Keep it
preset-delete-question = Delete the preset **{ $name }** for good?
preset-replace-question = There is already a preset called **{ $name }**. Replace its rules and Jokers with these?
# $gist is a short list of rules and Jokers.
default-replace-question = Replace **this server's default rules and Jokers** with these? They are now: { $gist }
refused-preset-gone = That preset has been deleted.

setup-footer-presets = What you did on the Presets tab is saved already. Nothing else changes until you save.
editor-gone = This editor has closed.
editor-cancelled-after = Closed without saving. What you did on the Presets tab still stands:
editor-did-preset-saved = You saved the preset **{ $name }**.
editor-did-preset-deleted = You deleted the preset **{ $name }**.
editor-did-default = You replaced this server's default rules.

import-question = This file replaces what the server has under these names. Import it?
import-question-jokers = Jokers: { $names }
import-question-presets = Presets: { $names }
# Ends a list that is cut short.
import-question-more = { $count } more
import-linked = A preset's copy of a Joker differed from the one under `jokers`, which was used for both: { $names }.
refused-import-bad-emoji = `{ $place }` cannot be `{ $value }`. It takes one standard emoji, such as 🔥 or `:fire:`, or `""` for none.
