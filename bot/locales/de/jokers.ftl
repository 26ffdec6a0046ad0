### /uno joker: writing, trying, listing and deleting Jokers.

## Commands

command-joker = Eure eigenen Spezialjoker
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
command-joker-list = Eure eigenen Spezialjoker ansehen
command-joker-list-name = liste
command-joker-export = Eure Joker und Vorlagen als Datei speichern
command-joker-export-name = export
command-admin-import = Joker und Vorlagen aus einer Datei laden
command-admin-import-name = import
command-admin-import-file = Eine Datei aus /uno joker export
command-admin-import-file-name = datei
command-joker-export-joker = Nur diesen Joker
command-joker-export-joker-name = joker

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
joker-copies-changed = Die Standardregeln und Vorlagen wurden angepasst.
joker-copies-kept = Die Standardregeln oder Vorlagen des Servers behalten die alte Karte, bis jemand mit „Server verwalten“ sie ändert.
refused-joker-needs-role = Zum Erstellen von Jokern brauchst du hier die Rolle { $role }.
refused-joker-not-yours = Diesen Joker darf nur ändern, wer ihn erstellt hat oder den Server verwalten darf.
refused-joker-gone = Dieser Joker wurde gelöscht.
refused-joker-unknown = Hier gibt es keinen Joker mit diesem Namen. `/uno joker liste` zeigt alle.
refused-joker-name-taken = Hier gibt es schon einen Joker mit diesem Namen. Wähle einen anderen.
refused-member-jokers-full = Du hast hier schon { $most } Joker. Bearbeite oder lösche einen unter `/uno joker liste`.
refused-server-jokers-full = Hier ist Platz für { $most } Joker. Lösche welche, um Platz zu schaffen.

## Listing and deleting Jokers

joker-list-title = Eure Joker ({ $count }/{ $most })
joker-list-empty = Noch hat niemand einen erstellt. Die fertigen findest du in jeder Lobby unter **Regeln**.
joker-list-author = von { $author }
joker-list-dare-off = Er hat eine Mutprobe oder eigene Regel, und Mutproben sind auf diesem Server aus.
joker-list-edit = Joker bearbeiten…
joker-delete-question = Diesen Joker endgültig löschen? Tische, die ihn schon haben, behalten ihre Kopie.
joker-deleted = **{ $name }** wurde gelöscht.
joker-note-ready-made = vorgefertigt
joker-note-in-deck = im Deck
joker-unsaved = Dieser Joker ist noch nicht gespeichert. Tippe auf **Speichern**, wenn er dir gefällt.
joker-delete-in-use = Er verschwindet auch aus den Standardregeln und Vorlagen.
joker-copies-removed = Er wurde auch aus den Standardregeln und Vorlagen entfernt.

## The Joker editor behind "Mehr"

label-joker-more = Mehr
label-joker-less = Weniger
label-joker-words = Name und Texte
label-joker-answer = Ziehkarte kontern
label-answer-remove = Konter entfernen
label-way = Option { $number }
label-way-yes = Dann
label-way-no = Sonst
label-way-heads = Kopf
label-way-tails = Zahl
label-way-add = Neue Option
label-way-remove = Option entfernen
joker-editor-further-kinds = Oder ein weiterer Effekt…
joker-editor-other-kinds = Andere Effekte…
joker-editor-other-values = Mehr Auswahl…
joker-editor-choose = Wirkung wählen…
joker-editor-in-way = -# Du legst fest, was bei **{ $way }** passiert.
joker-editor-answer = -# Einen Konter legst du, wenn dich eine Ziehkarte trifft. Die anderen Effekte der Karte entfallen dann.
joker-more-to-write = Noch nicht gespeichert: Es fehlen mehr Texte, als in ein Formular passen. Tippe noch mal auf **Speichern**.
joker-bad-words = ⚠️ Eine { $effect ->
    [dare] Mutprobe
   *[other] Regel
} braucht 1 bis { $most } sichtbare Zeichen.

## Why a part of a card can do nothing. Each follows the part's name and a colon.

joker-idle-nobody-before = Kein Effekt davor trifft einen Spieler, „derselbe“ ist also niemand.
joker-idle-nothing-moved = Direkt davor wird keine Karte bewegt, „ebenso viele“ sind also null.
joker-idle-one-player = Beide Seiten sind derselbe Spieler, also passiert nichts.
joker-idle-own-hand = Deine eigene Hand siehst du sowieso.
joker-idle-nobody-lacks = Irgendeine Karte hat jeder, also trifft es niemanden.
joker-idle-no-such-card = Wer solche Karten nicht hat, kann auch keine abwerfen.
joker-idle-undone = Das hebt den Effekt davor wieder auf.
joker-idle-repeated = Das tut die Karte schon, ein zweites Mal bringt nichts.
joker-idle-too-multiplied = So stark lassen sich die Punkte einer Runde nicht vervielfachen.
joker-idle-empty-branch = Die Optionen sind leer. Tippe auf eine, um ihr einen Effekt zu geben.
joker-idle-ways-alike = Alle Optionen tun dasselbe, es gibt also nichts zu entscheiden.
joker-idle-foregone = Die Prüfung geht immer gleich aus, ein Fall tritt also nie ein.

## The Joker editor's "Testen"

label-joker-try = Testen
try-title = Im Test: { $joker }
try-turn = In einer Beispielrunde
try-answer = Gegen eine Ziehkarte
try-hands = Karten auf der Hand:
try-waiting = Computer spielen gerade ein paar hundert Runden damit. Die Zahlen erscheinen hier.
try-rounds = In { $rounds } Computerrunden
try-wins = { $verdict ->
    [more] Er nützt seinem Besitzer
    [less] Er schadet seinem Besitzer
   *[unclear] Kein klarer Vor- oder Nachteil
}: { $joker } % der Runden gewonnen, mit einer einfachen Farbwahlkarte { $blank } % (± { $margin }).
try-turns = { $verdict ->
    [more] Die Runden werden länger
    [less] Die Runden werden kürzer
   *[unclear] Kein klarer Einfluss auf die Länge
}: { $joker } Züge gegenüber { $blank } (± { $margin }).
try-method = Vier Computer der Stufe Normal spielen { $deals } Kartenverteilungen nach offiziellen Regeln, je einmal mit jeder der beiden Karten in einer Hand. „±“ ist die 95-%-Fehlerspanne des Unterschieds. Punkte, Mutproben und eigene Regeln werden nicht gemessen, und Menschen spielen anders.
try-failed = Die Computerrunden konnten nicht gespielt werden. Der Betreiber des Bots findet den Grund im Log.
refused-trial-running = Deine letzten Computerrunden laufen noch. Teste diesen Joker danach.
refused-trial-rationed = Du kannst { $most }-mal pro Stunde Computerrunden spielen lassen. Versuch es für die Zahlen später noch mal.
refused-trial-busy = Die Computer testen gerade andere Joker. Versuch es für die Zahlen später noch mal.
refused-trial-too-long = Die Computerrunden dauerten zu lange und wurden abgebrochen, darum gibt es keine Zahlen.
