### Exporting and importing Jokers and presets. $place is a path in the file.

## Export and import

exchange-jokers = { $jokers ->
    [one] 1 Joker
   *[other] { $jokers } Jokers
}
exchange-presets = { $presets ->
    [one] 1 preset
   *[other] { $presets } presets
}
exported = { exchange-jokers } and { exchange-presets }. `/uno-admin import` reads this file on any server that has the bot.
imported = Imported { exchange-jokers } and { exchange-presets }.
import-replaced = { $count ->
    [one] 1 took the place of one with the same name.
   *[other] { $count } took the place of ones with the same names.
}
import-dares-off = Those with a dare or a written rule cannot be played while dares are turned off in `/uno-admin server`.
import-nothing = Nothing was imported.
refused-export-empty = There are no Jokers or presets here yet. Try `/uno joker create`.
refused-import-not-fetched = Discord did not hand over the file. Try again.
refused-import-empty = That file holds no Jokers or presets.
refused-import-not-text = That file is not UTF-8 or UTF-16 text. Save it again as UTF-8.
refused-import-too-deep = That file is nested too deeply.
refused-import-foreign = That file does not look like one from `/uno joker export`.
refused-import-newer = That file is from a newer version of this bot.
refused-import-twice = `{ $name }` is in that file twice, where it may be only once.
refused-import-missing = `{ $place }` is missing.
refused-import-unknown-key = `{ $place }` is not a known key. Here they are: `{ $allowed }`.
refused-import-unknown-effect = `{ $place }` needs an `effect`, one of: { $effects }.
refused-import-blank = `{ $place }` is blank.
refused-import-too-long = `{ $place }` is longer than { $most } characters.
refused-import-too-many = `{ $place }` has more than { $most } entries.
refused-import-bad-value = `{ $place }` cannot be `{ $value }`. It takes: `{ $allowed }`.
refused-upload-failed = The file did not get through to Discord. Try again in a moment.
exported-one = **{ $name }**, on its own. `/uno-admin import` reads this file on any server that has the bot.
refused-import-too-large = That file is larger than { $megabytes } MB.
refused-import-too-many-values = That file holds more than { $most } values, which no export does.
refused-import-too-few = `{ $place }` needs at least { $least } in its list.
refused-import-too-many-effects = `{ $place }` has more than { $most } effects, counting those in its branch.
refused-import-two-branches = `{ $place }` has more than one branch. A Joker may have one `if`, `chance` or `choice`.
refused-import-branch-in-branch = `{ $place }` is a branch inside a branch. A branch may hold only plain effects.
refused-import-test-ways = `{ $place }` needs exactly two `ways`: one for yes and one for no.
refused-import-test-of-test = `{ $place }` cannot test players who are found by another test. Change its `who`.
refused-import-one-player = `{ $place }` names several players where it needs a single player.
refused-import-to-oneself = `{ $place }` must move cards between you and someone else.
refused-import-cancel-adds = `{ $place }` cancels the total, so it cannot have `adds`.
refused-import-clash = In `{ $place }`, these do not go together: `{ $keys }`.
refused-import-name-twice = `{ $name }` is in that file twice: rename `{ $place }`.
refused-import-syntax = That file is not valid JSON at line { NUMBER($line, useGrouping: 0) }, column { NUMBER($column, useGrouping: 0) }, near `{ $near }`. { $slip ->
    [quotes] Keys and text need straight double quotes (`"`) on both sides.
    [comment] Take the comment out.
    [end] It ends before every bracket and quote is closed.
    [comma] A comma may be missing there.
   *[other] Check the brackets, commas and colons there.
}
import-question = This file replaces what the server has under these names. Import it?
import-question-jokers = Jokers: { $names }
import-question-presets = Presets: { $names }
# Ends a list that is cut short.
import-question-more = { $count } more
import-linked = A preset's copy of a Joker differed from the one under `jokers`, which was used for both: { $names }.
refused-import-bad-emoji = `{ $place }` cannot be `{ $value }`. It takes one standard emoji, such as 🔥 or `:fire:`, or `""` for none.
