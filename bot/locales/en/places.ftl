# Where tables may be: in a new thread, and in the channels that a server has chosen.

## A table in a thread

label-thread-table = New table in a thread
thread-name = Uno with { $name }
done-thread-table = You have a seat at the table in { $channel }.
invite-if-thread = A table in a thread invites { $mentions }.
permission-create_public_threads = Create Public Threads
refused-no-threads = To open a table in a thread itself, the bot needs: { $missing }. Someone who manages the server can grant that under Server Settings > Roles, or in this channel's permissions.
refused-threads-too-fast = You have had { $most } threads made for tables in the last hour, which is the limit. `/uno start` works in any thread that has no table.
refused-threads-used-up = This server has as many active threads as Discord allows. `/uno start` works in any thread that has no table.
refused-thread-not-made = Discord did not confirm a thread, so no table was opened. Try again, or use `/uno start` in a thread that has no table.

## Chosen channels

refused-other-channels = This server keeps tables to { $channels }, threads included. `/uno practice` works anywhere.
refused-channels-gone = This server keeps tables to channels that have been deleted. Someone with Manage Server can choose others in `/uno server`.
server-channels-any = **Tables** can be opened in any channel.
server-channels-chosen = **Tables** are kept to these channels and their threads.
server-channels-gone = **Tables** cannot be opened: the channels that they were kept to have been deleted.
server-channels-menu = Keep tables to channels…
label-server-anywhere = Any channel
