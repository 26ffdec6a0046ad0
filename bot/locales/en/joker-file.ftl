### Sharing one Joker, and what can be wrong with the Jokers in a file. $place is a path in the file.

command-joker-export-joker = Only this Joker
command-joker-export-joker-name = joker
exported-one = **{ $name }**, on its own. `/uno joker import` reads this file on any server.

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
