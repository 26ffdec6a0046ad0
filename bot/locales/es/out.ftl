### Totales que se pasan, series, el límite de cartas, jugadores que quedan fuera y rondas que se cortan.

## La mano

awaiting-run = { $name } puede seguir su serie
ask-run = ¿Otro { $number }?
ask-run-how = Juega otro { $number }, o pasa para acabar tu turno.
ask-drawn-forced = Robaste una carta y debes jugarla: **{ $card }**.
ask-return = Un Reverso lo devuelve.
ask-pass-on = Un Salto lo pasa al siguiente jugador.
ask-roulette = Ruleta de color: robas boca arriba hasta que salga el color que elijas, te quedas con todas y pierdes el turno.
ask-colour-then-play = Después te toca jugar.
label-more-cards = Jugar otra carta…
cannot-finish-no_wild = 🚫 No puedes jugar { $card }: aquí no se puede terminar con comodín.
cannot-finish-number = 🚫 No puedes jugar { $card }: aquí hay que terminar con un número.
sheds = { $card } también descarta { $count ->
    [one] tu otra carta
   *[other] tus otras { $count } cartas
} de ese color.
limit-near = ⚠️ **Tienes { $count } cartas.** Con { $limit } quedas fuera de la ronda.
limit-if-taken = ⚠️ **Robar { $count } te dejaría fuera de la ronda:** el límite es de { $limit } cartas.
catch-costs = Si te atrapan, robas { so-many-cards }.

## Mirando

round-of-knockout = Ronda { $number } · fuera con { NUMBER($target, useGrouping: 0) }
watching = Mirando: { $name }
mark-finished = terminó
mark-out-of-round = fuera de la ronda
mark-eliminated = fuera de la partida
you-finished = { $medal } **Terminaste en el puesto { $place }.** Los demás siguen, y puedes mirar.
you-are-knocked-out = 💥 **Llegaste a { $limit } cartas y quedas fuera de esta ronda.** Puedes ver el resto.
you-are-eliminated = ❌ **Llegaste a { NUMBER($target, useGrouping: 0) } puntos en la ronda { $number } y quedas fuera de la partida.** Puedes ver el resto.
refused-out-of-round = Estás fuera de esta ronda. Puedes ver lo que queda.
refused-eliminated = Estás fuera de esta partida. Puedes ver lo que queda.

## Lo que pasó

did-went_out = { $name } { $people ->
    [one] terminó
   *[other] terminaron
}.
did-went_out-you = Terminaste.
did-passed_on = { $name } le pasó el +{ $count } a { $target }.
did-passed_on-you = Le pasaste el +{ $count } a { $target }.
did-passed_on-at-you = { $name } te pasó el +{ $count }.
did-drew_face_up = { $name } { $count ->
    [0] no encontró nada que robar.
   *[other] robó { $count } boca arriba: { $cards }.
}
did-drew_face_up-you = { $count ->
    [0] No encontraste nada que robar.
   *[other] Robaste { $count } boca arriba: { $cards }.
}
did-knocked_out = { $name } { $people ->
    [one] llegó a { $count } cartas y quedó
   *[other] llegaron a { $count } cartas y quedaron
} fuera de esta ronda.
did-knocked_out-you = Llegaste a { $count } cartas y quedaste fuera de esta ronda.
did-out_of_time = Se acabó el tiempo de la ronda, y { $name } { $people ->
    [one] tenía
   *[other] tenían
} menos puntos que nadie.
did-out_of_time-you = Se acabó el tiempo de la ronda, y tenías menos puntos que nadie.
did-out_of_moves = La ronda se alargó demasiado, y { $name } { $people ->
    [one] tenía
   *[other] tenían
} menos puntos que nadie.
did-out_of_moves-you = La ronda se alargó demasiado, y tenías menos puntos que nadie.

## Resultados

won-round = Ronda para { $name }: +{ $points }
won-round-you = Ganaste la ronda: +{ $points }
won-round-lowest = Ronda para { $name }
won-round-lowest-you = Ganaste la ronda
round-ended-last_left = Solo quedaba un jugador en la ronda.
round-ended-clock = Se acabó el tiempo de la ronda, así que las manos se ordenaron de menos a más puntos.
round-ended-moves = La ronda se alargó demasiado, así que las manos se ordenaron de menos a más puntos.
# Sin verbo, porque $name puede ser «Tú».
left-at-the-limit = 💥 { $name }: límite de { $limit } cartas{ "\u00A0" }={ "\u00A0" }**{ $points }**
eliminated = ❌ { $name } { $people ->
    [one] llegó a { $points } y queda
   *[other] llegaron a { $points } y quedan
} fuera de la partida.
eliminated-you = ❌ Llegaste a { $points } y quedas fuera de la partida.
eliminated-in = fuera en la ronda { $number }
ended-among-computers = Solo quedaban CPU en la partida, así que ganó el total más bajo.

## Las cartas de No Mercy

card-coloured_four = +4
card-discard_all = Tira todo
card-skip_everyone = Salta a todos
card-reverse_four = Comodín Reverso +4
card-draw_six = Comodín +6
card-draw_ten = Comodín +10
card-roulette = Ruleta de color
