### Choosing a deck and rules, and reading them during play.

command-start-deck = Mit welchen Karten gespielt wird
command-start-deck-name = deck
label-deck-classic = Klassisch
label-deck-no_mercy = No Mercy

label-section-playing = Legen
label-section-answering = Strafen
label-section-drawing = Ziehen
label-section-ending = Ende
label-section-match = Deck und Zeit

table-rules-title = Die Regeln an diesem Tisch
table-rules-deck = Die Regeln des Decks
table-rules-come-first = Die Regeln dieses Tisches haben Vorrang.
label-close = Schließen

label-help-no_mercy = No Mercy
help-no_mercy =
    ## Die No-Mercy-Karten
    Zahlen, **Aussetzen**, **Retour** und **+2** sind wie im klassischen Deck, aber bei einer **7** tauschst du deine Hand mit jemandem, und bei einer **0** wandern alle Hände weiter.
    - **+4** (20): Eine farbige Karte. Der nächste Spieler zieht 4 und setzt aus.
    - **Alle ablegen** (20): Du wirfst alle deine Karten dieser Farbe mit ab.
    - **Alle aussetzen** (20): Du bist noch mal dran.
    - **Farbwahl Retour +4** (50): Die Richtung wechselt, und die +4 trifft den nächsten Spieler. Zu zweit trifft sie dich selbst.
    - **Farbwahl +6** und **Farbwahl +10** (50): Der nächste Spieler zieht so viele Karten und setzt aus.
    - **Farbroulette** (50): Der nächste Spieler wünscht sich eine Farbe, zieht offen, bis sie kommt, und setzt aus.

    Eine Ziehkarte konterst du mit einer mindestens gleich hohen. Angezweifelt wird nicht. Wer legen kann, muss legen. Wer nicht kann, zieht, bis es geht. Mit 25 Karten bist du aus der Runde raus, sofern der Tisch kein anderes Limit hat.
