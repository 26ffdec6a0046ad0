label-write-joker = Joker schreiben
label-take-out-joker = Joker entfernen
writing-form-rule = Die Regel, in deinen Worten
writing-form-rule-hint = Alle anderen ziehen 2 (oder leer für Menüs)
writing-form-name = Name und Emoji, wenn du magst
writing-form-name-hint = ⚡ Gewitter
joker-named-by-effect = Joker: { $effect }
writing-readings = Meinst du das?
writing-no-reading = Das kann der Bot nicht ausführen
writing-typed = Du hast geschrieben: „{ $rule }“
writing-unknown = Nicht verstanden: { $words }
writing-own-words = Meinen Text behalten, der Tisch entscheidet
writing-alike = Ähnliche fertige Joker…
label-use-reading = Diesen nehmen
label-adjust = Anpassen
label-keep-as-written = Als Regel
label-keep-as-dare = Als Mutprobe
label-reword = Umformulieren
label-own-words = Meinen Text behalten
label-use-menus = Zu den Menüs
label-move-in = Effekte zu „{ $way }“
writing-in-deck = { $others ->
    [0] Gespeichert und im Deck.
   *[other] Gespeichert und im Deck. Die anderen müssen noch zustimmen.
}
writing-replaced = Jeder fügt einen hinzu, also ersetzt er **{ $joker }**.
writing-not-in-deck = Gespeichert, aber nicht im Deck.
writing-instead = Dafür herausnehmen…
label-into-deck = Ins Deck legen
writing-who-takes-out = Einen Joker, der für diesen Tisch geschrieben wurde, kann sein Autor oder der Host entfernen.
refused-join-to-write = Tippe zuerst auf **{ label-join }** und schreib dann einen Joker für diesen Tisch.
try-verdict = { $wins ->
    [more] Eine starke Karte
    [less] Eine Karte, die nach hinten losgeht
   *[unclear] Etwa so stark wie eine einfache Farbwahlkarte
}{ $turns ->
    [more] , und die Runden dauern länger.
    [less] , und die Runden enden früher.
   *[unclear] .
}
