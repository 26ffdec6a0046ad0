### Filling a deck with Jokers, reading them, and "everyone brings one".

label-surprise = Überrasch mich
label-surprise-ten = Überrasch mich: 10 Joker
label-deck-more = Alle Joker
label-deck-read = Joker ansehen
label-deck-done = Fertig
label-deck-bring = { $on ->
   *[0] Joker mitbringen: aus
    [1] Joker mitbringen: an
}
deck-title = Joker im Deck ({ $count }/{ $most })
deck-hint = Das offizielle Deck hat drei. Mehr sind eine Hausregel.
deck-bring-on = Alle dürfen in der Lobby einen dazulegen, solange im Deck Platz ist.
deck-own = { $page ->
    [1] Joker dieses Servers
   *[other] Joker dieses Servers ({ $page })
}
deck-remove = Joker herausnehmen…
deck-too-long = Die Beschreibungen passen nicht hierher. Tippe auf **Joker ansehen**.
deck-joker-blanked = Er bleibt blanko, solange Mutproben auf diesem Server aus sind.
deck-joker-brought = { $joker } (von { $by })

rule-many-jokers-label = { $value } Spezialjoker
rule-many-jokers-hint = Das offizielle Deck hat drei.
rule-bring-one-label = Joker mitbringen
rule-bring-one-hint = Alle dürfen in der Lobby einen Joker dazulegen, wenn die anderen zustimmen.

label-bring = Joker mitbringen
label-bring-back = Meinen zurücknehmen
bring-how = Leg einen Joker ins Deck dieses Tisches. Die anderen werden dann um Zustimmung gebeten.
bring-yours = Du hast **{ $joker }** mitgebracht. Wählst du einen anderen, wird er ersetzt.
bring-copy = Der Tisch behält eine Kopie. Änderst du deinen Joker, wähle ihn noch mal aus.
bring-write = Mit `/uno joker erstellen` baust du deinen eigenen.
bring-own = Einen eigenen wählen…
bring-veto = Joker von anderen herausnehmen…
refused-bringing-off = An diesem Tisch werden keine Joker mitgebracht. Der Host kann es unter „Regeln“ erlauben.
refused-deck-full = Das Deck ist voll: Es fasst { $most } Joker. Der Host kann einen herausnehmen.
refused-deck-overfull = Mit den mitgebrachten sind das { $count } Joker. Ein Deck fasst { $most }, nimm also welche heraus.
refused-approve-first = Jemand hat einen Joker mitgebracht, dem du noch nicht zugestimmt hast. Lies ihn und tippe erst auf „Zustimmen“.
