### The private menus for Jokers, house rules and a server's settings.

## Commands. A description has room for 100 characters, and a name for 32 without spaces or capitals.

command-joker = This server's Special Jokers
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
command-joker-list = See this server's Special Jokers
command-joker-list-name = list
command-joker-export = Get this server's Jokers and presets as a file
command-joker-export-name = export
command-joker-import = Add Jokers and presets from a file (Manage Server)
command-joker-import-name = import
command-joker-import-file = A file from /uno joker export
command-joker-import-file-name = file
command-rules = See or change the house rules and the Jokers in the deck
command-rules-name = rules
command-server = This server's language, who may create Jokers, and dares (Manage Server)
command-server-name = server

## Any editor

label-save = Save
label-delete = Delete
label-page-back = Back
# Turns to the next page of a menu. $page is the one on show.
label-page-on = More ({ $page }/{ $pages })
editor-cancelled = Nothing was changed.
refused-editor-closed = This editor has closed. Open it again to carry on.
refused-dares-off = Dares are turned off on this server. Take out any dare or written rule, then save.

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
joker-copies-changed = The server's default rules and presets were changed to match.
joker-copies-kept = The server's default rules or presets keep the earlier card until someone with Manage Server changes them.
refused-joker-needs-role = On this server, creating Jokers needs the role { $role }.
refused-joker-not-yours = Only its author, or someone with Manage Server, may change that Joker.
refused-joker-gone = That Joker has been deleted.
refused-joker-unknown = This server has no Joker of that name. `/uno joker list` shows them all.
refused-joker-name-taken = This server already has a Joker of that name. Give this one another.
refused-member-jokers-full = You already have { $most } Jokers on this server. Edit or delete one of them.
refused-server-jokers-full = A server can keep { $most } Jokers. Delete some to make room.

## Listing and deleting Jokers

joker-list-title = This server's Jokers ({ $count }/{ $most })
joker-list-empty = Nobody has created one yet. The ready-made ones are under **Rules** in any lobby.
joker-list-author = by { $author }
joker-list-dare-off = It has a dare or a written rule, and dares are turned off on this server.
joker-list-edit = Edit a Joker…
label-joker-create = Create a Joker
joker-delete-question = Delete this Joker for good? Tables that already have it keep their copy.
joker-deleted = Deleted **{ $name }**.

## Export and import. $place is a path in the file, such as "jokers › 2 › name".

exchange-jokers = { $jokers ->
    [one] 1 Joker
   *[other] { $jokers } Jokers
}
exchange-presets = { $presets ->
    [one] 1 preset
   *[other] { $presets } presets
}
exported = { exchange-jokers } and { exchange-presets }. `/uno joker import` reads this file on any server.
imported = Imported { exchange-jokers } and { exchange-presets }.
import-replaced = { $count ->
    [one] 1 took the place of one with the same name.
   *[other] { $count } took the place of ones with the same names.
}
import-dares-off = Those with a dare or a written rule cannot be played while dares are turned off in `/uno server`.
import-nothing = Nothing was imported.
refused-export-empty = This server has no Jokers or presets of its own yet. Try `/uno joker create`.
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

## The rules editor

setup-title-table = This table's rules
setup-title-default = This server's default rules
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
setup-saved-default = Saved as this server's default. New tables start with these rules.
label-tab-rules = House rules
label-tab-jokers = Jokers
label-tab-presets = Presets
# Puts the rules back to the official ones.
label-setup-reset = Official rules
label-setup-default = Make server default
label-setup-server = Edit the server's default

## Presets

preset-menu = Load a preset…
preset-none = This server has no presets yet. You can save these rules and Jokers for yourself, or with Manage Server for everyone.
preset-form-title = Save as a preset
preset-form-name = Name
preset-loaded = Loaded **{ $name }**.
preset-saved = Saved the preset **{ $name }**. `/uno start` offers it from now on.
preset-replaced = The preset **{ $name }** now holds these rules.
preset-deleted = Deleted the preset. Its rules are still shown here, should you want to save it again.
label-preset-save = Save as preset
label-preset-delete = Delete { $name }
refused-preset-name = A name needs 1 to 32 characters that can be seen.
refused-presets-full = A server can keep { $most } presets. Delete some to make room.

## A server's settings

server-title = Uno on this server
server-language = **Language** of lobbies and tables. Each player's hand is in their own.
server-language-host = Each host's language
server-creators-anyone = **Creating Jokers** is open to every member.
server-creators-role = **Creating Jokers** needs { $role } or Manage Server.
server-creators-role-gone = **Creating Jokers** needs Manage Server, since the role it was limited to has been deleted.
server-creators-menu = Limit it to a role…
server-dares = { $dares ->
   *[on] **Dares** and written rules are allowed on Jokers.
    [off] **Dares** are off. No Joker with a dare or a written rule is dealt, except in matches under way.
}
server-footer = Each change is saved at once. `/uno rules` sets the default house rules.
# Lets anyone create Jokers.
label-server-anyone = Let anyone
label-server-dares = { $dares ->
   *[on] Turn dares off
    [off] Allow dares
}

refused-changed-meanwhile = That was changed just now, so your choice was not saved. Look at it, and choose again.
changed-meanwhile-question = This was changed while you were editing, and saving would undo that. It is now:
label-save-mine = Save mine over it
label-keep-theirs = Keep that change
