### Telling Jokers apart, and asking before anything saved is deleted or overwritten.

joker-note-ready-made = vorgefertigt
joker-note-in-deck = im Deck
joker-unsaved = Dieser Joker ist noch nicht gespeichert. Tippe auf **Speichern**, wenn er dir gefällt.
joker-delete-in-use = Er verschwindet auch aus den Standardregeln und Vorlagen des Servers.
joker-copies-removed = Er wurde auch aus den Standardregeln und Vorlagen des Servers entfernt.
setup-joker-blanked = **{ $name }** bleibt blanko, solange Mutproben auf diesem Server aus sind.

label-replace = Ersetzen
label-keep = Behalten
preset-delete-question = Die Vorlage **{ $name }** endgültig löschen?
preset-replace-question = Es gibt schon eine Vorlage namens **{ $name }**. Mit diesen Regeln und Jokern überschreiben?
default-replace-question = **Die Standardregeln und Joker dieses Servers** durch diese ersetzen? Bisher gilt: { $gist }
refused-preset-gone = Diese Vorlage wurde gelöscht.

setup-footer-presets = Was du unter „Vorlagen“ getan hast, ist schon gespeichert. Alles andere gilt erst nach dem Speichern.
editor-gone = Dieser Editor ist geschlossen.
editor-cancelled-after = Ohne Speichern geschlossen. Was du unter „Vorlagen“ getan hast, gilt weiter:
editor-did-preset-saved = Du hast die Vorlage **{ $name }** gespeichert.
editor-did-preset-deleted = Du hast die Vorlage **{ $name }** gelöscht.
editor-did-default = Du hast die Standardregeln dieses Servers ersetzt.

import-question = Diese Datei ersetzt, was der Server unter diesen Namen gespeichert hat. Importieren?
import-question-jokers = Joker: { $names }
import-question-presets = Vorlagen: { $names }
import-question-more = { $count ->
    [one] noch 1
   *[other] { $count } weitere
}
import-linked = Ein Joker in einer Vorlage wich von dem unter `jokers` ab, der nun für beide gilt: { $names }.
refused-import-bad-emoji = `{ $place }` darf nicht `{ $value }` sein. Erlaubt ist ein Standard-Emoji wie 🔥 oder `:fire:`, oder `""` für keins.
