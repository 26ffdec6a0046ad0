## Headlines of big moments

moment-big_draw = { $variant ->
   *[a] +{ $count }! { $name } braucht größere Hände
    [b] +{ $count }! Lawine auf { $name }!
    [c] +{ $count }! { $name } sammelt jetzt Karten
}
moment-caught = { $variant ->
   *[a] Erwischt! { $name } ertappt { $target }
    [b] Ein Wort, { $target }. { $name } merkt’s.
    [c] { $target } vergisst UNO. { $name } nicht.
}
moment-bluff = { $variant ->
   *[a] Netter Versuch, { $target }! Bluff geplatzt.
    [b] { $name } durchschaut { $target }!
    [c] Deine Nase wächst, { $target }!
}
moment-honest = { $variant ->
   *[a] Kein Bluff! Autsch, { $name }.
    [b] { $target } war ehrlich. Pech, { $name }!
    [c] { $name } misstraut { $target }. Großer Fehler.
}
moment-uno = { $variant ->
   *[a] UNO! Haltet { $name } auf!
    [b] { $name } ruft UNO! Panik!
    [c] UNO! Alle Augen auf { $name }
}
moment-jump_in = { $variant ->
   *[a] Darf ich mal? { $name } wirft rein
    [b] { $name } drängelt sich vor!
    [c] Zack! { $name } wirft rein
}
moment-swap = { $variant ->
   *[a] { $name } tauscht mit { $target }. Rückgabe ausgeschlossen!
    [b] Schöne Hand, { $target }. Gruß, { $name }
    [c] Simsalabim! { $name } und { $target } tauschen
}
moment-pass = { $variant ->
   *[a] Hände, wechselt euch!
    [b] Alles weitergeben, bitte!
    [c] Sag deiner Hand Tschüss!
}
moment-redeal = { $variant ->
   *[a] Hände gemischt. Tschüss, Plan!
    [b] Alle Hände in den Mixer!
    [c] Neue Hände für alle!
}
moment-flip = { $variant ->
   *[a] Die Welt steht kopf!
    [b] Wendepunkt! Alles dreht sich um
    [c] Umgedreht! Tschüss, Plan
}
moment-joker = { $variant ->
   *[a] { $name } entfesselt { $card }!
    [b] Oje. { $name } spielt { $card }
    [c] Überraschung von { $name }: { $card }!
}
moment-knockout = { $variant ->
   *[a] K. o.! { $count } Karten plätten { $name }
    [b] { $name } geht zu Boden!
    [c] Keine Gnade für { $name }. K. o.!
}
moment-out = { $variant ->
   *[a] { $name } lässt das Mikro fallen!
    [b] Ohne Karten! { $name } ist fertig
    [c] { $name } steht mit leeren Händen da!
}

## The same moments, on the hand of someone in them

moment-big_draw-you = +{ $count }! Du brauchst größere Hände
moment-caught-you = Erwischt! Du ertappst { $target }
moment-caught-at-you = Erwischt! { $name } ertappt dich
moment-bluff-you = Du durchschaust { $target }!
moment-bluff-at-you = Deine Nase wächst!
moment-honest-you = Autsch. { $target } war ehrlich.
moment-honest-at-you = { $name } misstraut dir. Großer Fehler.
moment-uno-you = UNO! Alle Augen auf dich
moment-jump_in-you = Zack! Du wirfst rein
moment-swap-you = Schwupp! Du tauschst mit { $target }
moment-swap-at-you = { $name } hat deine Hand. Rückgabe ausgeschlossen!
moment-joker-you = Du entfesselst { $card }!
moment-knockout-you = K. o.! { $count } Karten plätten dich
moment-out-you = Du lässt das Mikro fallen!

## Reactions

refused-reacting-too-often = Kurz durchatmen. In ein paar Sekunden kannst du wieder reagieren.
refused-reactions-off = Reaktionen sind ausgeschaltet.
setting-reactions = **Reaktionen**
setting-reactions-on = Zeigen, mit Buttons auf meiner Hand
setting-reactions-off = Ausblenden
server-reactions = { $reactions ->
   *[on] **Reaktionen** sind an.
    [off] **Reaktionen** sind aus.
}
label-server-reactions = { $reactions ->
   *[on] Reaktionen ausschalten
    [off] Reaktionen einschalten
}
