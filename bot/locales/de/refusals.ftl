### Refusals that several features share.

## Moves

refused-round-over = Diese Runde ist vorbei.
refused-not-in-round = Du bist ab der nächsten Runde dabei.
refused-calls-off = An diesem Tisch muss niemand UNO rufen.
refused-cannot-call = Ruf UNO, wenn du nur noch eine Karte hast, oder kurz bevor du die vorletzte legst.
refused-nobody-exposed = Es gibt niemanden zu erwischen.
refused-not-your-turn = Du bist nicht dran.
refused-not-held = Diese Karte hast du nicht mehr.
refused-not-playable = Diese Karte kannst du gerade nicht legen.
refused-must-play = An diesem Tisch musst du legen, wenn du kannst.
refused-not-asked = Das Spiel wartet gerade auf etwas anderes.
refused-stale = Die Ansicht war veraltet, es hat sich nichts geändert.
refused-too-early = Zu früh: Für den UNO-Ruf bleiben zwei Sekunden. Versuch es noch mal!
refused-already-held = Dein Zug steht schon fest.
refused-beaten-to-it = Jemand war schneller.
refused-already-dealt = Die nächste Runde ist schon ausgeteilt.
refused-no-next-round = Es gibt keine nächste Runde.

## Seats and tables

refused-partners-need-four = Das Teamspiel braucht genau vier Spieler.
refused-too-few-players = Allein geht es nicht. Warte auf jemanden oder tippe auf „Computer dazu“.
refused-not-started = Die Partie hat noch nicht begonnen.
refused-already-started = Die Partie hat schon begonnen.
refused-not-seated = Du sitzt nicht an diesem Tisch.
refused-already-seated = Du sitzt schon an diesem Tisch.
refused-they-are-not-seated = Die Person sitzt nicht an diesem Tisch.
refused-kicked = Du wurdest von diesem Tisch entfernt und kannst ihm nicht wieder beitreten.
refused-no-late-seats = In diese Partie kann niemand mehr einsteigen. Spiel bei der nächsten mit!
refused-table-full = Der Tisch ist voll: Er hat { $most } Plätze.
refused-rules-changed = Die Regeln wurden gerade geändert. Lies sie und tippe noch mal.
refused-awaiting-approval = Noch haben nicht alle den neuen Regeln zugestimmt.
refused-paused = Die Partie ist pausiert. Tippe auf „Fortsetzen“.
refused-not-paused = Die Partie ist nicht pausiert.
refused-table-over = Dieser Tisch ist geschlossen. `/uno start` eröffnet einen neuen.
refused-no-table = In diesem Kanal gibt es keinen Tisch. `/uno start` eröffnet einen.
refused-nothing-to-resume = Du hast in diesem Kanal keine pausierte Partie.
refused-channel-busy = In diesem Kanal gibt es schon einen Tisch. `/uno tisch` zeigt ihn.
refused-channel-taken = In { $channel } läuft ein anderer Tisch. Diese Partie bleibt erhalten und kann weitergehen, sobald die andere endet oder pausiert.
refused-shelved = Die Partie hier ist geparkt. `/uno fortsetzen` holt sie zurück.
refused-other-rules = In { $channel } ist ein Tisch mit anderen Regeln offen. Dort kannst du mitspielen.
refused-paused-there = In { $channel } pausiert eine Partie. Mit `/uno start` lässt sie sich dort fortsetzen oder parken.
refused-no-such-preset = Hier gibt es keine Vorlage namens { $name }.
refused-bad-target = Als Ziel gehen { $least } bis { NUMBER($most, useGrouping: 0) } Punkte, oder 0 für eine einzelne Runde.

## Rights and faults

refused-not-host = Das entscheidet der Host.
refused-not-manager = Dafür brauchst du die Berechtigung „Server verwalten“.
refused-servers-only = Das geht nur auf einem Server oder in einer Gruppe.
refused-cannot-post = Der Bot braucht in diesem Kanal erst diese Berechtigungen: { $missing }.
refused-not-saved = Das Speichern ist fehlgeschlagen, es hat sich nichts geändert. Versuch es noch mal, und sag dem Betreiber des Bots Bescheid, wenn es so bleibt.
refused-unknown-button = Dieser Button funktioniert nicht mehr.
refused-try-again = Das hat zu lange gedauert. Tippe bitte noch mal.
refused-too-fast = Das war zu schnell. Warte kurz.
unexpected-error = Etwas ist schiefgelaufen. Der Betreiber des Bots findet es im Log unter `{ $reference }`.
permission-view_channel = Kanal anzeigen
permission-send_messages = Nachrichten senden
permission-send_messages_in_threads = Nachrichten in Threads senden
permission-attach_files = Dateien anhängen
