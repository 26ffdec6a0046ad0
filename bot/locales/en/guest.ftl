## Tables in a group DM, or in a server that has not added the bot

table-lapsed = This message has stopped updating. One tap shows the table as it is now.
label-show-table = Show the table
waiting-for-hand = ⏸️ The game waits for { $name } to tap **{ label-my-hand }** on the table.
label-play-on = Play on without them
refused-play-on-early = They still have time. A computer can take over their cards { $when }.
refused-private-only = Here, Discord shows my answers only to you, so nobody could join a table. It takes the permissions Send Messages and Use External Apps, or a server that has added me. You can still practise.
refused-automod = This server's AutoMod blocked that message. A name or a Joker's text may be the cause.
