# Where tables may be: in a new thread, and in the channels that a server has chosen.

## A table in a thread

label-thread-table = Neuer Tisch im Thread
thread-name = Uno mit { $name }
done-thread-table = Du hast einen Platz am Tisch in { $channel }.
invite-if-thread = Ein Tisch im Thread lädt { $mentions } ein.
permission-create_public_threads = Öffentliche Threads erstellen
refused-no-threads = Um selbst einen Tisch in einem Thread zu eröffnen, braucht der Bot: { $missing }. Wer den Server verwaltet, kann das unter Servereinstellungen > Rollen oder in den Berechtigungen dieses Kanals erlauben.
refused-threads-too-fast = Du hast in der letzten Stunde { $most } Threads für Tische erstellen lassen, mehr geht nicht. `/uno start` geht in jedem Thread ohne Tisch.
refused-threads-used-up = Dieser Server hat so viele aktive Threads, wie Discord erlaubt. `/uno start` geht in jedem Thread ohne Tisch.
refused-thread-not-made = Discord hat den Thread nicht bestätigt, darum wurde kein Tisch eröffnet. Versuch es noch mal oder nutze `/uno start` in einem Thread ohne Tisch.

## Chosen channels

refused-other-channels = Auf diesem Server gibt es Tische nur in { $channels }, samt Threads. `/uno training` geht überall.
refused-channels-gone = Die Kanäle, in denen dieser Server Tische erlaubt, wurden gelöscht. Wer „Server verwalten“ hat, kann in `/uno server` andere wählen.
server-channels-any = **Tische** sind in jedem Kanal erlaubt.
server-channels-chosen = **Tische** sind nur in diesen Kanälen und ihren Threads erlaubt.
server-channels-gone = **Tische** lassen sich nicht eröffnen: Die Kanäle dafür wurden gelöscht.
server-channels-menu = Tische auf Kanäle beschränken…
label-server-anywhere = Alle Kanäle
