### Totals that are passed on, runs, the hand limit, players who are out, and rounds that are called.

## The hand

awaiting-run = { $name }: Serie fortsetzen?
ask-run = Noch eine { $number }?
ask-run-how = Leg noch eine { $number } oder passe, um deinen Zug zu beenden.
ask-drawn-forced = Du hast **{ $card }** gezogen und musst die Karte legen.
ask-return = Retour schickt die Strafe zurück.
ask-pass-on = Aussetzen reicht die Strafe weiter.
ask-roulette = Farbroulette: Du ziehst offen, bis deine Wunschfarbe kommt, behältst alle Karten und setzt aus.
ask-colour-then-play = Danach bist du dran.
label-more-cards = Andere Karte legen…
cannot-finish-no_wild = 🚫 { $card } geht nicht: Die letzte Karte darf hier keine Farbwahlkarte sein.
cannot-finish-number = 🚫 { $card } geht nicht: Die letzte Karte muss hier eine Zahl sein.
sheds = Mit { $card } wirfst du auch { $count ->
    [one] deine andere Karte
   *[other] deine { $count } anderen Karten
} dieser Farbe ab.
limit-near = ⚠️ **Du hast { $count } Karten.** Bei { $limit } bist du aus der Runde raus.
limit-if-taken = ⚠️ **Ziehst du { $count }, bist du aus der Runde raus:** Das Limit liegt bei { $limit } Karten.
catch-costs = Wer erwischt wird, zieht { so-many-cards }.

## Watching

round-of-knockout = Runde { $number } · raus bei { NUMBER($target, useGrouping: 0) }
watching = Zuschauer: { $name }
mark-finished = fertig
mark-out-of-round = für die Runde raus
mark-eliminated = ausgeschieden
you-finished = { $medal } **Du bist fertig: Platz { $place }.** Die anderen spielen weiter, du kannst zuschauen.
you-are-knocked-out = 💥 **Du hast { $limit } Karten erreicht und bist aus dieser Runde raus.** Du kannst weiter zuschauen.
you-are-eliminated = ❌ **Du hast in Runde { $number } die { NUMBER($target, useGrouping: 0) } Punkte erreicht und bist ausgeschieden.** Du kannst weiter zuschauen.
refused-out-of-round = Du bist aus dieser Runde raus. Du kannst weiter zuschauen.
refused-eliminated = Du bist aus dieser Partie ausgeschieden. Du kannst weiter zuschauen.

## What happened

did-went_out = { $name } { $people ->
    [one] ist
   *[other] sind
} fertig.
did-went_out-you = Du bist fertig.
did-passed_on = { $name } gibt +{ $count } an { $target } weiter.
did-passed_on-you = Du gibst +{ $count } an { $target } weiter.
did-passed_on-at-you = { $name } gibt +{ $count } an dich weiter.
did-drew_face_up = { $name } { $count ->
    [0] { $people ->
        [one] findet
       *[other] finden
    } nichts zum Ziehen.
   *[other] { they-draw } { $count } offen: { $cards }.
}
did-drew_face_up-you = Du { $count ->
    [0] findest nichts zum Ziehen.
   *[other] ziehst { $count } offen: { $cards }.
}
did-knocked_out = { $name } { $people ->
    [one] ist
   *[other] sind
} mit { $count } Karten aus der Runde raus.
did-knocked_out-you = Du bist mit { $count } Karten aus der Runde raus.
did-out_of_time = Die Rundenzeit ist um, und { $name } { $people ->
    [one] hat
   *[other] haben
} die wenigsten Punkte.
did-out_of_time-you = Die Rundenzeit ist um, und du hast die wenigsten Punkte.
did-out_of_moves = Die Runde dauert zu lange, und { $name } { $people ->
    [one] hat
   *[other] haben
} die wenigsten Punkte.
did-out_of_moves-you = Die Runde dauert zu lange, und du hast die wenigsten Punkte.

## Results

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

## The No Mercy cards

card-coloured_four = +4
card-discard_all = Alle ablegen
card-skip_everyone = Alle aussetzen
card-reverse_four = Farbwahl Retour +4
card-draw_six = Farbwahl +6
card-draw_ten = Farbwahl +10
card-roulette = Farbroulette
