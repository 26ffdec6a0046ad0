### What happened, in sentences.
###
### A hand calls its reader "du". The English file explains the ids.

## What happened

so-many-cards = { $count ->
    [one] 1 Karte
   *[other] { $count } Karten
}
did-dealt = { $name } teilt aus und deckt { $card } auf.
did-dealt-you = Du teilst aus und deckst { $card } auf.
did-played = { $name } legt { $card }.
did-played-you = Du legst { $card }.
did-played-naming = { $name } legt { $card } und wünscht sich { $colour }.
did-played-naming-you = Du legst { $card } und wünschst dir { $colour }.
did-jumped_in = { $name } wirft { $card } rein.
did-jumped_in-you = Du wirfst { $card } rein.
did-named = { $name } wünscht sich { $colour }.
did-named-you = Du wünschst dir { $colour }.
did-drew = { $name } { $count ->
    [0] { $people ->
        [one] findet
       *[other] finden
    } nichts zum Ziehen.
   *[other] { they-draw } { a-card-or-more }.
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
did-drew-you = Du { $count ->
    [0] findest nichts zum Ziehen.
   *[other] ziehst { a-card-or-more }.
}
did-took = { $name } { they-draw } { so-many-cards }.
did-took-you = Du ziehst { so-many-cards }.
did-took-you-and = { $everyone }, ihr zieht { so-many-cards }.
did-took-skipped = { $name } zieht { so-many-cards } und setzt aus.
did-took-skipped-you = Du ziehst { so-many-cards } und setzt aus.
did-will_skip = { $name } { $people ->
    [one] muss
   *[other] müssen
} einmal aussetzen.
did-will_skip-you = Du musst einmal aussetzen.
did-will_skip-you-and = { $everyone }, ihr müsst einmal aussetzen.
did-skipped = { $name } { $people ->
    [one] setzt
   *[other] setzen
} aus.
did-skipped-you = Du setzt aus.
did-skipped-you-and = { $everyone }, ihr setzt aus.
did-reversed = Richtungswechsel.
did-called = { $name } { $people ->
    [one] ruft
   *[other] rufen
} UNO!
did-called-you = Du rufst UNO!
did-caught = { $name } erwischt { $target } ohne UNO-Ruf.
did-caught-you = Du erwischst { $target } ohne UNO-Ruf.
did-caught-at-you = { $name } erwischt dich ohne UNO-Ruf.
did-bluff_found = { $name } zweifelt zu Recht: { $target } hatte { $colour }.
did-bluff_found-you = Du zweifelst zu Recht: { $target } hatte { $colour }.
did-bluff_found-at-you = { $name } zweifelt zu Recht: Du hattest { $colour }.
did-no_bluff = { $name } zweifelt zu Unrecht: { $target } hatte kein { $colour }.
did-no_bluff-you = Du zweifelst zu Unrecht: { $target } hatte kein { $colour }.
did-no_bluff-at-you = { $name } zweifelt zu Unrecht: Du hattest kein { $colour }.
did-shown = { $name } { $people ->
    [one] zeigt
   *[other] zeigen
} { $cards }.
did-shown-you = Du zeigst { $cards }.
did-reshuffled = Die Ablage wird neu gemischt.
did-left = { $name } { $people ->
    [one] verlässt
   *[other] verlassen
} den Tisch.
did-left-you = Du verlässt den Tisch.
did-swapped = { $name } { $people ->
    [one] tauscht
   *[other] tauschen
} die Hand mit { $target }.
did-swapped-you = Du tauschst die Hand mit { $target }.
did-swapped-at-you = { $name } { $people ->
    [one] tauscht
   *[other] tauschen
} die Hand mit dir.
did-passed_left = Alle Hände wandern nach links.
did-passed_right = Alle Hände wandern nach rechts.
did-redealt = Alle Hände werden gemischt und neu verteilt.
did-discarded = { $name } { $people ->
    [one] wirft
   *[other] werfen
} { so-many-cards } ab.
did-discarded-you = Du wirfst { so-many-cards } ab.
did-gave = { $name } { $people ->
    [one] gibt
   *[other] geben
} { a-card-or-more } an { $target }.
did-gave-you = Du gibst { a-card-or-more } an { $target }.
did-gave-at-you = { $name } { $people ->
    [one] gibt
   *[other] geben
} dir { a-card-or-more }.
did-stole = { $name } { $people ->
    [one] nimmt
   *[other] nehmen
} { so-many-cards } von { $target }.
did-stole-you = Du nimmst { so-many-cards } von { $target }.
did-stole-at-you = { $name } { $people ->
    [one] nimmt
   *[other] nehmen
} dir { so-many-cards } ab.
did-peeked = { $name } { $people ->
    [one] schaut
   *[other] schauen
} { $target } in die Karten.
did-peeked-you = Du schaust { $target } in die Karten.
did-peeked-at-you = { $name } { $people ->
    [one] schaut
   *[other] schauen
} dir in die Karten.
did-banned = Für { $name } sind { $banned } im nächsten Zug verboten.
did-banned-you = Für dich sind { $banned } im nächsten Zug verboten.
did-banned_all = Einen Umlauf lang sind { $banned } verboten.
did-shielded = { $name } { $people ->
    [one] hat
   *[other] haben
} jetzt einen Schild.
did-shielded-you = Du hast jetzt einen Schild.
did-shield_held = Ein Schild schützt { $name }.
did-shield_held-you = Ein Schild schützt dich.
did-copied = { $name } kopiert { $card }.
did-copied-you = Du kopierst { $card }.
did-reseated = Alle wechseln die Plätze.
did-dare_done = { $name } { $people ->
    [one] besteht
   *[other] bestehen
} die Mutprobe.
did-dare_done-you = Du bestehst die Mutprobe.
did-dare_failed = { $name } { $people ->
    [one] besteht
   *[other] bestehen
} die Mutprobe nicht.
did-dare_failed-you = Du bestehst die Mutprobe nicht.
did-fizzled = Ein Effekt geht ins Leere.
noted-joins_next = Ab nächster Runde dabei: { $name }.
noted-joins_next-you = Du bist ab nächster Runde dabei.
noted-timed_out = Die Zeit für { $name } ist abgelaufen.
noted-timed_out-you = Deine Zeit ist abgelaufen.
noted-away = Ein Computer übernimmt für { $name }.
noted-away-you = Ein Computer übernimmt für dich.
noted-back = { $name } ist zurück.
noted-back-you = Du bist zurück.
noted-hosts = { $name } ist jetzt Host.
noted-hosts-you = Du bist jetzt Host.
noted-kicked = { $name } wurde gekickt.
noted-kicked-you = Du wurdest gekickt.
noted-resumed = { $name } setzt die Partie fort.
noted-resumed-you = Du setzt die Partie fort.
noted-banned = { $name } wurde gesperrt.
noted-banned-you = Du wurdest gesperrt.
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
