### Special Jokers in play: what they ask, what they did, and the rules that they leave in force.

## Questions

awaiting-extra = { $name }: noch eine Karte legen?
awaiting-number = { $name }: Zahl wünschen
awaiting-way = { $name }: Option wählen
ask-extra = Noch eine Karte?
ask-extra-how = Leg eine davon oder passe.
ask-number = Wünsch dir eine Zahl
ask-way = Entscheide, was passiert
ask-way-theirs = { $name } hat die Karte gelegt und ist mit „du“ gemeint. Das erste „dieser Spieler“ bist du.
label-take-way = Option { $number }
ask-send = Die +{ $count } geht an diesen Spieler.
ask-receiver = Wähle, wer die Karten bekommt.
ask-giver = Wähle, wer die Karten abgibt.
ask-answer-joker = Du kannst mit einem Spezialjoker kontern.
ask-recall = Diese Karten sind von der Ablage. Was du wählst, kommt auf deine Hand.
ask-pick-from = Diese Karten gehören { $name }.
ask-mine = Was du wählst, kommt auf deine Hand.
ask-keep = Wähle die Karte, die bleibt
keep-discard = Der Rest davon wird abgeworfen.
keep-give = Der Rest davon geht an { $name }.
keep-mine = Der Rest davon kommt auf deine Hand.

## Call-outs

label-call-out = 📢 Regelverstoß melden
label-broke-it = Verstoß
label-kept-it = Kein Verstoß
label-i-kept-it = Stimmt nicht
label-own-up = Zugeben und { $count } ziehen
ask-called-out = Du wurdest gemeldet
called-out = 📢 { $people ->
    [one] Hat
   *[other] Haben
} { $name } gegen die Regel { $rule } verstoßen? Das kostet { so-many-cards }.
called-out-you = 📢 Hast du gegen die Regel { $rule } verstoßen? Das kostet { so-many-cards }.
refused-called-out-lately = Du hast schon jemanden gemeldet. Nach einem Umlauf geht es wieder.
refused-no-call-out-now = Dafür kannst du gerade niemanden melden. Die Regel muss gelten, und es darf kein Zug und keine Abstimmung laufen.

## Lasting rules

lasting-line = { $name }: { $rule } · { $until }
lasting-everyone = Alle
lasting-ban = { $banned } verboten
lasting-long_ban = { $banned } verboten, solange man andere hat
lasting-face_up = offene Karten
lasting-only_colour = nur { $colour }, dafür auf alles
lasting-wild_colour = { $colour } passt auf alles
lasting-safe = vor Ziehstrafen geschützt
lasting-linked = gemeinsam ziehen
lasting-extra_draws = +{ $amount } beim Ziehen
lasting-debt = Schulden: { effect-cards }
lasting-multiply = Punkte ×{ $amount }
lasting-written = { $text }, sonst { $amount } ziehen
until-turns = { $count ->
    [one] noch 1 eigener Zug
   *[other] noch { $count } eigene Züge
}
until-lap = { $count ->
    [one] noch 1 Zug
   *[other] noch { $count } Züge
}
until-use = einmal
until-owners_turn = bis { $name } dran ist
until-owners_turn-you = bis du dran bist
until-wild = bis zur nächsten Farbwahlkarte
until-colour = bis zum Farbwechsel
until-due = { $count ->
    [one] fällig im nächsten Zug
   *[other] fällig in { $count } eigenen Zügen
}
until-round = bis Rundenende
open-hand = 👁️ { $name }: { $cards }

## What happened

did-will_skip-several = { $name } { $people ->
    [one] muss
   *[other] müssen
} { $count }-mal aussetzen.
did-will_skip-several-you = Du musst { $count }-mal aussetzen.
did-rolled = 🎲 Der Würfel zeigt eine { $count }.
did-turned = Vom Stapel wird { $card } aufgedeckt.
did-named_number = { $name } wünscht sich die { $count }.
did-named_number-you = Du wünschst dir die { $count }.
did-singled_out = { $why ->
    [leader] { $name } { $people ->
        [one] führt
       *[other] führen
    } nach Punkten.
    [last] { $name } { $people ->
        [one] liegt
       *[other] liegen
    } nach Punkten hinten.
   *[random] Das Los fällt auf { $name }.
}
did-singled_out-you = { $why ->
    [leader] Du führst nach Punkten.
    [last] Du liegst nach Punkten hinten.
   *[random] Das Los fällt auf dich.
}
did-held = { $name } { $people ->
    [one] hat
   *[other] haben
} eine { which-bare }.
did-held-you = Du hast eine { which-bare }.
did-lacked = { $name } { $people ->
    [one] hat
   *[other] haben
} keine { which-bare }.
did-lacked-you = Du hast keine { which-bare }.
did-nobody_held = Niemand hat eine { which-bare }.
did-nobody_lacked = Alle haben eine { which-bare }.
did-branched = { $why ->
    [if] { $count ->
        [1] Die Bedingung der Karte ist erfüllt.
       *[other] Die Bedingung der Karte ist nicht erfüllt.
    }
    [coin] 🪙 Die Münze zeigt { $count ->
        [1] Kopf
       *[other] Zahl
    }.
    [chance] 🎡 Das Glücksrad hält bei ({ $count }).
   *[choice] { $name } wählt ({ $count }).
}
did-branched-you = Du wählst ({ $count }).
did-recalled = { $name } nimmt { $card } von der Ablage.
did-recalled-you = Du nimmst { $card } von der Ablage.
did-imposed = 📌 { $rule }.
did-also_took = { $name } { they-draw } { so-many-cards } ({ $rule }).
did-also_took-you = Du ziehst { so-many-cards } ({ $rule }).
did-cancelled = { $name } wehrt die +{ $count } ab.
did-cancelled-you = Du wehrst die +{ $count } ab.
did-called_out = { $name } meldet { $target }.
did-called_out-you = Du meldest { $target }.
did-called_out-at-you = { $name } meldet dich.
did-cleared = Der Tisch spricht { $name } frei.
did-cleared-you = Der Tisch spricht dich frei.
did-broke_rule = { $name } { $people ->
    [one] hat
   *[other] haben
} gegen die Regel verstoßen.
did-broke_rule-you = Du hast gegen die Regel verstoßen.

## What a crowded screen leaves out

label-details = Details
left-out-top = Was dieser Joker tut, steht unter „Details“.
left-out-rules = { $count ->
    [one] 1 weitere Regel
   *[other] { $count } weitere Regeln
} unter „Details“.
left-out-hands = { $count ->
    [one] 1 Hand
   *[other] { $count } Hände
} unter „Details“.
left-out-events = { $count ->
    [one] 1 weiteres Ereignis
   *[other] { $count } weitere Ereignisse
} unter „Details“.
