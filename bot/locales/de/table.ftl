### A round in play, and the names of players and cards.
###
### German glossary. The reader is "du", and the log is in the present tense.
###
###   Skip Aussetzen · Reverse Retour · Wild Farbwahl · any wild Farbwahlkarte · Shuffle Hands Karten mischen
###   Special Joker Spezialjoker, Joker · draw card Ziehkarte · deck Deck · draw pile Stapel · discards Ablage
###   match Partie · round Runde · turn Zug · lap Umlauf · event Turnier · its game Spiel · season Saison
###   table Tisch · lobby Lobby · host Host · hand Hand · organiser Turnierleitung · practice Training
###   play legen · draw ziehen · discard abwerfen · name a colour wünschen · stack stapeln · jump in reinwerfen
###   call UNO rufen · catch erwischen · challenge anzweifeln · call out melden · finish fertig werden · out raus
###   house rule Hausregel · style Spielart · preset Vorlage · dare Mutprobe · written rule eigene Regel · way Option
###   shelve parken · stop abbrechen · rated gewertet · record Bilanz · leaderboard Rangliste

language-name = Deutsch
list-and = { $first } und { $last }
labelled = { $label }: { $text }

## Names

you = Du
forgotten-name = Jemand
colour-red = Rot
colour-yellow = Gelb
colour-green = Grün
colour-blue = Blau
card-coloured = { $colour } { $rank }
card-skip = Aussetzen
card-reverse = Retour
card-draw_two = +2
card-wild = Farbwahl
card-draw_four = Farbwahl +4
card-shuffle = Karten mischen
wilds = Farbwahlkarten
level-easy = Leicht
level-normal = Normal
level-hard = Schwer
level-easy-means = Legt, was gerade passt
level-normal-means = Spart Farbwahlkarten auf und erwischt dich ohne UNO
level-hard-means = Zählt Karten, blufft und zweifelt an

## Buttons and menus

label-my-hand = Meine Hand
label-uno = UNO!
label-catch = Erwischt
label-back = Bin zurück
label-next-round = Nächste Runde
label-rematch = Revanche
label-resume = Fortsetzen
label-shelve = Parken und neu starten
label-draw = Ziehen
label-pass = Passen
label-take = { $count } ziehen
label-challenge = Anzweifeln
label-cancel = Abbrechen
label-player = { $name } ({ $count })
label-they-did-it = Geschafft
label-they-failed = Nicht geschafft
label-who-failed = Wer hat es nicht geschafft?
label-nobody-failed = Alle haben es geschafft
label-i-did-it = Hab’s geschafft
label-forfeit = { $count ->
    [0] Ablehnen
   *[other] Lieber { $count } ziehen
}

## A round in play

single-round = Eine Runde
round-of = Runde { $number } · bis { NUMBER($target, useGrouping: 0) }
top-wild = { $card } · { $colour }
on-top = Oben liegt: **{ $card }**
paused = ⏸️ Pausiert
kept-until = Die Partie verfällt { $when }
time-ends = Zug endet { $when }
# No verb agrees with these names, as $name may be several, or "Du". After "wählen", a name would read as the choice.
awaiting-turn = Am Zug: { $name }
awaiting-colour = { $name }: Farbe wünschen
awaiting-answer = { $name }: auf +{ $count } reagieren
awaiting-swap = { $name }: Hand wählen
awaiting-choose = { $name }: Spieler wählen
awaiting-pick = { $name }: Karten wählen
awaiting-vote = { $name }: abstimmen
seat-cards = { $count ->
    [one] 1 Karte
   *[other] { $count } Karten
}
seat-total = { $total } Pkt.
mark-called = 📣 **UNO!**
mark-away = 💤
mark-left = gegangen
waiting-to-join = Ab nächster Runde dabei: { $name }
dare = 🎭 Mutprobe für { $name }: { $dare } { dare-forfeit }
dare-you = 🎭 Mutprobe für dich: { $dare } { dare-forfeit }
dare-you-and = 🎭 Mutprobe für dich und { $name }: { $dare } { dare-forfeit }
ban-on-all = 🚫 Vorerst darf niemand { $banned } legen.
ban-on-you = 🚫 In deinem nächsten Zug sind { $banned } verboten.
dms-closed-public = Keine DM möglich an { $name }. Mit „Meine Hand“ geht es hier weiter.
banned-red = rote Karten
banned-yellow = gelbe Karten
banned-green = grüne Karten
banned-blue = blaue Karten
banned-actions = Aktionskarten
banned-wilds = Farbwahlkarten
banned-jokers = Spezialjoker
dare-forfeit = { $count ->
    [0] (ohne Strafe)
   *[other] (oder { $count } ziehen)
}

## Watching

round-of-knockout = Runde { $number } · raus bei { NUMBER($target, useGrouping: 0) }
watching = Auf der Tribüne: { $name }
mark-finished = fertig
mark-out-of-round = diese Runde raus
mark-eliminated = ausgeschieden
you-finished = { $medal } **Du bist fertig: Platz { $place }.** Die anderen spielen weiter, du kannst zuschauen.
you-are-knocked-out = 💥 **Du hast { $limit } Karten erreicht und bist aus dieser Runde raus.** Du kannst weiter zuschauen.
you-are-eliminated = ❌ **Du hast in Runde { $number } die { NUMBER($target, useGrouping: 0) } Punkte erreicht und bist ausgeschieden.** Du kannst weiter zuschauen.
refused-out-of-round = Du bist aus dieser Runde raus. Du kannst weiter zuschauen.
refused-eliminated = Du bist aus dieser Partie ausgeschieden. Du kannst weiter zuschauen.

## The No Mercy cards

card-coloured_four = +4
card-discard_all = Alle ablegen
card-skip_everyone = Alle aussetzen
card-reverse_four = Farbwahl Retour +4
card-draw_six = Farbwahl +6
card-draw_ten = Farbwahl +10
card-roulette = Farbroulette

## The Joker on top

top-joker = Darauf steht: „{ $text }“
top-joker-turned-up = Als Startkarte ist er eine einfache Farbwahlkarte.
