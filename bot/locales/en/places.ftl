### The welcome, challenges, and what differs in a group DM or a server without the bot.

welcome =
    ## Fancy a game of Uno?
    Open a table for your friends, or practise against a computer. `/uno help` explains the rest.
label-welcome-play = Play
label-welcome-practise = Practise
label-challenge-person = Challenge to Uno
lobby-challenge = { $host } challenges { $rival }
label-call-off = Call it off
challenge-off = The challenge is off
refused-challenge-a-person = Challenge another person. To play against a computer, use `/uno practice`.
refused-cannot-challenge = { $player } cannot play here.
refused-not-challenged = This is a challenge between two other people. You can open a table of your own when it is over.
refused-needs-the-bot = That needs a server that has added the bot.
refused-slow-needs-the-bot = Turns of an hour or more need a server that has added the bot. Here it could not remind anyone.
refused-joker-authors-only = Only its author may edit that Joker. Anyone here may delete it.
refused-guest-seats = You are at { $most } tables in group DMs and servers without the bot, which is the limit. Finish or leave one first.
refused-guest-tables-full = The bot has as many tables as it takes in group DMs and servers without it. Try again in a few minutes, or use `/uno practice`.
refused-uno-denied = This server does not let you use `/uno` in this channel.
lobby-consent-guest = Your hand appears here, privately.
