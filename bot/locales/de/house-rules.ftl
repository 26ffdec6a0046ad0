### House rules and styles.

rule-line = { $label }: { $hint }
rule-stacking-label = { $value ->
    [off] Kein Stapeln
   *[same] Stapeln
    [upward] Aufwärts stapeln
    [mixed] Gemischt stapeln
}
rule-stacking-hint = { $value ->
    [off] Eine Ziehkarte lässt sich nicht mit einer anderen kontern
   *[same] Leg +2 auf +2 oder +4 auf +4 und gib die Summe weiter
    [upward] Leg +2 oder +4 auf +2, oder +4 auf +4, und gib die Summe weiter
    [mixed] Gib die Summe weiter: mit gleicher Ziehkarte, +4 auf +2 oder +2 der Wunschfarbe auf +4
}
rule-seven-zero-label = Sieben-Null
rule-seven-zero-hint = Bei 7 tauschst du deine Hand mit jemandem, bei 0 wandern alle Hände weiter
rule-jump-in-label = Reinwerfen
rule-jump-in-hint = Hast du genau die Karte, die oben liegt, darfst du sie auch außer der Reihe legen
rule-draw-until-playable-label = Ziehen, bis es passt
rule-draw-until-playable-hint = Du ziehst so lange, bis du eine Karte legen kannst
rule-forced-play-label = Legezwang
rule-forced-play-hint = Kein Ziehen oder Passen, solange eine Karte passt. Bluffen oder stapeln musst du nie
rule-no-bluff-label = +4 nur ohne die Farbe
rule-no-bluff-hint = Farbwahl +4 geht nur, wenn du die aktuelle Farbe nicht hast. Niemand zweifelt an
rule-uno-call-label = Kein UNO-Ruf
rule-uno-call-hint = Niemand ruft UNO, und niemand wird erwischt
rule-scoring-label = { $value ->
    [winner] Der Sieger punktet
   *[lowest] Niedrigster Stand gewinnt
    [knockout] K.-o.-Wertung
}
rule-scoring-hint = { $value ->
    [winner] Wer die Runde gewinnt, bekommt die Punkte für die Karten der anderen
   *[lowest] Deine übrigen Karten zählen als Strafpunkte
    [knockout] Restkarten sind Strafpunkte. Wer das Ziel erreicht, scheidet aus. Wer übrig bleibt, gewinnt
}
rule-partners-label = Teamspiel
rule-partners-hint = Vier Spieler in zwei Teams, die Partner sitzen sich gegenüber
rule-hand-size-label = { $value } Startkarten
rule-hand-size-hint = Alle bekommen { $value } Karten
rule-reverse-returns-label = Retour schickt Strafen zurück
rule-reverse-returns-hint = Eine passende Retour-Karte kontert eine Ziehkarte und schickt die Summe zurück
rule-skip-passes-label = Aussetzen reicht Strafen weiter
rule-skip-passes-hint = Eine passende Aussetzen-Karte kontert eine Ziehkarte, die Summe trifft den Nächsten
rule-penalty-keeps-turn-label = Legen nach der Strafe
rule-penalty-keeps-turn-hint = Wer wegen einer Ziehkarte zieht, ist danach trotzdem dran
rule-seven-swaps-label = Nur die 7 tauscht Hände
rule-seven-swaps-hint = Bei 7 tauschst du deine Hand mit jemandem. Die 0 bewirkt nichts
rule-zero-rotates-label = Nur die 0 gibt Hände weiter
rule-zero-rotates-hint = Bei 0 wandern alle Hände in Spielrichtung weiter. Die 7 bewirkt nichts
rule-runs-label = Serien einer Zahl
rule-runs-hint = Nach einer Zahlenkarte darfst du weitere Karten mit dieser Zahl legen
rule-open-on-number-label = Start mit einer Zahl
rule-open-on-number-hint = Die erste Karte einer Runde ist immer eine Zahl
rule-draw-ends-turn-label = Ziehen beendet den Zug
rule-draw-ends-turn-hint = Eine gerade gezogene Karte darfst du nicht legen
rule-free-draw-four-label = +4 geht immer
rule-free-draw-four-hint = Farbwahl +4 ist mit jeder Hand erlaubt, und niemand zweifelt an
rule-catch-draws-label = Erwischt kostet { $value }
rule-catch-draws-hint = Wer ohne UNO-Ruf erwischt wird, zieht { $value }
rule-finish-label = { $value ->
    [any] Letzte Karte beliebig
    [no_wild] Keine Farbwahl zum Schluss
   *[number] Zum Schluss eine Zahl
}
rule-finish-hint = { $value ->
    [any] Jede Karte darf deine letzte sein
    [no_wild] Deine letzte Karte darf keine Farbwahlkarte sein
   *[number] Deine letzte Karte muss eine Zahl sein
}
rule-play-on-label = Plätze ausspielen
rule-play-on-hint = Ist jemand fertig, spielen die anderen weiter, bis nur noch einer übrig ist
rule-mercy-label = { $value ->
    [0] Kein Kartenlimit
   *[other] Raus bei { $value } Karten
}
rule-mercy-hint = { $value ->
    [0] Eine Hand darf beliebig groß werden
   *[other] Mit { $value } Karten bist du aus der Runde raus
}
rule-draw-four-label = +4 ist anzweifelbar
rule-draw-four-hint = Du darfst mit Farbwahl +4 bluffen, und der nächste Spieler darf anzweifeln
rule-sevens-label = Normale 7 und 0
rule-sevens-hint = 7 und 0 sind Zahlen wie alle anderen
rule-deck-label = { $value ->
   *[classic] Klassisches Deck
    [no_mercy] No-Mercy-Deck
    [flip] Flip-Deck
}
rule-deck-hint = { $value ->
   *[classic] Die üblichen Karten, mit Farbwahl, Farbwahl +4 und „Karten mischen“
    [no_mercy] 168 Karten, mit +6, +10, „Alle ablegen“, „Alle aussetzen“ und Farbroulette
    [flip] 112 zweiseitige Karten, mit Flip, +5, „Alle aussetzen“ und Farbziehen
}
rule-stacking-no_mercy-label = Gleich oder höher stapeln
rule-stacking-no_mercy-hint = Kontere eine Ziehkarte mit einer mindestens gleich hohen, egal in welcher Farbe
rule-deck-brings = Mit diesem Deck gilt: { $rules }
rule-turned-off = ⚠️ **{ $off }** ist jetzt aus, weil es nicht zu **{ $on }** passt.
rule-target = { $value ->
    [0] Eine Runde
   *[other] Bis { NUMBER($value, useGrouping: 0) } Punkte
}
timer-off = Zug ohne Zeitlimit
timer-seconds = { $count } Sekunden pro Zug
timer-minutes = { $count ->
    [one] 1 Minute pro Zug
   *[other] { $count } Minuten pro Zug
}
timer-hours = { $count ->
    [one] 1 Stunde pro Zug
   *[other] { $count } Stunden pro Zug
}

## Styles, which are named sets of rules

style-official = Offiziell
style-official-means = Das klassische Deck nach Anleitung, ohne Hausregeln
style-family = Familie
style-family-means = +2 auf +2 und +4 auf +4 stapeln. +4 geht immer, und Runden beginnen mit einer Zahl
style-party = Party
style-party-means = Ziehkarten stapeln, reinwerfen und bei 7 oder 0 die Hände tauschen
style-chaos = Chaos
style-chaos-means = Party plus Serien, „Ziehen, bis es passt“ und Kontern mit Aussetzen oder Retour
style-no_mercy = No Mercy
style-no_mercy-means = Ein härteres Deck mit +6 und +10. Mit 25 Karten bist du aus der Runde raus
style-custom = Angepasst
style-menu = Mit einer Spielart beginnen…
