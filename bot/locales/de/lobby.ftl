### The public message before the first deal.

## The lobby

label-join = Mitspielen
label-leave = Verlassen
label-start = Start
label-start-without = Ohne sie starten
label-add-computer = Computer dazu
label-rules = Regeln
label-approve = Zustimmen
lobby-title = Lust auf eine Partie Uno?
lobby-players = Spieler ({ $count }/{ $most })
lobby-jokers = { $count } Joker
lobby-rematch = Revanche? Los geht’s, wenn alle da sind
lobby-consent = Deine Hand kommt per DM oder hierher.
lobby-closes = Die Lobby schließt { $when }.
lobby-changed = ⏳ **Bitte zustimmen:** { $changes }
lobby-these-rules = diese Regeln
lobby-rule-off = Aus: { $rule }
lobby-jokers-out = Joker entfernt
label-what-changed = Was ist neu?
done-approved = Du hast den Regeln zugestimmt.
lobby-computers = Computer: Stufe oder entfernen
label-all-computers = Alle Computer
label-remove-computer = { $name } entfernen
mark-host = Host
lobby-keeps-vanishing = Die Lobby wird immer wieder gelöscht, darum postet der Bot sie nicht mehr. Du behältst deinen Platz, und `/uno tisch` versucht es erneut.

## The same rules again

label-last-time = Wie letztes Mal
refused-no-last-time = Der Host hat hier keine frühere Partie, deren Regeln sich übernehmen ließen.
