### A person's settings and data, and a server's settings.

## Commands

command-settings = Choose where your hand goes, your reminders and your language
command-settings-name = settings
command-forget = Erase everything the bot has stored about you
command-forget-name = forget
command-admin-server = This server's language, who may create Jokers, and dares
command-admin-server-name = server

## Settings

settings-title = Your settings
setting-hand = **Where your hand goes** (in servers that have the bot)
setting-hand-dm = By DM
setting-hand-channel = In the channel, privately
setting-reminders = **When to remind you that it's your move** (in servers that have the bot)
# Immediately.
setting-reminders-at_once = At once
setting-reminders-usual = After a few seconds
setting-reminders-never = Never
setting-language = **Your language**
setting-language-discord = The same as my Discord
forget-question =
    ### Erase your data?
    In every server and group, you leave any table you are at, and the bot erases your results, ratings, record against computers, settings and own presets. Special Jokers that you wrote stay, without your name on them. A table that kicked you keeps your id until it ends. This cannot be undone.
label-forget = Erase my data
done-forgotten = Your data has been erased.
done-not-forgotten = Nothing was erased.
setting-pings = **Ping me in the channel for**
setting-pings-invite = Invitations
setting-pings-joined = Someone joining my lobby
setting-pings-rematch = Rematches
setting-pings-none = None of these
setting-forced_moves = **When you have only one move, such as a draw**
setting-forced_moves-ask = Wait for my tap
setting-forced_moves-auto = Make it for me, after a pause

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
server-channels-any = **Tables** can be opened in any channel.
server-channels-chosen = **Tables** are kept to these channels and their threads.
server-channels-gone = **Tables** cannot be opened: the channels that they were kept to have been deleted.
server-channels-menu = Keep tables to channels…
label-server-anywhere = Any channel
server-rated = **Rated matches.** A change applies to new lobbies.
server-rated-all = All matches are rated
server-rated-default_rules = Only matches under the default rules
server-rated-events = Only events are rated
server-zone = **Time zone:** { $zone }. Events, seasons, weeks and months follow it.
label-server-zone = Change
server-zone-form = Time zone
server-zone-field = A city, country or time zone

## What backups mean for `/uno forget`. One of the first three is shown, and then the last.

forget-backups-daily = Backups are not erased. The bot's daily ones keep your data until they are replaced, normally in { $days } days. Any other backup keeps it for as long as whoever runs the bot keeps that.
forget-backups-old = Backups are not erased. The bot has stopped making daily ones, but the old ones, and any others, keep your data for as long as whoever runs the bot keeps them.
forget-backups-none = The bot makes no daily backups. Any other backup is not erased, and keeps your data for as long as whoever runs the bot keeps it.
