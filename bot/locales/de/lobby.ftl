### The public message before the first deal.

## The lobby

label-join = Mitspielen
label-leave = Verlassen
label-start = Start
label-start-without = Ohne sie starten
label-add-computer = Computer dazu
label-remove-computer = Diesen Computer entfernen
label-rules = Regeln
label-approve = Zustimmen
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
lobby-keeps-vanishing = Die Lobby wird immer wieder gelöscht, darum postet der Bot sie nicht mehr. Du behältst deinen Platz, und `/uno tisch` versucht es erneut.

## The same rules again

label-last-time = Wie letztes Mal
refused-no-last-time = Der Host hat auf diesem Server keine frühere Partie, deren Regeln sich übernehmen ließen.
