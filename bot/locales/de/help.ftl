### /uno help.

## Commands

command-help = So wird gespielt
command-help-name = hilfe

## Help

label-help-playing = Ablauf
label-help-cards = Karten
label-help-commands = Befehle
help-first =
    ## Uno spielen
    - `/uno start` eröffnet einen Tisch im Kanal. Deine Freunde tippen auf **Mitspielen**, du auf **Start**.
    - `/uno training` startet eine private Runde gegen den Computer, mit Tipps.
    - `/uno hand` zeigt deine Karten, falls du sie aus den Augen verlierst.
    - `/uno verlassen` gibt deinen Platz frei.
    -# Gespielt wird mit Buttons. Unten findest du die Regeln, die Karten und weitere Befehle.
help-playing =
    ## So wird gespielt
    1. `/uno start` eröffnet einen Tisch. Alle tippen auf **Mitspielen**, der Host auf **Start**.
    2. Nur du siehst deine Hand. **Meine Hand** am Tisch öffnet sie.
    3. Bist du dran, tippe auf eine Karte, die in Farbe, Zahl oder Symbol zur obersten passt, oder auf eine Farbwahlkarte. Passt nichts, tippe auf **Ziehen**.
    4. Tippe auf **UNO!**, bevor du deine vorletzte Karte legst, oder gleich danach. Sonst können die anderen auf **Erwischt** tippen, und du ziehst 2.
    5. Wer zuerst alle Karten los ist, gewinnt die Runde und bekommt die Punkte für die Karten der anderen. Wer zuerst 500 Punkte hat, gewinnt die Partie, sofern der Tisch keine andere Länge wählt.
    -# Läuft deine Zeit zweimal in Folge ab, spielt ein Computer für dich, bis du wieder tippst.
help-cards =
    ## Die Karten
    In Klammern steht, was eine Karte am Rundenende zählt.
    - **Zahlen** zählen ihren Wert.
    - **Aussetzen** (20): Der nächste Spieler setzt aus.
    - **Retour** (20): Richtungswechsel, es geht andersherum weiter.
    - **+2** (20): Der nächste Spieler zieht 2 und setzt aus.
    - **Farbwahl** (50): Passt auf alles, und du wünschst dir eine Farbe.
    - **Farbwahl +4** (50): Der nächste Spieler zieht 4 und setzt aus. Hast du die aktuelle Farbe auf der Hand, ist das ein Bluff. Fliegt er durch **Anzweifeln** auf, ziehst du die 4. Wer zu Unrecht zweifelt, zieht 6.
    - **Karten mischen** (40): Eine Farbwahlkarte, bei der alle Hände gemischt und neu verteilt werden.
    - **Spezialjoker** (40): Farbwahlkarten mit eigener Regel, die der Bot ausführt. Du kannst selbst welche erstellen.
help-commands =
    ## Befehle
    - **Spielen:** `/uno start`, `/uno training`, `/uno hand`, `/uno verlassen`
    - **Während der Partie:** `/uno tisch`, `/uno punkte`, `/uno fortsetzen`
    - **Für den Host:** `/uno pause`, `/uno stopp`, `/uno kicken`
    - **Hausregeln und Spezialjoker:** `/uno regeln`, `/uno joker`
    - **Ergebnisse:** `/uno rangliste`, `/uno bilanz`, `/uno verlauf`, `/uno turnier`
    - **Deine Einstellungen und Daten:** `/uno einstellungen`, `/uno vergessen`
    - **Für Turnierleitung und Mods, auf Servern mit dem Bot:** `/uno-event`, `/uno-mod`, `/uno-admin`
    -# Gib `/uno` ein, dann erklärt Discord jeden Befehl.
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

## Help at a table

help-here-title = So wird an diesem Tisch gespielt
help-here-hand = Spielst du mit, kommt deine Hand zum Start per DM oder in den Kanal, je nach `/uno einstellungen`. **Meine Hand** am Tisch öffnet sie hier.
help-here-practice = Das ist ein Training: Niemand sonst sieht es, und **Tipp** schlägt dir einen Zug vor. Hör auf, wann du willst: `/uno training` holt es bis zu 30 Tage lang zurück.
help-here-turn = Bist du dran, tippe auf eine Karte, die in Farbe, Zahl oder Symbol zur obersten passt, oder auf eine Farbwahlkarte. Passt nichts, tippe auf **Ziehen**.
help-here-call = Tippe auf **UNO!**, bevor du deine vorletzte Karte legst, oder gleich danach. Wirst du ohne UNO-Ruf erwischt, ziehst du { $count }.
help-here-goal-round = Es gibt eine Runde. Wer zuerst alle Karten los ist, gewinnt.
help-here-goal-last = Diese Runde ist die letzte, egal wie es steht. Danach gewinnt die { $best ->
    [lowest] niedrigste
   *[other] höchste
} Summe.
help-here-goal-target = Wer die Runde gewinnt, bekommt die Punkte für die Karten der anderen. Wer zuerst { NUMBER($target, useGrouping: 0) } hat, gewinnt.
help-here-goal-lowest = Deine übrigen Karten sind Strafpunkte. Erreicht jemand { NUMBER($target, useGrouping: 0) }, gewinnt der niedrigste Stand.
help-here-goal-knockout = Deine übrigen Karten sind Strafpunkte. Bei { NUMBER($target, useGrouping: 0) } scheidest du aus. Wer übrig bleibt, gewinnt.
help-here-match-clock = Nach { $count } Min. ist die laufende Runde die letzte.
help-here-round-clock = Eine Runde endet spätestens nach { $count } Min.
help-here-rules = Hausregeln, die Vorrang haben
help-here-timer = { $timer }. Läuft deine Zeit zweimal in Folge ab, spielt ein Computer für dich, bis du wieder tippst.
help-contact = Probleme melden: { $contact }
