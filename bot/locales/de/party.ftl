## Headlines of big moments

moment-big_draw = { $variant ->
   *[a] +{ $count }! { $name } braucht größere Hände
    [b] +{ $count }! Einmal volltanken, { $name }?
    [c] +{ $count }! { $name } macht einen Kartenladen auf
}
moment-caught = { $variant ->
   *[a] Erwischt, { $target }! { $name } passt auf
    [b] Drei Buchstaben, { $target }! Gruß, { $name }
    [c] { $target } vergisst UNO. { $name } nicht.
}
moment-bluff = { $variant ->
   *[a] Netter Versuch, { $target }! Aufgeflogen.
    [b] { $name } durchschaut { $target }!
    [c] Lügen haben kurze Beine, { $target }!
}
moment-honest = { $variant ->
   *[a] Kein Bluff! Autsch, { $name }.
    [b] { $target } war ehrlich. Pech, { $name }!
    [c] { $name } misstraut { $target }. Eigentor!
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
   *[a] { $name } tauscht mit { $target }. Umtausch ausgeschlossen!
    [b] Schönes Blatt, { $target }. Gruß, { $name }
    [c] Simsalabim! { $name } und { $target } tauschen
}
moment-pass = { $variant ->
   *[a] Bäumchen, wechsle dich!
    [b] Alles weitergeben, bitte!
    [c] Wie gewonnen, so zerronnen!
}
moment-redeal = { $variant ->
   *[a] Die Karten werden neu gemischt!
    [b] Alles in einen Topf!
    [c] Neues Blatt, neues Glück!
}
moment-flip = { $variant ->
   *[a] Die Welt steht kopf!
    [b] Das Blatt wendet sich!
    [c] Flip! Alles anders
}
moment-joker = { $variant ->
   *[a] { $name } zückt { $card }!
    [b] Oje. { $name } spielt { $card }
    [c] Überraschung von { $name }: { $card }!
}
moment-knockout = { $variant ->
   *[a] K. o.! { $count } Karten hauen { $name } um
    [b] { $name } geht zu Boden!
    [c] Keine Gnade für { $name }. K. o.!
}
moment-out = { $variant ->
   *[a] { $name } macht Feierabend!
    [b] { $name } hat fertig!
    [c] Aus die Maus! { $name } ist durch
}

## The same moments, on the hand of someone in them

moment-big_draw-you = +{ $count }! Du brauchst größere Hände
moment-caught-you = Erwischt, { $target }! Gut aufgepasst
moment-caught-at-you = Erwischt! { $name } hat aufgepasst
moment-bluff-you = Du durchschaust { $target }!
moment-bluff-at-you = Lügen haben kurze Beine!
moment-honest-you = Autsch. { $target } war ehrlich.
moment-honest-at-you = { $name } misstraut dir. Eigentor!
moment-uno-you = UNO! Alle Augen auf dich
moment-jump_in-you = Zack! Du wirfst rein
moment-swap-you = Schwupp! Du tauschst mit { $target }
moment-swap-at-you = { $name } hat deine Hand. Umtausch ausgeschlossen!
moment-joker-you = Du zückst { $card }!
moment-knockout-you = K. o.! { $count } Karten hauen dich um
moment-out-you = Feierabend für dich!

## Reactions

refused-reacting-too-often = Kurz durchatmen. In ein paar Sekunden kannst du wieder reagieren.
refused-reactions-off = Reaktionen sind ausgeschaltet.
setting-reactions = **Reaktionen**
setting-reactions-on = Zeigen, mit Buttons unter meinen Karten
setting-reactions-off = Ausblenden
server-reactions = { $reactions ->
   *[on] **Reaktionen** sind an.
    [off] **Reaktionen** sind aus.
}
label-server-reactions = { $reactions ->
   *[on] Reaktionen ausschalten
    [off] Reaktionen einschalten
}
