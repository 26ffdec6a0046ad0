## The same rules again

label-last-time = Same as last time
refused-no-last-time = The host has no earlier match in this server to take the rules from.

## A member's own presets

label-own-preset-save = Save as mine
own-preset-menu = Load one of yours…
own-preset-delete-menu = Delete one of yours…
own-preset-form-title = A preset of your own (up to { $most })
own-preset-saved = Saved **{ $name }** for you. In this server, `/uno start` offers it under `preset`.
own-preset-replace-question = You already have a preset called **{ $name }**. Replace its rules and Jokers with these?
refused-own-presets-full = You can keep { $most } presets of your own in a server. Delete one, or save under one of their names.

## Pings

command-start-invite = People to invite: pick each with @
command-start-invite-name = invite
refused-bad-invite = To invite people, pick 1 to { $most } of them with @. Roles cannot be invited. No lobby was opened.
# Says who is invited if label-shelve is tapped. $mentions is a list of @names, here and below.
invite-if-anew = Starting anew invites { $mentions }.
not-invited = No invitation went to { $mentions }. The bot pings only people who can see this channel, allow invitations and have not had several lately, and up to { $most } an hour for you. Anyone here can still tap Join.
ping-invite = { $mentions } { $name } invited you to play Uno here.
ping-joined = { $mentions } { $name } joined your Uno lobby.
ping-rematch = { $mentions } { $name } asked for an Uno rematch.
label-ping-off = Don't ping me for this
done-ping-off = { $kind ->
    [invite] You won't be pinged for invitations.
    [joined] You won't be pinged when someone joins your lobby.
   *[rematch] You won't be pinged for rematches.
} `/uno settings` turns it back on.
setting-pings = **Ping me in the channel for**
setting-pings-invite = Invitations
setting-pings-joined = Someone joining my lobby
setting-pings-rematch = Rematches
setting-pings-none = None of these
