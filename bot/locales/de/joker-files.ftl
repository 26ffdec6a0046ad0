### Exporting and importing Jokers and presets.

## Export and import

exchange-jokers = { $jokers } Joker
exchange-presets = { $presets ->
    [one] 1 Vorlage
   *[other] { $presets } Vorlagen
}
exported = { exchange-jokers } und { exchange-presets }. `/uno-admin import` liest diese Datei auf jedem Server mit dem Bot ein.
imported = { exchange-jokers } und { exchange-presets } importiert.
import-replaced = { $count ->
    [one] 1 gleichnamiger Eintrag wurde ersetzt.
   *[other] { $count } gleichnamige Einträge wurden ersetzt.
}
import-dares-off = Joker mit Mutprobe oder eigener Regel sind nicht spielbar, solange Mutproben in `/uno-admin server` aus sind.
import-nothing = Es wurde nichts importiert.
refused-export-empty = Hier gibt es noch keine eigenen Joker oder Vorlagen. Probier `/uno joker erstellen`.
refused-import-not-fetched = Discord hat die Datei nicht geliefert. Versuch es noch mal.
refused-import-empty = Die Datei enthält keine Joker oder Vorlagen.
refused-import-not-text = Die Datei ist kein Text in UTF-8 oder UTF-16. Speichere sie neu als UTF-8.
refused-import-too-deep = Die Datei ist zu tief verschachtelt.
refused-import-foreign = Die Datei scheint nicht aus `/uno joker export` zu stammen.
refused-import-newer = Die Datei stammt aus einer neueren Version dieses Bots.
refused-import-twice = `{ $name }` steht zweimal in der Datei, darf dort aber nur einmal vorkommen.
refused-import-missing = `{ $place }` fehlt.
refused-import-unknown-key = `{ $place }` ist kein bekannter Schlüssel. Hier erlaubt: `{ $allowed }`.
refused-import-unknown-effect = `{ $place }` braucht als `effect` einen von diesen: { $effects }.
refused-import-blank = `{ $place }` ist leer.
refused-import-too-long = `{ $place }` ist länger als { $most } Zeichen.
refused-import-too-many = `{ $place }` hat mehr als { $most } Einträge.
refused-import-bad-value = `{ $place }` darf nicht `{ $value }` sein. Erlaubt: `{ $allowed }`.
refused-upload-failed = Die Datei ist nicht bei Discord angekommen. Versuch es gleich noch einmal.
exported-one = Nur **{ $name }**. `/uno-admin import` liest diese Datei auf jedem Server mit dem Bot ein.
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
import-question = Diese Datei ersetzt, was der Server unter diesen Namen gespeichert hat. Importieren?
import-question-jokers = Joker: { $names }
import-question-presets = Vorlagen: { $names }
import-question-more = { $count ->
    [one] noch 1
   *[other] { $count } weitere
}
import-linked = Ein Joker in einer Vorlage wich von dem unter `jokers` ab, der nun für beide gilt: { $names }.
refused-import-bad-emoji = `{ $place }` darf nicht `{ $value }` sein. Erlaubt ist ein Standard-Emoji wie 🔥 oder `:fire:`, oder `""` für keins.
