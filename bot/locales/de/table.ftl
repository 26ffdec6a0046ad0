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

## Names

you = Du
computer-name = Computer { $number }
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
deck-alt = Die Rückseite einer Karte
level-easy = Leicht
level-normal = Normal
level-hard = Schwer
level-easy-means = Legt, was gerade passt
level-normal-means = Spart Farbwahlkarten auf und erwischt dich ohne UNO
level-hard-means = Zählt Karten, blufft und zweifelt an

## Buttons and menus

label-join = Mitspielen
label-leave = Verlassen
label-start = Start
label-start-without = Ohne sie starten
label-add-computer = Computer dazu
label-remove-computer = Diesen Computer entfernen
label-rules = Regeln
label-approve = Zustimmen
label-my-hand = Meine Hand
label-uno = UNO!
label-catch = Erwischt
label-refresh = Neu laden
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
label-i-did-it = Hab's geschafft
label-forfeit = { $count ->
    [0] Ablehnen
   *[other] Lieber { $count } ziehen
}

## The lobby

lobby-title = Wer spielt mit bei Uno?
lobby-players = Spieler ({ $count }/{ $most })
lobby-official-rules = Offizielle Regeln, keine Hausregeln
lobby-house-rules = Hausregeln
lobby-jokers = { $count ->
    [0] Keine Spezialjoker im Deck
   *[other] { $count } Spezialjoker im Deck
}
lobby-rules-changed = **Die Regeln wurden geändert.** Lies sie und tippe auf „Zustimmen“.
lobby-rematch = Revanche: Sie startet von selbst, sobald alle wieder da sind.
lobby-consent = Wer mitspielt, stimmt diesen Regeln zu und bekommt die Hand per DM.
lobby-closes = Die Lobby schließt { $when }.
mark-host = Host
mark-to-approve = ⏳ muss noch zustimmen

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
direction-down = Richtung: abwärts
direction-up = Richtung: aufwärts
draw-pile = { $count } im Stapel
waiting-to-join = Ab nächster Runde dabei: { $name }
dare = 🎭 Mutprobe für { $name }: { $dare } { dare-forfeit }
ban-on-all = 🚫 Vorerst darf niemand { $banned } legen.
ban-on-you = 🚫 In deinem nächsten Zug sind { $banned } verboten.
exposed = 👀 { $name } hat nur noch eine Karte und nicht UNO gerufen.
exposed-you = 📣 **Letzte Karte: Tippe auf UNO!, bevor dich jemand erwischt.**
dms-closed-public = Keine DM möglich an { $name }. Mit „Meine Hand“ geht es hier weiter.
banned-red = rote Karten
banned-yellow = gelbe Karten
banned-green = grüne Karten
banned-blue = blaue Karten
banned-actions = Aktionskarten
banned-wilds = Farbwahlkarten
banned-jokers = Spezialjoker

## The hand

ask-turn = Du bist dran
ask-drawn = Du hast **{ $card }** gezogen und darfst die Karte legen.
ask-penalty = +{ $count } für dich
ask-stack = Leg eine Ziehkarte drauf, um die Strafe weiterzugeben.
ask-challenge = Ein Bluff? Wenn du anzweifelst und { $name } **{ $colour }** hatte, zieht { $name } { $count }. Liegst du falsch, ziehst du { $more }.
ask-colour = Wünsch dir eine Farbe
ask-colour-for = Du legst **{ $card }**.
ask-player = Wähle einen Spieler
ask-swap = Ihr tauscht eure Hände.
ask-pick = { $count ->
    [one] Wähle eine Karte
   *[other] Wähle { $count } Karten
}
ask-give = Was du wählst, geht an { $name }.
ask-discard = Was du wählst, wird abgeworfen.
picked = Gewählt: { $cards }
ask-dare = Eine Mutprobe für dich
ask-vote = Deine Stimme
ask-held = Dein Zug steht fest
ask-held-why = Er wird gleich ausgeführt. Vorher können die anderen noch auf „Erwischt“ tippen.
may-jump-in = ⚡ Du hast die gleiche Karte: Wirf sie rein!
your-cards = Deine Karten: { $cards }
your-other-cards = Deine übrigen Karten: { $cards }
shown-to-you = 🔍 { $name } hat dir gezeigt: { $cards }
you-are-away = 💤 Ein Computer spielt für dich. Mit „Bin zurück“ übernimmst du wieder.
you-join-next = Du bist ab der nächsten Runde dabei.
you-left = Du hast diesen Tisch verlassen.
dms-closed = Du bist per DM nicht erreichbar, also ist deine Hand hier. Nur du siehst sie.
channel-blocked = Der Bot kann den Tisch im Kanal nicht aktualisieren. Hier geht das Spiel weiter.
reminder = Du bist bei Uno dran: { $place }
reminder-mention = { $mention } du bist dran.

## What happened

so-many-cards = { $count ->
    [one] 1 Karte
   *[other] { $count } Karten
}
a-card-or-more = { $count ->
    [one] eine Karte
   *[other] { $count } Karten
}
# "Ziehen" after a $name, which may be several.
they-draw = { $people ->
    [one] zieht
   *[other] ziehen
}
did-dealt = { $name } teilt aus und deckt { $card } auf.
did-played = { $name } legt { $card }.
did-played-naming = { $name } legt { $card } und wünscht sich { $colour }.
did-jumped_in = { $name } wirft { $card } rein.
did-named = { $name } wünscht sich { $colour }.
did-drew = { $name } { $count ->
    [0] { $people ->
        [one] findet
       *[other] finden
    } nichts zum Ziehen.
   *[other] { they-draw } { a-card-or-more }.
}
did-took = { $name } { they-draw } { so-many-cards }.
did-will_skip = { $name } { $people ->
    [one] muss
   *[other] müssen
} einmal aussetzen.
did-skipped = { $name } { $people ->
    [one] setzt
   *[other] setzen
} aus.
did-reversed = Richtungswechsel.
did-called = { $name } { $people ->
    [one] ruft
   *[other] rufen
} UNO!
did-caught = { $name } erwischt { $target } ohne UNO-Ruf.
did-bluff_found = { $name } zweifelt zu Recht: { $target } hatte { $colour }.
did-no_bluff = { $name } zweifelt zu Unrecht: { $target } hatte kein { $colour }.
did-shown = { $name } { $people ->
    [one] zeigt
   *[other] zeigen
} { $cards }.
did-reshuffled = Die Ablage wird neu gemischt.
did-left = { $name } { $people ->
    [one] verlässt
   *[other] verlassen
} den Tisch.
did-swapped = { $name } { $people ->
    [one] tauscht
   *[other] tauschen
} die Hand mit { $target }.
did-passed_left = Alle Hände wandern nach links.
did-passed_right = Alle Hände wandern nach rechts.
did-redealt = Alle Hände werden gemischt und neu verteilt.
did-discarded = { $name } { $people ->
    [one] wirft
   *[other] werfen
} { so-many-cards } ab.
did-gave = { $name } { $people ->
    [one] gibt
   *[other] geben
} { a-card-or-more } an { $target }.
did-stole = { $name } { $people ->
    [one] nimmt
   *[other] nehmen
} { so-many-cards } von { $target }.
did-peeked = { $name } { $people ->
    [one] schaut
   *[other] schauen
} { $target } in die Karten.
did-banned = Für { $name } sind { $banned } im nächsten Zug verboten.
did-banned_all = Einen Umlauf lang sind { $banned } verboten.
did-shielded = { $name } { $people ->
    [one] hat
   *[other] haben
} jetzt einen Schild.
did-shield_held = Ein Schild schützt { $name }.
did-copied = { $name } kopiert { $card }.
did-reseated = Alle wechseln die Plätze.
did-dare_done = { $name } { $people ->
    [one] besteht
   *[other] bestehen
} die Mutprobe.
did-dare_failed = { $name } { $people ->
    [one] besteht
   *[other] bestehen
} die Mutprobe nicht.
did-fizzled = Ein Effekt geht ins Leere.
noted-joins_next = Ab nächster Runde dabei: { $name }.
noted-timed_out = Die Zeit für { $name } ist abgelaufen.
noted-away = Ein Computer übernimmt für { $name }.
noted-back = { $name } ist zurück.
noted-hosts = { $name } ist jetzt Host.
noted-kicked = { $name } wurde gekickt.
noted-resumed = { $name } setzt die Partie fort.

## Results

left-holding = { $name }: { $cards }{ "\u00A0" }={ "\u00A0" }**{ $points }**
nothing-left = Es waren keine Karten übrig.
next-deal = Ausgeteilt wird { $when } oder sobald alle bereit sind.
ready = ✅ Bereit: { $name }
ended-won = 🏆 { $name } { $people ->
    [one] gewinnt
   *[other] gewinnen
} die Partie
ended-forfeit = 🏆 { $name } { $people ->
    [one] gewinnt
   *[other] gewinnen
} kampflos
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
