### What a result leaves to retell.

## Awards. Each should fit a line or two on a phone.

award-comeback = 🚀 **Aufholjagd** · { $name } holte { $count } Punkte auf
award-hit = 💥 **Volltreffer** · +{ $count } von { $name } für { $target }
award-bluff = 🎭 **Bester Bluff** · { $name } kam { so-many-times } damit durch
award-recovery = 🧗 **Befreiungsschlag** · { $name } kam von { $count } Karten auf 0
award-detective = 🔍 **Lügendetektor** · { $name } entlarvte { $count ->
    [one] einen Bluff
   *[other] { $count } Bluffs
}
award-catcher = 🦅 **Adlerauge** · { $name } erwischte { so-many-times } jemanden
award-jumper = ⚡ **Flinke Finger** · { $name } warf { so-many-times } rein
award-close = 🤏 **So knapp** · { $name } hatte { so-many-times } nur eine Karte
award-magnet = 🧲 **Kartenmagnet** · { $name } zog { $count } Karten
award-comeback-you = 🚀 **Aufholjagd** · Du hast { $count } Punkte aufgeholt
award-hit-you = 💥 **Volltreffer** · +{ $count } von dir für { $target }
award-hit-at-you = 💥 **Volltreffer** · +{ $count } von { $name } für dich
award-bluff-you = 🎭 **Bester Bluff** · Du kamst { so-many-times } damit durch
award-recovery-you = 🧗 **Befreiungsschlag** · Du kamst von { $count } Karten auf 0
award-detective-you = 🔍 **Lügendetektor** · Du hast { $count ->
    [one] einen Bluff
   *[other] { $count } Bluffs
} entlarvt
award-catcher-you = 🦅 **Adlerauge** · Du hast { so-many-times } jemanden erwischt
award-jumper-you = ⚡ **Flinke Finger** · Du hast { so-many-times } reingeworfen
award-close-you = 🤏 **So knapp** · Du hattest { so-many-times } nur eine Karte
award-magnet-you = 🧲 **Kartenmagnet** · Du hast { $count } Karten gezogen
so-many-times = { $count ->
    [one] einmal
    [2] zweimal
   *[other] { $count }-mal
}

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
achievement-haul-how = Hol 200 Punkte in einer Runde
achievement-clean = Makellos
achievement-clean-how = Werde fertig, ohne zu ziehen
achievement-wild = Buntes Finale
achievement-wild-how = Werde mit einer Farbwahlkarte fertig
achievement-recovery = Houdini
achievement-recovery-how = Werde fertig, nachdem du 15 Karten hattest
achievement-comeback = Niemals aufgeben
achievement-comeback-how = Gewinne eine Partie nach 200 Punkten Rückstand
achievement-crowd = Volles Haus
achievement-crowd-how = Gewinne eine Runde mit mindestens 6 Spielern
achievement-hard = Kurzschluss
achievement-hard-how = Gewinne eine Runde gegen einen Computer der Stufe Schwer
achievement-mercy = Gnadenlos
achievement-mercy-how = Gewinne eine Runde mit dem Deck { style-no_mercy }
achievement-hit = Lawine
achievement-hit-how = Lass jemanden 8 Karten auf einmal ziehen
achievement-blow = Autsch
achievement-blow-how = Zieh 10 Karten auf einmal
achievement-hoard = Sammelfieber
achievement-hoard-how = Hab 20 Karten auf der Hand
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
