### A person's settings and data, and a server's settings.

## Commands

command-settings = Einstellen, wo du deine Karten siehst, dazu Erinnerungen und Sprache
command-settings-name = einstellungen
command-forget = Alles löschen, was der Bot über dich gespeichert hat
command-forget-name = vergessen
command-admin-server = Sprache, Joker-Rechte und Mutproben auf diesem Server
command-admin-server-name = server

## Settings

settings-title = Deine Einstellungen
setting-hand = **Wo du deine Karten siehst** (auf Servern mit dem Bot)
setting-hand-dm = Per DM
setting-hand-channel = Im Kanal, nur für mich
setting-reminders = **Erinnerung, wenn du dran bist** (auf Servern mit dem Bot)
setting-reminders-at_once = Sofort
setting-reminders-usual = Nach ein paar Sekunden
setting-reminders-never = Nie
setting-language = **Deine Sprache**
setting-language-discord = Wie in Discord
forget-question =
    ### Deine Daten löschen?
    Du verlässt auf allen Servern und in allen Gruppen deine Tische, und der Bot löscht deine Ergebnisse, Ratings, Einstellungen, eigenen Vorlagen und deine Bilanz gegen Computer. Deine Spezialjoker bleiben, aber ohne deinen Namen. Ein Tisch, von dem du gekickt wurdest, behält deine ID, bis er schließt. Das lässt sich nicht rückgängig machen.
label-forget = Meine Daten löschen
done-forgotten = Deine Daten wurden gelöscht.
done-not-forgotten = Es wurde nichts gelöscht.
setting-pings = **Wofür du im Kanal gepingt wirst**
setting-pings-invite = Einladungen
setting-pings-joined = Beitritte zu meiner Lobby
setting-pings-rematch = Revanchen
setting-pings-none = Nichts davon
setting-forced_moves = **Wenn nur ein Zug möglich ist, etwa Ziehen**
setting-forced_moves-ask = Warten, bis ich tippe
setting-forced_moves-auto = Nach kurzer Pause für mich ausführen

## A server's settings

server-title = Uno auf diesem Server
server-language = **Sprache** der Lobbys und Tische. Die eigene Hand sieht jeder in seiner Sprache.
server-language-host = Sprache des jeweiligen Hosts
server-creators-anyone = **Joker erstellen** dürfen alle Mitglieder.
server-creators-role = **Joker erstellen** darf, wer { $role } oder „Server verwalten“ hat.
server-creators-role-gone = **Joker erstellen** darf nur, wer „Server verwalten“ hat, denn die Rolle dafür wurde gelöscht.
server-creators-menu = Auf eine Rolle beschränken…
server-dares = { $dares ->
   *[on] **Mutproben** und eigene Regeln sind auf Jokern erlaubt.
    [off] **Mutproben** sind aus. Joker mit Mutprobe oder eigener Regel gibt es nur noch in laufenden Partien.
}
server-footer = Jede Änderung wird sofort gespeichert. `/uno regeln` legt die Standardregeln fest.
label-server-anyone = Allen erlauben
label-server-dares = { $dares ->
   *[on] Mutproben ausschalten
    [off] Mutproben erlauben
}
server-channels-any = **Tische** sind in jedem Kanal erlaubt.
server-channels-chosen = **Tische** sind nur in diesen Kanälen und ihren Threads erlaubt.
server-channels-gone = **Tische** lassen sich nicht eröffnen: Die Kanäle dafür wurden gelöscht.
server-channels-menu = Tische auf Kanäle beschränken…
label-server-anywhere = Alle Kanäle
server-rated = **Gewertete Partien.** Eine Änderung gilt für neue Lobbys.
server-rated-all = Alle Partien werden gewertet
server-rated-default_rules = Nur Partien nach Standardregeln
server-rated-events = Nur Turniere werden gewertet
server-zone = **Zeitzone:** { $zone }. Turniere, Saisons, Wochen und Monate richten sich danach.
label-server-zone = Ändern
server-zone-form = Zeitzone
server-zone-field = Stadt, Land oder Zeitzone

## What backups mean for `/uno vergessen`

forget-backups-daily = Backups werden nicht gelöscht. Die täglichen des Bots enthalten deine Daten, bis sie ersetzt werden, normalerweise nach { $days ->
    [one] 1 Tag
   *[other] { $days } Tagen
}. Jedes andere Backup enthält sie, solange der Betreiber des Bots es aufbewahrt.
forget-backups-old = Backups werden nicht gelöscht. Der Bot macht keine täglichen mehr, aber die alten und alle anderen enthalten deine Daten, solange der Betreiber des Bots sie aufbewahrt.
forget-backups-none = Der Bot macht keine täglichen Backups. Andere Backups werden nicht gelöscht und enthalten deine Daten, solange der Betreiber des Bots sie aufbewahrt.
