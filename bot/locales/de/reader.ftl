### A hand calls its reader "du". The English file explains the ids.

known-as = Die anderen sehen dich als { $name }.
dare-you = 🎭 Mutprobe für dich: { $dare } { dare-forfeit }
dare-you-and = 🎭 Mutprobe für dich und { $name }: { $dare } { dare-forfeit }
dare-forfeit = { $count ->
    [0] (ohne Strafe)
   *[other] (oder { $count } ziehen)
}

## The Joker on top

top-joker = Darauf steht: „{ $text }“
top-joker-turned-up = Als Startkarte ist er eine einfache Farbwahlkarte.

## What happened

did-dealt-you = Du teilst aus und deckst { $card } auf.
did-played-you = Du legst { $card }.
did-played-naming-you = Du legst { $card } und wünschst dir { $colour }.
did-jumped_in-you = Du wirfst { $card } rein.
did-named-you = Du wünschst dir { $colour }.
did-drew-you = Du { $count ->
    [0] findest nichts zum Ziehen.
   *[other] ziehst { a-card-or-more }.
}
did-took-you = Du ziehst { so-many-cards }.
did-will_skip-you = Du musst einmal aussetzen.
did-skipped-you = Du setzt aus.
did-called-you = Du rufst UNO!
did-caught-you = Du erwischst { $target } ohne UNO-Ruf.
did-caught-at-you = { $name } erwischt dich ohne UNO-Ruf.
did-bluff_found-you = Du zweifelst zu Recht: { $target } hatte { $colour }.
did-bluff_found-at-you = { $name } zweifelt zu Recht: Du hattest { $colour }.
did-no_bluff-you = Du zweifelst zu Unrecht: { $target } hatte kein { $colour }.
did-no_bluff-at-you = { $name } zweifelt zu Unrecht: Du hattest kein { $colour }.
did-shown-you = Du zeigst { $cards }.
did-left-you = Du verlässt den Tisch.
did-swapped-you = Du tauschst die Hand mit { $target }.
did-swapped-at-you = { $name } { $people ->
    [one] tauscht
   *[other] tauschen
} die Hand mit dir.
did-discarded-you = Du wirfst { so-many-cards } ab.
did-gave-you = Du gibst { a-card-or-more } an { $target }.
did-gave-at-you = { $name } { $people ->
    [one] gibt
   *[other] geben
} dir { a-card-or-more }.
did-stole-you = Du nimmst { so-many-cards } von { $target }.
did-stole-at-you = { $name } { $people ->
    [one] nimmt
   *[other] nehmen
} dir { so-many-cards } ab.
did-peeked-you = Du schaust { $target } in die Karten.
did-peeked-at-you = { $name } { $people ->
    [one] schaut
   *[other] schauen
} dir in die Karten.
did-banned-you = Für dich sind { $banned } im nächsten Zug verboten.
did-shielded-you = Du hast jetzt einen Schild.
did-shield_held-you = Ein Schild schützt dich.
did-copied-you = Du kopierst { $card }.
did-dare_done-you = Du bestehst die Mutprobe.
did-dare_failed-you = Du bestehst die Mutprobe nicht.
noted-joins_next-you = Du bist ab nächster Runde dabei.
noted-timed_out-you = Deine Zeit ist abgelaufen.
noted-away-you = Ein Computer übernimmt für dich.
noted-back-you = Du bist zurück.
noted-hosts-you = Du bist jetzt Host.
noted-kicked-you = Du wurdest gekickt.
noted-resumed-you = Du setzt die Partie fort.

## Results

ended-won-you = 🏆 Du gewinnst die Partie
ended-won-you-and = 🏆 Du gewinnst die Partie zusammen mit { $name }
ended-forfeit-you = 🏆 Du gewinnst kampflos
ended-forfeit-you-and = 🏆 Du gewinnst kampflos zusammen mit { $name }
