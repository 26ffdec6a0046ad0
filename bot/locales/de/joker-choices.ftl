### The Joker editor's menus.

choice-players = { $value ->
    [me] du
   *[next] der nächste Spieler
    [previous] der vorherige Spieler
    [chosen] ein Spieler deiner Wahl
    [others] alle Mitspieler
    [everyone] alle
    [fewest] Mitspieler mit den wenigsten Karten
    [most] Mitspieler mit den meisten Karten
    [random] ein zufälliger Mitspieler
    [same] derselbe Spieler wie eben
    [leader] der Führende nach Punkten
    [last] der Letzte nach Punkten
    [holders] alle mit…
    [lackers] alle ohne…
    [smallest] alle mit der kleinsten Hand, auch du
    [largest] alle mit der größten Hand, auch du
    [first_holder] der Erste mit…
    [first_lacker] der Erste ohne…
}
choice-who = Wer: { choice-players }
choice-if-who = Geprüft: { choice-players }
choice-choice-who = Wer wählt: { choice-players }
choice-other = Partner: { choice-players }
choice-giver = Geber: { choice-players }
choice-receiver = Empfänger: { choice-players }
choice-kinds = { $value ->
   *[any] beliebige Karten
    [red] rote Karten
    [yellow] gelbe Karten
    [green] grüne Karten
    [blue] blaue Karten
    [named_colour] deine Wunschfarbe
    [named_number] deine Wunschzahl
    [numbers] Zahlenkarten
    [actions] Aktionskarten
    [draws] Ziehkarten
    [wilds] Farbwahlkarten
    [some_numbers] diese Zahlen…
}
choice-cards = Welche: { choice-kinds }
choice-draw-cards = Bis: { choice-kinds }
choice-holding = Gesucht: { choice-kinds }
choice-amount = { $value ->
    [named_colour] Deine Wunschfarbe
    [largest_hand] Bis zur größten Hand
    [smallest_hand] Bis zur kleinsten Hand
    [half] Die halbe Hand
    [wilds] Alle Farbwahlkarten
    [all] Alle
    [all_but_one] Alle bis auf eine
    [same] So viele wie beim letzten Effekt
    [die] Ein Würfelwurf
    [turned_card] Zahl einer aufgedeckten Karte
    [until] Bis eine bestimmte Karte kommt…
    [one] 1 Karte
   *[other] { $value } Karten
}
choice-draw-amount = { $value ->
    [named_colour] Bis deine Wunschfarbe kommt
    [all] So viele wie auf der Hand
   *[other] { choice-amount }
}
choice-extra_draws-amount = { $value ->
    [one] 1 Karte mehr
   *[other] { $value } Karten mehr
}
choice-picker = Auswahl: { $value ->
   *[owner] wer abgibt
    [receiver] der Empfänger, der die Hand sieht
    [me] du, mit Blick in die Hand
    [chance] der Zufall
}
choice-turns = { $value ->
    [one] Einmal aussetzen
   *[other] { $value }-mal aussetzen
}
choice-direction = { $value ->
   *[left] Nach links
    [right] Nach rechts
}
choice-part = { $value ->
    [whole] Die ganze Hand
    [half] Die halbe Hand
    [one] 1 Karte
   *[other] { $value } Karten
}
choice-sizes = { $value ->
   *[even] Gleichmäßig verteilen
    [same] Jeder so viele wie vorher
}
choice-to = { $value ->
   *[me] Nur dir zeigen
    [table] Allen zeigen
}
choice-what = Keine { $value ->
   *[red] roten Karten
    [yellow] gelben Karten
    [green] grünen Karten
    [blue] blauen Karten
    [actions] Aktionskarten
    [wilds] Farbwahlkarten
    [jokers] Spezialjoker
    [named_colour] Karten deiner Wunschfarbe
}
choice-forfeit = { $value ->
    [0] Keine Strafe
    [one] Strafe: 1 Karte
   *[other] Strafe: { $value } Karten
}
choice-depth = { $value ->
    [1] Die zuletzt gelegte Karte
   *[other] Eine der letzten { $value } Karten
}
choice-factor = Punkte × { $value }
choice-colour = Farbe: { $value ->
   *[named_colour] deine Wunschfarbe
    [red] Rot
    [yellow] Gelb
    [green] Grün
    [blue] Blau
}
choice-lasts = { $value ->
    [usual] Nächster Zug, bei allen ein Umlauf
    [lap] Einen Umlauf lang
    [my_turn] Bis zu deinem nächsten Zug
    [wild] Bis zur nächsten Farbwahlkarte
    [colour] Bis zum Farbwechsel
    [round] Bis zum Rundenende
    [use] Einmal
    [one] Für 1 eigenen Zug
   *[other] Für { $value } eigene Züge
}
choice-due = { $value ->
    [1] Fällig im nächsten Zug
   *[other] Fällig in { $value } eigenen Zügen
}
choice-test = { $value ->
   *[holds] Hat auf der Hand…
    [lacks] Hat nicht auf der Hand…
    [at_most] Handkarten: höchstens…
    [at_least] Handkarten: mindestens…
    [players_at_most] Spielerzahl: höchstens…
    [players_at_least] Spielerzahl: mindestens…
}
choice-size = Anzahl: { $value }
choice-does = { $value ->
   *[cancel] Strafe abwehren
    [return] Strafe zurückschicken
    [pass] Strafe weitergeben
    [send] Strafe an einen Spieler deiner Wahl
}
choice-adds = { $value ->
    [0] Nicht erhöhen
    [double] Verdoppeln
    [one] Um 1 Karte erhöhen
   *[other] Um { $value } Karten erhöhen
}
