### The match's and the round's clocks, and a last round.

## The clocks, as set

match-clock = { $count ->
    [0] Partie ohne Zeitlimit
   *[other] { NUMBER($count, useGrouping: 0) }-Minuten-Partie
}
match-clock-means = Danach wird die Runde zu Ende gespielt. Bei { NUMBER($target, useGrouping: 0) } Punkten ist früher Schluss
round-clock = { $count ->
    [0] Runde ohne Zeitlimit
    [one] 1 Minute pro Runde
   *[other] { NUMBER($count, useGrouping: 0) } Minuten pro Runde
}
match-clock-hint = Ist die Zeit um, ist die laufende Runde die letzte. Gilt nicht für eine Einzelrunde
round-clock-hint = Ist die Zeit um, gewinnt die Hand mit den wenigsten Punkten die Runde

## How long a match is likely to take

about-minutes = ≈{ $count } Min.
about-hours = ≈{ $count } Std.
length-briefly = { $target ->
    [0] Eine Runde
   *[other] { NUMBER($target, useGrouping: 0) } Punkte
}
length-takes = { $duration } bei { $count } Spielern

## The clocks, as they run

match-clock-ends = Spielzeit endet { $when }
round-clock-ends = Runde endet { $when }
match-clock-stopped = noch { $count } Min. in der Partie
round-clock-stopped = noch { $count } Min. in der Runde

## A last round

label-last-round = Letzte Runde
label-last-round-agree = Ja, letzte Runde
label-end-here = Partie hier beenden
label-end-here-agree = Ja, hier beenden
label-last-round-withdraw = Weiterspielen
last-round-proposed = 🏁 **Soll das die letzte Runde sein?** Dafür: { $name } ({ $count } von { $needed } nötigen Stimmen)
end-here-proposed = 🏁 **Die Partie hier beenden?** Dafür: { $name } ({ $count } von { $needed } nötigen Stimmen)
last-round-question = 🏁 **Soll das die letzte Runde sein?** Niemand sonst muss zustimmen, und es lässt sich nicht zurücknehmen.
end-here-question = 🏁 **Die Partie hier beenden?** Niemand sonst muss zustimmen, und es lässt sich nicht zurücknehmen.
noted-vote_lapsed = 🏁 Zu wenige wollten wie { $name } eine letzte Runde: Die Abstimmung ist verfallen.
noted-vote_lapsed-you = 🏁 Zu wenige wollten wie du eine letzte Runde: Die Abstimmung ist verfallen.
last-round-clock = 🏁 **Letzte Runde:** Die Spielzeit ist um.
last-round-agreed = 🏁 **Letzte Runde,** wie vereinbart.
round-of-last = Runde { $number }, die letzte
last-round-watching = Es gibt keine nächste Runde mehr für dich. Bei einer Revanche kannst du mitspielen.
match-ended-clock = Die Spielzeit war um, also war das die letzte Runde.
match-ended-agreed = Das war wie vereinbart die letzte Runde.

## Refusals of a last round

refused-last-round-already = Das ist schon die letzte Runde.
refused-last-round-no-say = Über das Ende der Partie entscheidet nur, wer mitspielt.
refused-last-round-stale = Das galt einer früheren Runde und wurde nicht gezählt.
refused-last-round-once = Das hast du schon vorgeschlagen. In der nächsten Runde geht es wieder.
refused-last-round-no-seats = Die letzte Runde läuft, du kannst nicht mehr einsteigen. Bei einer Revanche kannst du mitspielen.
