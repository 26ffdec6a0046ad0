### Opening, pausing, shelving and leaving a table, and the commands for these.

## Commands

command-uno = Uno spielen
command-start = Einen Tisch in diesem Kanal eröffnen
command-start-name = start
command-start-target = Punkteziel: 50 bis 1000, oder 0 für eine Runde
command-start-target-name = ziel
command-start-computers = Wie viele Computer mitspielen
command-start-computers-name = computer
command-start-preset = Gespeicherte Hausregeln und Spezialjoker
command-start-preset-name = vorlage
command-hand = Deine Hand hier zeigen, nur für dich
command-hand-name = hand
command-table = Den Tisch im Kanal nach unten holen
command-table-name = tisch
command-scores = Den Punktestand Runde für Runde zeigen
command-scores-name = punkte
command-leave = Den Tisch verlassen
command-leave-name = verlassen
command-kick = Jemanden vom Tisch kicken (Host oder Mod)
command-kick-name = kicken
command-kick-player = Wer gehen muss
command-kick-player-name = spieler
command-pause = Die Partie bis zu 30 Tage pausieren (Host oder Mod)
command-pause-name = pause
command-pause-shelve = Auch den Kanal für einen anderen Tisch freigeben
command-pause-shelve-name = parken
command-resume = Eine pausierte Partie fortsetzen
command-resume-name = fortsetzen
command-stop = Die Partie beim jetzigen Stand abbrechen (Host oder Mod)
command-stop-name = stopp
command-start-deck = Mit welchen Karten gespielt wird
command-start-deck-name = deck
label-deck-classic = Klassisch
label-deck-no_mercy = No Mercy
command-start-invite = Wen du einlädst: jeweils mit @ auswählen
command-start-invite-name = einladen

## Replies

paused-match-here = In diesem Kanal pausiert eine Partie. Wer mitspielt, kann sie fortsetzen. Oder du parkst sie: Dann bleibt sie erhalten, bis sie verfällt, und `/uno fortsetzen` holt sie zurück.
done-shelved = Die Partie ist geparkt. `/uno fortsetzen` holt sie zurück.
done-paused = Die Partie ist pausiert. Sie bleibt 30 Tage erhalten.
done-resumed = Die Partie geht weiter.
done-stopped = Der Tisch ist geschlossen.
done-kicked = Die Person sitzt nicht mehr am Tisch.
done-rematch = Du hast einen Platz bei der Revanche in { $channel }.

## The rules in force, read during play

table-rules-title = Die Regeln an diesem Tisch
table-rules-deck = Die Regeln des Decks
table-rules-come-first = Die Regeln dieses Tisches haben Vorrang.
label-close = Schließen

## Limits and access

refused-too-many-seats = Du sitzt an { $most } offenen Tischen, mehr geht nicht. Geparkte Partien zählen mit. Gib einen frei, mit `/uno verlassen` oder `/uno stopp` in seinem Kanal. Am längsten ungenutzt: { $channels }.
refused-too-many-tables = Dieser Server hat { $most } offene Tische, mehr geht nicht. Geparkte Partien zählen mit. Ein Host oder Mod kann einen mit `/uno stopp` in dessen Kanal freigeben.
refused-no-access = Du hast gerade keinen Zugriff auf { $channel }, dort hat sich also nichts geändert.
refused-access-unknown = Discord hat nicht bestätigt, dass du Zugriff auf { $channel } hast. Es hat sich nichts geändert. Versuch es gleich noch mal.
refused-channel-gone = Der Bot findet den Kanal dieses Tisches nicht. `/uno start` eröffnet einen Tisch in einem anderen.
refused-bot-not-in-thread = Der Bot ist nicht im privaten Thread { $channel } und kann dort keinen Tisch führen. Erwähne { $bot } im Thread, um ihn hinzuzufügen, und versuch es noch mal.
refused-cannot-post-there = Der Bot braucht in { $channel } erst diese Berechtigungen: { $missing }.
refused-lobbies-too-fast = Du hast in der letzten Stunde { $most } Tische eröffnet, mehr geht nicht. Beitreten kannst du weiterhin.

## Rematches

refused-another-match = In { $channel } läuft eine andere Partie. Tippe dort auf „Mitspielen“, oder auf „Revanche“, wenn sie vorbei ist.
refused-another-match-yours = In { $channel } läuft eine andere Partie, und du spielst mit.
done-joined-lobby = In { $channel } ist eine andere Lobby offen, und du hast dort einen Platz.
done-rematch-changed = Du hast einen Platz in { $channel }, aber die Regeln wurden geändert. Lies sie dort und tippe auf „{ label-approve }“.

## Shelved matches

shelved-match = { $progress } · { $names } · { $when } pausiert
shelved-scores = **Die geparkte Partie:** { $match }
# Not "abbrechen", which is the button that declines.
shelved-ask-stop =
    ### Diese geparkte Partie abbrechen?
    { $match }
    Sie endet beim jetzigen Stand. Das lässt sich nicht rückgängig machen.
shelved-ask-leave =
    ### Diese geparkte Partie verlassen?
    { $match }
    Du gibst deine Karten ab. Bleiben zu wenige, endet die Partie. Das lässt sich nicht rückgängig machen.
shelved-which-stop = Welche geparkte Partie willst du abbrechen?
shelved-which-leave = Welche geparkte Partie willst du verlassen?
shelved-which-scores = Von welcher geparkten Partie willst du die Punkte sehen?
shelved-which-resume = Welche Partie willst du fortsetzen?
shelved-more = Ältere, die erscheinen, sobald Platz ist: { $count }
shelved-kept = Die Partie bleibt, wie sie war.
label-shelved-stop = Partie abbrechen
label-shelved-leave = Partie verlassen
label-shelved-choose = Partie wählen

## Pings

refused-bad-invite = Wähle zum Einladen 1 bis { $most } Leute mit @ aus. Rollen lassen sich nicht einladen. Es wurde keine Lobby eröffnet.
invite-if-anew = Ein Neustart lädt { $mentions } ein.
not-invited = An { $mentions } ging keine Einladung. Der Bot pingt nur Leute, die diesen Kanal sehen, Einladungen erlauben und nicht gerade erst mehrere bekommen haben, und für dich höchstens { $most } pro Stunde. Auf „Mitspielen“ können hier trotzdem alle tippen.
ping-invite = { $mentions } { $name } lädt hier zu Uno ein.
ping-joined = { $mentions } { $name } ist deiner Uno-Lobby beigetreten.
ping-rematch = { $mentions } { $name } will eine Uno-Revanche.
label-ping-off = Dafür nicht mehr pingen
done-ping-off = { $kind ->
    [invite] Du wirst bei Einladungen nicht mehr gepingt.
    [joined] Du wirst nicht mehr gepingt, wenn jemand deiner Lobby beitritt.
   *[rematch] Du wirst bei Revanchen nicht mehr gepingt.
} Mit `/uno einstellungen` schaltest du es wieder ein.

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
refused-channels-gone = Die Kanäle, in denen dieser Server Tische erlaubt, wurden gelöscht. Wer „Server verwalten“ hat, kann in `/uno-admin server` andere wählen.
