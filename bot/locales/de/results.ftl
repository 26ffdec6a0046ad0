### The end of a round or a match, the score sheet and the chart.

## Results

left-holding = { $name }: { $cards }{ "\u00A0" }={ "\u00A0" }**{ $points }**
nothing-left = Es waren keine Karten übrig.
next-deal = Weiter geht’s { $when } oder sobald alle bereit sind.
ready = ✅ Bereit: { $name }
ended-won = 🏆 { $name } { $people ->
    [one] gewinnt
   *[other] gewinnen
} die Partie
ended-won-you = 🏆 Du gewinnst die Partie
ended-won-you-and = 🏆 Du gewinnst die Partie zusammen mit { $name }
ended-forfeit = 🏆 { $name } { $people ->
    [one] gewinnt
   *[other] gewinnen
} kampflos
ended-forfeit-you = 🏆 Du gewinnst kampflos
ended-forfeit-you-and = 🏆 Du gewinnst kampflos zusammen mit { $name }
ended-stopped = Dieser Tisch wurde geschlossen
ended-deserted = Alle haben den Tisch verlassen
ended-never_started = Niemand hat gestartet, die Lobby ist geschlossen
ended-never_resumed = Niemand hat weitergespielt, die Partie ist beendet
ended-channel_gone = Die Partie ist beendet: Der Kanal wurde gelöscht
ended-bot_removed = Die Partie ist beendet: Der Bot wurde vom Server entfernt
standing = **{ $name }** · { $total } Pkt.
rating-change = Rating { $rating } ({ $change })
chart-alt = Liniendiagramm des Rennens bis { $target } über { $count ->
    [one] 1 Runde
   *[other] { $count } Runden
}. Linien und Endstände: { $key }.
sheet-empty = Noch ist keine Runde zu Ende gespielt.
won-round = Die Runde geht an { $name }: +{ $points }
won-round-you = Die Runde geht an dich: +{ $points }
won-round-lowest = Die Runde geht an { $name }
won-round-lowest-you = Die Runde geht an dich
round-ended-last_left = Es war nur noch ein Spieler in der Runde.
round-ended-clock = Die Rundenzeit war um, also lag vorn, wer weniger Punkte auf der Hand hatte.
round-ended-moves = Die Runde dauerte zu lange, also lag vorn, wer weniger Punkte auf der Hand hatte.
left-at-the-limit = 💥 { $name }: { $limit } Karten erreicht{ "\u00A0" }={ "\u00A0" }**{ $points }**
eliminated = ❌ { $name } { $people ->
    [one] hat { $points } Punkte erreicht und scheidet
   *[other] haben { $points } Punkte erreicht und scheiden
} aus.
eliminated-you = ❌ Du hast { $points } Punkte erreicht und scheidest aus.
eliminated-in = raus in Runde { $number }
ended-among-computers = Es waren nur noch Computer übrig, also gewann der niedrigste Punktestand.
tie-in-match = Punktgleich: Die bessere letzte Runde hat entschieden.
tie-by-cards = Punktgleich: Weniger Karten haben entschieden.
tie-by-turn = Gleich viele Punkte und Karten: Gewonnen hat, wer früher am Zug war.

## The score sheet and the chart

sheet-final = Endstand
sheet-key = Die Punkte je Runde. R1 ist Runde 1, ein Stern markiert den Rundensieg.
sheet-round = R{ $number }
sheet-player = Spieler
sheet-left-out = { $count ->
    [one] Für die erste Runde
   *[other] Für die ersten { $count } Runden
} ist kein Platz.
