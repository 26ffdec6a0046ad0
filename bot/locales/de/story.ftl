### What a result leaves to retell.

## Awards. Each should fit a line or two on a phone.

award-comeback = 🚀 **Aufholjagd** · { $name } lag { $count } Punkte zurück
award-hit = 💥 **Volltreffer** · +{ $count } von { $name } für { $target }
award-bluff = 🎭 **Bester Bluff** · { $name } kam { $count }-mal durch
award-recovery = 🧗 **Befreiung** · { $name } kam von { $count } Karten auf 0
award-detective = 🔍 **Lügendetektor** · { $name } entlarvte { $count ->
    [one] einen Bluff
   *[other] { $count } Bluffs
}
award-catcher = 🦅 **Adlerauge** · { $name } erwischte { $count }-mal jemanden
award-jumper = ⚡ **Flinke Finger** · { $name } warf { $count }-mal rein
award-close = 🤏 **So knapp** · { $name } hatte { $count }-mal nur eine Karte
award-magnet = 🧲 **Kartenmagnet** · { $name } zog { $count } Karten
award-comeback-you = 🚀 **Aufholjagd** · Du hast { $count } Rückstand aufgeholt
award-hit-you = 💥 **Volltreffer** · Du gabst { $target } +{ $count }
award-hit-at-you = 💥 **Volltreffer** · { $name } gab dir +{ $count }
award-bluff-you = 🎭 **Bester Bluff** · Du kamst { $count }-mal damit durch
award-recovery-you = 🧗 **Befreiung** · Du kamst von { $count } Karten auf 0
award-detective-you = 🔍 **Lügendetektor** · Du hast { $count ->
    [one] einen Bluff
   *[other] { $count } Bluffs
} entlarvt
award-catcher-you = 🦅 **Adlerauge** · Du hast { $count }-mal jemanden erwischt
award-jumper-you = ⚡ **Flinke Finger** · Du hast { $count }-mal reingeworfen
award-close-you = 🤏 **So knapp** · Du hattest { $count }-mal nur eine Karte
award-magnet-you = 🧲 **Kartenmagnet** · Du hast { $count } Karten gezogen

## The evening's tally. $wins lists names, each with a number.

tally-tonight = 🌙 Siege heute: { $wins }
tally-so-far = Siege bisher: { $wins }

## Achievements. Each has a title, and says how it is earned.

achievement-new = 🏅 { $name } hat { $titles } freigeschaltet
achievement-new-you = 🏅 Du hast { $titles } freigeschaltet
achievement-others = mehr unter **{ label-result }**
achievements-count = Erfolge: { $count } von { $most }
label-achievements = Meine Erfolge
achievement-round = Fertig!
achievement-round-how = Gewinne eine Runde
achievement-match = Langer Atem
achievement-match-how = Gewinne eine Partie nach Punkten
achievement-streak = Hattrick
achievement-streak-how = Gewinne 3 Runden in Folge in einer Partie
achievement-haul = Hauptgewinn
achievement-haul-how = Gewinne eine Runde mit 200 Punkten
achievement-clean = Makellos
achievement-clean-how = Werde fertig, ohne zu ziehen
achievement-wild = Buntes Finale
achievement-wild-how = Werde mit einer Farbwahlkarte fertig
achievement-recovery = Entfesselt
achievement-recovery-how = Werde fertig, nachdem du 15 Karten hattest
achievement-comeback = Niemals aufgeben
achievement-comeback-how = Gewinne eine Partie nach 200 Punkten Rückstand
achievement-crowd = Volles Haus
achievement-crowd-how = Gewinne eine Runde mit mindestens 6 Spielern
achievement-hard = Kurzschluss
achievement-hard-how = Gewinne eine Runde gegen einen schweren Computer
achievement-mercy = Gnadenlos
achievement-mercy-how = Gewinne eine Runde mit dem Deck { style-no_mercy }
achievement-hit = Lawine
achievement-hit-how = Lass jemanden 8 Karten auf einmal ziehen
achievement-blow = Autsch
achievement-blow-how = Nimm 10 Karten auf einmal
achievement-hoard = Sammelfieber
achievement-hoard-how = Halte 20 Karten
achievement-bluff = Pokerface
achievement-bluff-how = Komm mit einem Bluff durch
achievement-detective = Netter Versuch
achievement-detective-how = Zweifle einen Bluff zu Recht an
achievement-catch = Erwischt
achievement-catch-how = Erwische jemanden ohne UNO-Ruf
achievement-jump = Ich zuerst
achievement-jump-how = Wirf eine Karte rein
achievement-joker = Hofnarr
achievement-joker-how = Spiele 3 Spezialjoker in einer Partie
achievement-evening = Mein Abend
achievement-evening-how = Gewinne 3 Partien in einer Serie von Revanchen

## Results and the leaderboard

label-result = Details
result-others = und { $count } weitere
board-new = 🌱 neu
