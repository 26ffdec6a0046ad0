### Sharing one Joker, and what can be wrong with the Jokers in a file.

command-joker-export-joker = Nur diesen Joker
command-joker-export-joker-name = joker
exported-one = Nur **{ $name }**. `/uno joker import` liest diese Datei auf jedem Server ein.

refused-import-too-large = Die Datei ist größer als { $megabytes } MB.
refused-import-too-many-values = Die Datei enthält mehr als { $most } Werte. So viele hat kein Export.
refused-import-too-few = Die Liste `{ $place }` ist zu kurz. Mindestanzahl: { $least }.
refused-import-too-many-effects = `{ $place }` hat mehr als { $most } Effekte, die in der Verzweigung mitgezählt.
refused-import-two-branches = `{ $place }` hat mehr als eine Verzweigung. Ein Joker darf nur ein `if`, `chance` oder `choice` haben.
refused-import-branch-in-branch = `{ $place }` ist eine Verzweigung in einer Verzweigung. Dort sind nur einfache Effekte erlaubt.
refused-import-test-ways = `{ $place }` braucht genau zwei `ways`: einen für Ja und einen für Nein.
refused-import-test-of-test = `{ $place }` kann keine Spieler prüfen, die erst eine andere Prüfung ermittelt. Ändere dort `who`.
refused-import-one-player = `{ $place }` nennt mehrere Spieler, wo nur einer stehen darf.
refused-import-to-oneself = `{ $place }` muss Karten zwischen dir und jemand anderem bewegen.
refused-import-cancel-adds = `{ $place }` wehrt die Strafe ab und darf darum kein `adds` haben.
refused-import-clash = In `{ $place }` passt das nicht zusammen: `{ $keys }`.
refused-import-name-twice = `{ $name }` steht zweimal in der Datei: Benenne `{ $place }` um.
refused-import-syntax = Die Datei ist in Zeile { NUMBER($line, useGrouping: 0) }, Spalte { NUMBER($column, useGrouping: 0) } kein gültiges JSON, bei `{ $near }`. { $slip ->
    [quotes] Schlüssel und Texte brauchen auf beiden Seiten gerade Anführungszeichen (`"`).
    [comment] Entferne den Kommentar.
    [end] Sie endet, bevor alle Klammern und Anführungszeichen geschlossen sind.
    [comma] Dort fehlt vielleicht ein Komma.
   *[other] Prüfe dort die Klammern, Kommas und Doppelpunkte.
}
