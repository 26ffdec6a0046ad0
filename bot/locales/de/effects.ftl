### What Special Jokers do. "Du" is whoever plays the card. The parts of these sentences are in phrases.ftl.

effect-none = Eine einfache Farbwahlkarte.

effect-draw = { who-subject } zieh{ who-verb }{ $amount ->
    [named_colour] , bis deine Wunschfarbe kommt
    [until] , bis eine { which-bare } kommt
    [largest_hand] , bis { who-possessive }e Hand so groß ist wie die größte
    [all] { " " }so viele Karten, wie { who-they } schon { who-has }
    [half] { " " }halb so viele Karten, wie { who-they } schon { who-has }
   *[other] { " " }{ effect-cards }
}.
effect-draw-label = Ziehen
effect-draw-hint = Jemand zieht Karten

effect-skip = { $turns ->
    [one] { $who ->
        [others] Alle anderen setzen aus, du bist also noch mal dran.
        [everyone] Alle setzen aus, du bist also noch mal dran.
       *[other] { who-subject } setzt einmal aus.
    }
   *[other] { $who ->
        [others] Alle anderen setzen { $turns }-mal aus, du bist also noch { $turns }-mal dran.
        [everyone] Alle außer dir setzen { $turns }-mal aus, du bist also noch { $turns }-mal dran.
       *[other] { who-subject } setzt { $turns }-mal aus.
    }
}
effect-skip-label = Aussetzen
effect-skip-hint = Jemand setzt aus, oder du bist noch mal dran

effect-reverse = Die Spielrichtung wechselt.
effect-reverse-label = Richtungswechsel
effect-reverse-hint = Es geht andersherum weiter

effect-discard = { who-subject } { $refilled ->
    [yes] wirf{ who-verb } zum Austauschen { $cards ->
        [any] { who-possessive }e ganze Hand ab
       *[other] { cards-lost } ab{ cards-clause }
    }.
   *[no] wirf{ who-verb } { $amount ->
        [named_colour] alle Karten deiner Wunschfarbe ab.
        [wilds] alle { who-possessive }e Farbwahlkarten ab.
       *[other] { cards-lost } ab{ cards-clause }{ picked-at-random }.{ $who ->
            [me] { "" }
           *[other] { picked-by }
        }
    }
}
effect-discard-label = Abwerfen
effect-discard-hint = Jemand wirft Karten ab, aber nie die letzte

effect-give = { $shared ->
    [yes] { give-shared }
   *[no] { give-giver } gib{ PHRASE("who-verb", who: "giver") } { who-second } { give-cards }{ give-end }.{ picked-by }
}
give-giver = { PHRASE("who-subject", who: "giver") }
give-cards = { PHRASE("cards-lost", who: "giver") }
give-end = { PHRASE("cards-clause", who: "giver") }{ picked-at-random }
give-shared = { give-giver } verteil{ PHRASE("who-verb", who: "giver") } { give-cards }{ picked-at-random } auf { who-all }{ PHRASE("cards-clause", who: "giver") }.
effect-give-label = Geben
effect-give-hint = Du wählst Karten und gibst sie weg

effect-take = { $shared ->
    [yes] { PHRASE("give-shared", giver: "who", who: "receiver") }
   *[no] { PHRASE("who-subject", who: "receiver") } nimm{ PHRASE("who-verb", who: "receiver") } { who-second } { cards-lost } ab{ cards-clause }{ picked-at-random }.{ $picker ->
        [owner] { $who ->
            [me] { " " }Du wählst aus.
           *[other] { " " }Wer abgibt, wählt aus.
        }
       *[other] { PHRASE("picked-by", who: "receiver") }
    }
}
effect-take-label = Nehmen
effect-take-hint = Du nimmst blind Karten aus einer anderen Hand

effect-swap = { $alike ->
    [yes] { $who ->
        [me] { effect-swap-nobody }
        [next] { effect-swap-nobody }
        [previous] { effect-swap-nobody }
        [fewest] { effect-swap-nobody }
        [most] { effect-swap-nobody }
        [random] Zwei zufällige Mitspieler tauschen ihre Hände.
       *[other] { effect-swap-hands }
    }
   *[no] { effect-swap-hands }
}
effect-swap-nobody = { who-subject } { $who ->
    [me] behältst
   *[other] behält
} { who-possessive }e Hand: Niemand tauscht.
effect-swap-hands = { who-subject } tausch{ who-verb } die Hand { PHRASE("who-in-turn", who: "other") }.
effect-swap-label = Hände tauschen
effect-swap-hint = Zwei Spieler tauschen alle ihre Karten

effect-pass = Alle geben { $part ->
    [whole] ihre Hand
    [half] die Hälfte ihrer Karten
    [one] 1 Karte
   *[other] { $part } Karten
} nach { $direction ->
   *[left] links
    [right] rechts
} weiter.
effect-pass-label = Hände weitergeben
effect-pass-hint = Jede Hand wandert ganz oder halb einen Platz weiter

effect-redeal = Alle Hände werden zusammengemischt und { $sizes ->
   *[even] gleichmäßig
    [same] in gleicher Anzahl wie vorher
} neu verteilt.
effect-redeal-label = Neu verteilen
effect-redeal-hint = Alle Hände werden zusammengemischt und neu verteilt

effect-reveal = { $to ->
   *[me] { $who ->
        [me] Du siehst dir deine eigene Hand an.
       *[other] { who-subject } zeigt dir seine Hand.
    }
    [table] { who-subject } zeig{ who-verb } allen { who-possessive }e Hand.
}
effect-reveal-label = Hand zeigen
effect-reveal-hint = Eine Hand wird dir oder allen gezeigt

effect-ban = { $lasts ->
    [usual] { $who ->
        [everyone] Einen Umlauf lang darf niemand { effect-banned } legen.
        [others] Kein Mitspieler darf in seinem nächsten Zug { effect-banned } legen.
       *[other] { who-subject } { who-may } in { who-possessive }em nächsten Zug { ban-none } legen.
    }
   *[other] { $who ->
        [everyone] Niemand darf { how-long } { effect-banned }
        [others] Kein Mitspieler darf { how-long } { effect-banned }
       *[other] { who-subject } { who-may } { how-long } { ban-none }
    } legen, außer { who-they } { who-has } nichts anderes.
}
ban-none = keine { $what ->
    [red] roten Karten
    [yellow] gelben Karten
    [green] grünen Karten
    [blue] blauen Karten
   *[other] { effect-banned }
}
effect-ban-label = Verbot
effect-ban-hint = Manche Karten sind eine Weile verboten

effect-shield = Die nächste Ziehstrafe gegen dich verfällt.
effect-shield-label = Schild
effect-shield-hint = Die nächste Ziehkarte kann dir nichts anhaben

effect-copy = Die zuletzt gelegte Aktionskarte wirkt noch einmal.
effect-copy-label = Kopieren
effect-copy-hint = Wiederholt die letzte Aktionskarte

effect-reseat = Die Plätze werden neu ausgelost.
effect-reseat-label = Plätze wechseln
effect-reseat-hint = Die Sitzordnung wird neu ausgelost

effect-dare = Mutprobe für { who-accusative }: { $text }{ $forfeit ->
    [0] { "" }
    [one] { " " }(oder 1 Karte ziehen)
   *[other] { " " }(oder { $forfeit } Karten ziehen)
}.
effect-dare-label = Mutprobe
effect-dare-hint = Machen oder ziehen. Der Tisch stimmt ab, wer es nicht geschafft hat

effect-recall = Du nimmst { $depth ->
    [one] die zuvor gelegte Karte auf, außer sie ist ein Spezialjoker
   *[other] eine der { $depth } zuvor gelegten Karten auf, aber keinen Spezialjoker
}.
effect-recall-label = Zurückholen
effect-recall-hint = Du nimmst eine der letzten Karten von der Ablage

effect-again = Zum Schluss deines Zuges darfst du noch eine { which-bare } legen, wenn sie passt.
effect-again-label = Noch eine Karte
effect-again-hint = Du darfst gleich noch eine Karte legen

effect-skip_ahead = Es geht direkt mit { who-dative } weiter: Alle dazwischen setzen aus.
effect-skip_ahead-label = Überspringen
effect-skip_ahead-hint = Du bestimmst, bei wem es weitergeht

effect-multiply = Die Punkte dieser Runde zählen { $factor ->
    [2] doppelt
   *[other] { $factor }-fach
}, sofern es insgesamt höchstens das 10-Fache wird.
effect-multiply-label = Punkte vervielfachen
effect-multiply-hint = Diese Runde zählt doppelt oder mehr

## Lasting rules

effect-face_up = { who-subject } spiel{ who-verb } { how-long } mit offenen Karten.
effect-face_up-label = Offene Karten
effect-face_up-hint = Eine Hand liegt eine Weile offen

effect-only_colour = { who-subject } { who-may } { how-long } nur { which-colour } legen, dafür auf jede Karte. Farbwahlkarten sind dabei verboten.
effect-only_colour-label = Nur eine Farbe
effect-only_colour-hint = Alle anderen Karten sind eine Weile verboten

effect-wild_colour = { who-subject } { who-may } { how-long } { which-colour } auf jede Karte legen.
effect-wild_colour-label = Trumpffarbe
effect-wild_colour-hint = Eine Farbe passt eine Weile auf alles

effect-safe = { $lasts ->
    [use] { $who ->
        [everyone] Die nächste Ziehstrafe durch eine Karte verfällt, egal wen sie trifft.
       *[other] { who-subject } { who-is } vor der nächsten Ziehstrafe durch eine Karte geschützt.
    }
   *[other] { who-subject } { who-is } { how-long } vor Ziehstrafen durch Karten geschützt.
}
effect-safe-label = Schutz
effect-safe-hint = Eine Weile kann keine Karte jemanden zum Ziehen zwingen

effect-linked = { who-subject } { who-is } { how-long } mit { PHRASE("who-second", who: "other") } verbunden: Zieht einer, zieht der andere genauso viel.
effect-linked-label = Gemeinsam ziehen
effect-linked-hint = Zieht einer von zwei Spielern, zieht auch der andere

effect-extra_draws = { $lasts ->
    [use] { $who ->
        [everyone] Wer als Nächstes zieht, nimmt { extra-cards }.
       *[other] { who-subject } nimm{ who-verb } beim nächsten Ziehen { extra-cards }.
    }
   *[other] { who-subject } nimm{ who-verb } { how-long } bei jedem Ziehen { extra-cards }.
}
extra-cards = { $amount ->
    [one] 1 Karte mehr
   *[other] { $amount } Karten mehr
}
effect-extra_draws-label = Extrakarten
effect-extra_draws-hint = Wer zieht, nimmt noch ein paar dazu

effect-debt = { who-subject } zieh{ who-verb } zu Beginn { who-possessive }es { $due ->
   *[1] nächsten Zuges
    [2] übernächsten Zuges
    [3] drittnächsten Zuges
    [4] viertnächsten Zuges
    [5] fünftnächsten Zuges
} { effect-cards }.
effect-debt-label = Später ziehen
effect-debt-hint = Jemand zieht erst in ein paar Zügen

effect-written = Für { who-accusative } gilt { how-long }: { $text }. Ein Verstoß kostet { PHRASE("effect-cards", amount: "forfeit") }, wenn der Tisch dafür stimmt.
effect-written-label = Eigene Regel
effect-written-hint = Etwa „Nicht reden“. Wer dagegen verstößt, wird von den anderen gemeldet

## Branches

effect-if = Wenn { $test ->
   *[holds] { who-any } eine { which-bare } { who-has }
    [lacks] { who-any } keine { which-bare } { who-has }
    [at_most] { who-any } höchstens { if-size } { who-has }
    [at_least] { who-any } mindestens { if-size } { who-has }
    [players_at_most] höchstens { if-players }
    [players_at_least] mindestens { if-players }
}:
if-size = { PHRASE("effect-cards", amount: "size") }
if-players = { $size ->
    [one] 1 Spieler in der Runde ist
   *[other] { $size } Spieler in der Runde sind
}
effect-if-label = Wenn…
effect-if-hint = Eine Bedingung entscheidet, was passiert

effect-chance = { $ways ->
    [2] Wirf eine Münze.
   *[other] Dreh ein Glücksrad mit den Feldern 1 bis { $ways }.
}
effect-chance-label = Münze oder Glücksrad
effect-chance-hint = Der Zufall entscheidet, was passiert

effect-choice = { who-subject } wähl{ who-verb } eine dieser Optionen.
effect-choice-label = Freie Wahl
effect-choice-hint = Ein Spieler entscheidet, was passiert

way-start = { $branch ->
    [if] { $way ->
        [1] { "" }
       *[other] Sonst:
    }
    [chance] { $ways ->
        [2] { $way ->
            [1] Kopf:
           *[other] Zahl:
        }
       *[other] ({ $way })
    }
   *[choice] ({ $way })
}
way-empty = Nichts passiert.
branch-after = Danach in jedem Fall:

## The answer to a draw card

effect-answer = Du kannst damit eine Ziehkarte kontern, ohne weitere Effekte: Die Strafe { $does ->
   *[cancel] verfällt
    [return] geht{ answer-adds } zurück an den Absender
    [pass] geht{ answer-adds } an den nächsten Spieler
    [send] geht{ answer-adds } an einen Spieler deiner Wahl
}.
answer-adds = { $adds ->
    [0] { "" }
    [double] { " " }verdoppelt
    [one] { " " }mit 1 Karte mehr
   *[other] { " " }mit { $adds } Karten mehr
}
effect-answer-label = Ziehkarte kontern
effect-answer-hint = Lässt sich auch gegen +2 oder +4 legen

## Small print, said once after the effects

note-tie = Bei Gleichstand zählt, wer nach dir zuerst dran ist.
note-you-last = Die Hände werden reihum geprüft, deine zuletzt.
note-one-player = Sind beide derselbe Spieler, entfällt dieser Teil.
note-first-receiver = Wählt der Empfänger aus und gibt es mehrere, bekommt nur der erste Karten.
note-half = Die Hälfte wird abgerundet.
note-that-many = „Ebenso viele“ meint die eigene Anzahl, bei Unbeteiligten die Summe.
note-last-card = Niemand verliert seine letzte Karte.
