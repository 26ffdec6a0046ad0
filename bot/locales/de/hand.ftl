## The hand

hand-totals = Punkte: { $totals }
held-joker = Dein Joker { $joker }
bluff-warning = ⚠️ **Das ist ein Bluff:** Du hast { $colour } auf der Hand. Wird angezweifelt, ziehst du die Karten selbst.
backfire-warning = ⚠️ **Zu zweit trifft diese Karte dich selbst:** Die +{ $count } geht an dich.

## What was done to the reader

news-gained = Bekommen: { $cards }
news-lost = Verloren: { $cards }
news-hand-from = Du hast die Hand von { $name } bekommen.
news-drew-fit = Du hast **{ $card }** gezogen: Die Karte passte.
news-drew-misfit = Du hast **{ $card }** gezogen: Die Karte passte nicht.
news-drawn-for-you = Für dich gezogen: { $cards }
news-drew-several = Du hast gezogen, bis eine Karte passte: { $cards }
news-drew-several-misfits = Du hast { $cards } gezogen, und keine passte.
left-out-news = { $count ->
    [one] 1 weiteres Ereignis, das dich betrifft,
   *[other] { $count } weitere Ereignisse, die dich betreffen,
} unter „Details“.

## The score sheet and the chart

sheet-final = Endstand
sheet-key = Die Punkte je Runde. R1 ist Runde 1, ein Stern markiert den Rundensieg.
sheet-round = R{ $number }
sheet-player = Spieler
sheet-left-out = { $count ->
    [one] Für die erste Runde
   *[other] Für die ersten { $count } Runden
} ist kein Platz.
chart-axes = Gesamtpunkte, Runde für Runde
chart-line = Linie { $number }: { $name }

## More

label-more = Mehr
label-page-rules = Regeln
label-page-cards = Karten
label-page-moves = Züge
label-page-scores = Punkte
label-page-settings = Einstellungen
label-more-leave = Partie verlassen
label-more-stay = Bleiben
more-moves-title = Letzte Züge
more-no-moves = Noch gibt es keine Züge.
more-as-of = Stand: { $when }.
more-ask-leave =
    ### Diese Partie verlassen?
    { $place } · { $progress } · { $names }
    Du gibst deine Karten ab und landest hinter allen, die bleiben. Bleiben zu wenige, endet die Partie.
