### The private menus for Jokers, house rules and a server's settings.

## Commands

command-joker = Die Spezialjoker dieses Servers
command-joker-name = joker
command-joker-create = Einen Spezialjoker erstellen, den der Bot ausführt
command-joker-create-name = erstellen
command-joker-edit = Einen Spezialjoker ändern
command-joker-edit-name = bearbeiten
command-joker-edit-joker = Welcher Joker
command-joker-edit-joker-name = joker
command-joker-delete = Einen Spezialjoker löschen
command-joker-delete-name = löschen
command-joker-delete-joker = Welcher Joker
command-joker-delete-joker-name = joker
command-joker-list = Die Spezialjoker dieses Servers ansehen
command-joker-list-name = liste
command-joker-export = Joker und Vorlagen dieses Servers als Datei holen
command-joker-export-name = export
command-joker-import = Joker und Vorlagen aus einer Datei laden (Server verwalten)
command-joker-import-name = import
command-joker-import-file = Eine Datei aus /uno joker export
command-joker-import-file-name = datei
command-rules = Hausregeln und Joker im Deck ansehen oder ändern
command-rules-name = regeln
command-server = Sprache, Joker-Rechte und Mutproben auf diesem Server (Server verwalten)
command-server-name = server

## Any editor

label-save = Speichern
label-delete = Löschen
label-page-back = Zurück
label-page-on = Mehr ({ $page }/{ $pages })
editor-cancelled = Es wurde nichts geändert.
refused-editor-closed = Dieser Editor ist geschlossen. Öffne ihn neu, um weiterzumachen.
refused-dares-off = Mutproben sind auf diesem Server aus. Entferne alle Mutproben und eigenen Regeln und speichere dann.

## The Joker editor

joker-editor-empty = Ein Joker ist eine Farbwahlkarte mit Effekten deiner Wahl. Sie wirken der Reihe nach, und „du“ ist, wer ihn legt.
joker-editor-kinds = Effekt wählen…
joker-editor-gallery = Oder einen fertigen nehmen…
label-effect-add = Neuer Effekt
label-effect-remove = Effekt entfernen
label-effect-up = Nach oben
label-joker-write = { $dares ->
    [0] Name
   *[other] Name und Mutprobe
}
joker-form-title = Karte beschriften
joker-form-name = Name
joker-form-emoji = Emoji, etwa 🔥 oder :fire:
joker-bad-name = ⚠️ Ein Name braucht 1 bis 32 sichtbare Zeichen.
joker-bad-emoji = ⚠️ Das ist kein einzelnes Standard-Emoji und wurde weggelassen. Server-Emojis gehen nicht.
joker-saved = Gespeichert. Um damit zu spielen, tippt der Host in der Lobby auf **Regeln** und dann auf **Joker**.
joker-copies-changed = Die Standardregeln und Vorlagen des Servers wurden angepasst.
joker-copies-kept = Die Standardregeln oder Vorlagen des Servers behalten die alte Karte, bis jemand mit „Server verwalten“ sie ändert.
refused-joker-needs-role = Zum Erstellen von Jokern brauchst du hier die Rolle { $role }.
refused-joker-not-yours = Diesen Joker darf nur ändern, wer ihn erstellt hat oder den Server verwalten darf.
refused-joker-gone = Dieser Joker wurde gelöscht.
refused-joker-unknown = Dieser Server hat keinen Joker mit diesem Namen. `/uno joker liste` zeigt alle.
refused-joker-name-taken = Dieser Server hat schon einen Joker mit diesem Namen. Wähle einen anderen.
refused-member-jokers-full = Du hast auf diesem Server schon { $most } Joker. Bearbeite oder lösche einen davon.
refused-server-jokers-full = Ein Server kann { $most } Joker speichern. Lösche welche, um Platz zu schaffen.

## Listing and deleting Jokers

joker-list-title = Joker dieses Servers ({ $count }/{ $most })
joker-list-empty = Noch hat niemand einen erstellt. Die fertigen findest du in jeder Lobby unter **Regeln**.
joker-list-author = von { $author }
joker-list-dare-off = Er hat eine Mutprobe oder eigene Regel, und Mutproben sind auf diesem Server aus.
joker-list-edit = Joker bearbeiten…
label-joker-create = Joker erstellen
joker-delete-question = Diesen Joker endgültig löschen? Tische, die ihn schon haben, behalten ihre Kopie.
joker-deleted = **{ $name }** wurde gelöscht.

## Export and import

exchange-jokers = { $jokers } Joker
exchange-presets = { $presets ->
    [one] 1 Vorlage
   *[other] { $presets } Vorlagen
}
exported = { exchange-jokers } und { exchange-presets }. `/uno joker import` liest diese Datei auf jedem Server ein.
imported = { exchange-jokers } und { exchange-presets } importiert.
import-replaced = { $count ->
    [one] 1 gleichnamiger Eintrag wurde ersetzt.
   *[other] { $count } gleichnamige Einträge wurden ersetzt.
}
import-dares-off = Joker mit Mutprobe oder eigener Regel sind nicht spielbar, solange Mutproben in `/uno server` aus sind.
import-nothing = Es wurde nichts importiert.
refused-export-empty = Dieser Server hat noch keine eigenen Joker oder Vorlagen. Probier `/uno joker erstellen`.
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

## The rules editor

setup-title-table = Regeln dieses Tisches
setup-title-default = Standardregeln dieses Servers
setup-official = Die offiziellen Regeln, ohne Hausregeln.
setup-jokers = Spezialjoker im Deck
setup-no-jokers = Keine.
setup-read-only-table = Der Host kann sie bis zum Start der Partie ändern.
setup-read-only-default = Neue Tische starten damit. Der Host kann sie in der Lobby ändern.
setup-footer-table = Änderungen gelten erst nach dem Speichern. Dann werden alle am Tisch um Zustimmung gebeten.
setup-footer-default = Änderungen gelten erst nach dem Speichern. Neue Tische starten dann damit.
setup-switches = Hausregeln einschalten…
setup-joker-add = Joker ins Deck legen…
setup-joker-out = Diesen Joker herausnehmen
setup-saved-table = { $waiting ->
    [0] Gespeichert.
    [one] Gespeichert. 1 Spieler muss noch zustimmen.
   *[other] Gespeichert. { $waiting } Spieler müssen noch zustimmen.
}
setup-saved-default = Als Serverstandard gespeichert. Neue Tische starten mit diesen Regeln.
label-tab-rules = Hausregeln
label-tab-jokers = Joker
label-tab-presets = Vorlagen
label-setup-reset = Offizielle Regeln
label-setup-default = Als Serverstandard
label-setup-server = Serverstandard ändern

## Presets

preset-menu = Vorlage laden…
preset-none = Dieser Server hat noch keine Vorlagen. Du kannst diese Regeln und Joker für dich speichern, mit „Server verwalten“ auch für alle.
preset-form-title = Als Vorlage speichern
preset-form-name = Name
preset-loaded = **{ $name }** geladen.
preset-saved = Vorlage **{ $name }** gespeichert. `/uno start` bietet sie ab jetzt an.
preset-replaced = Die Vorlage **{ $name }** enthält jetzt diese Regeln.
preset-deleted = Vorlage gelöscht. Die Regeln stehen noch hier, falls du sie wieder speichern willst.
label-preset-save = Als Vorlage speichern
label-preset-delete = { $name } löschen
refused-preset-name = Ein Name braucht 1 bis 32 sichtbare Zeichen.
refused-presets-full = Ein Server kann { $most } Vorlagen speichern. Lösche welche, um Platz zu schaffen.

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

refused-changed-meanwhile = Das wurde gerade geändert, deshalb wurde deine Wahl nicht gespeichert. Sieh es dir an und wähle noch einmal.
changed-meanwhile-question = Das wurde geändert, während du es bearbeitet hast, und Speichern würde die Änderung rückgängig machen. Jetzt gilt:
label-save-mine = Meins speichern
label-keep-theirs = Änderung behalten
