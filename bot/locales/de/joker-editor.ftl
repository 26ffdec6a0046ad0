### The Joker editor behind "Mehr".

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
