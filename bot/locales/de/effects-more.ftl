### More of what Special Jokers do, each with its menus and its lines in play. effects.ftl lists the variables.

effect-pass-some = { who-subject } gib{ who-verb } { $amount ->
    [all] { pass-all }
   *[other] { cards-lost }
} nach { $direction ->
    [right] rechts
   *[left] links
} weiter.
pass-all = { $cards ->
    [any] { who-possessive }e Hand
   *[other] { cards-lost }
}
effect-redeal-some = { who-subject } leg{ who-verb } { who-possessive }e { $cards ->
    [any] Hand
   *[other] { which-cards-weak }
} in einen Topf{ $pair ->
    [yes] , gemeinsam mit { PHRASE("who-second", who: "other") }
   *[no] { "" }
}. Der Topf wird gemischt und { $sizes ->
    [same] in alter Anzahl
   *[even] gleichmäßig
} an sie verteilt.
note-among-themselves = Sie geben nur untereinander weiter, es braucht also mindestens zwei.
note-odd-cards = Verteilt wird ab links von dir, an leere Hände zuerst.

effect-count = { who-subject } sag{ who-verb }, wie viele { which-cards } { who-they } { who-has }.
effect-count-label = Karten zählen
effect-count-hint = Der nächste Effekt nutzt die Anzahl, etwa eine Karte pro roter Karte
did-counted = 🔢 { $name } { $people ->
    [one] hat
   *[other] haben je
} { counted-cards }.
did-counted-you = 🔢 Du hast { counted-cards }.
counted-cards = { $count } { $count ->
    [one] { which-card }
   *[other] { which-cards }
}

effect-point = Alle zeigen gleichzeitig auf einen anderen Spieler. Es zählen die Stimmen für { $singles_out ->
        [most] die Spieler, auf die am häufigsten gezeigt wird
       *[all] jeden, auf den jemand zeigt
    }.
effect-point-label = Fingerzeig
effect-point-hint = Der nächste Effekt trifft die, auf die gezeigt wird
choice-singles_out = { $value ->
    [most] Nur wer die meisten Stimmen hat
   *[all] Alle, auf die gezeigt wird
}
awaiting-point = { $name }: auf jemanden zeigen
ask-point = Zeig auf jemanden
ask-point-how = Niemand sieht es, bevor alle gezeigt haben.
label-point-at-nobody = Auf niemanden
did-pointed = 👉 { $name } { $people ->
    [one] zeigt
   *[other] zeigen
} auf { $target }.
did-pointed-you = 👉 Du zeigst auf { $target }.
did-pointed-at-you = 👉 { $name } { $people ->
    [one] zeigt
   *[other] zeigen
} auf dich.

effect-out = { who-subject } { who-is } aus der Runde raus.
effect-out-label = Raus aus der Runde
effect-out-hint = Jemand ist bis zur nächsten Runde raus
note-last-left = Wer raus ist, zählt mit 250 Punkten. Wer übrig bleibt, gewinnt.
did-put_out = 💥 { $name } { $people ->
    [one] ist
   *[other] sind
} aus der Runde raus.
did-put_out-you = 💥 Du bist aus der Runde raus.
you-are-put-out = 💥 **Ein Spezialjoker hat dich aus dieser Runde geworfen.** Du kannst weiter zuschauen.
left-put-out = 💥 { $name }: rausgeworfen{ "\u00A0" }={ "\u00A0" }**{ $points }**

effect-when_drawn = Wer diese Karte zieht, zeigt sie{ $amount ->
    [0] { " " }und behält sie
   *[other] , behält sie und zieht noch { $amount }, was nichts weiter auslöst
}.
effect-when_drawn-label = Beim Ziehen
effect-when_drawn-hint = Wer diese Karte zieht, zeigt sie und zieht noch mehr
choice-when_drawn-amount = { $value ->
    [0] Nur zeigen
   *[other] Noch { $value } ziehen
}
did-sprung = 🪤 { $name } { they-draw } { $card }{ sprung-more }.
did-sprung-you = 🪤 Du ziehst { $card }{ sprung-more }.
sprung-more = { $count ->
    [0] { "" }
   *[other] { " " }und noch { so-many-cards }
}
refused-import-drawn-in-branch = `{ $place }` geschieht beim Ziehen der Karte und kann daher nicht in einer Verzweigung stehen.
did-pooled = Die { which-cards-weak } von { $name } werden gemischt und neu verteilt.
did-pooled-you = Deine { which-cards-weak } werden gemischt und neu verteilt.
