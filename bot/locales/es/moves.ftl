### What happened, in sentences.
###
### La mano tutea a quien la lee. Las terminaciones -you, -you-and y -at-you se explican en en/moves.ftl.

## Lo que pasó

so-many-cards = { $count ->
    [one] 1 carta
   *[other] { $count } cartas
}
did-dealt = { $name } repartió y destapó { $card }.
did-dealt-you = Repartiste y destapaste { $card }.
did-played = { $name } jugó { $card }.
did-played-you = Jugaste { $card }.
did-played-naming = { $name } jugó { $card } y eligió { $colour }.
did-played-naming-you = Jugaste { $card } y elegiste { $colour }.
did-jumped_in = { $name } se coló con { $card }.
did-jumped_in-you = Te colaste con { $card }.
did-named = { $name } eligió { $colour }.
did-named-you = Elegiste { $colour }.
did-drew = { $name } { $count ->
    [0] no { $people ->
        [one] encontró
       *[other] encontraron
    } nada que robar
    [one] { $people ->
        [one] robó
       *[other] robaron
    } una carta
   *[other] { $people ->
        [one] robó
       *[other] robaron
    } { $count } cartas
}.
did-drew-you = { $count ->
    [0] No encontraste nada que robar.
    [one] Robaste una carta.
   *[other] Robaste { $count } cartas.
}
did-took = { $name } { $people ->
    [one] se llevó
   *[other] se llevaron
} { so-many-cards }.
did-took-you = Te llevaste { so-many-cards }.
did-took-you-and = { $everyone }: { so-many-cards } más por cabeza.
did-took-skipped = { $name } se llevó { so-many-cards } y perdió el turno.
did-took-skipped-you = Te llevaste { so-many-cards } y perdiste el turno.
did-will_skip = { $name } { $people ->
    [one] perderá
   *[other] perderán
} un turno.
did-will_skip-you = Perderás un turno.
did-will_skip-you-and = { $everyone }: un turno sin jugar.
did-skipped = { $name } { $people ->
    [one] perdió
   *[other] perdieron
} el turno.
did-skipped-you = Perdiste el turno.
did-skipped-you-and = { $everyone }: turno perdido.
did-reversed = El juego cambió de sentido.
did-called = ¡{ $name } { $people ->
    [one] dijo
   *[other] dijeron
} UNO!
did-called-you = ¡Dijiste UNO!
did-caught = { $name } atrapó a { $target } por no decir UNO.
did-caught-you = Atrapaste a { $target } por no decir UNO.
did-caught-at-you = { $name } te atrapó por no decir UNO.
did-bluff_found = { $name } desafió y ganó: { $target } tenía { $colour }.
did-bluff_found-you = Desafiaste y ganaste: { $target } tenía { $colour }.
did-bluff_found-at-you = { $name } desafió y ganó: tenías { $colour }.
did-no_bluff = { $name } desafió y perdió: { $target } no tenía { $colour }.
did-no_bluff-you = Desafiaste y perdiste: { $target } no tenía { $colour }.
did-no_bluff-at-you = { $name } desafió y perdió: no tenías { $colour }.
did-shown = { $name } { $people ->
    [one] mostró
   *[other] mostraron
} { $cards }.
did-shown-you = Mostraste { $cards }.
did-reshuffled = Se barajaron los descartes.
did-left = { $name } { $people ->
    [one] se fue
   *[other] se fueron
}.
did-left-you = Te fuiste.
did-swapped = { $name } { $people ->
    [one] cambió
   *[other] cambiaron
} su mano con { $target }.
did-swapped-you = Cambiaste tu mano con { $target }.
did-swapped-at-you = { $name } { $people ->
    [one] cambió
   *[other] cambiaron
} su mano contigo.
did-passed_left = Las manos pasaron a la izquierda.
did-passed_right = Las manos pasaron a la derecha.
did-redealt = Las manos se mezclaron y se repartieron de nuevo.
did-discarded = { $name } { $people ->
    [one] descartó
   *[other] descartaron
} { so-many-cards }.
did-discarded-you = Descartaste { so-many-cards }.
did-gave = { $name } le { $people ->
    [one] dio
   *[other] dieron
} { so-many-cards } a { $target }.
did-gave-you = Le diste { so-many-cards } a { $target }.
did-gave-at-you = { $name } te { $people ->
    [one] dio
   *[other] dieron
} { so-many-cards }.
did-stole = { $name } le { $people ->
    [one] quitó
   *[other] quitaron
} { so-many-cards } a { $target }.
did-stole-you = Le quitaste { so-many-cards } a { $target }.
did-stole-at-you = { $name } te { $people ->
    [one] quitó
   *[other] quitaron
} { so-many-cards }.
did-peeked = { $name } { $people ->
    [one] vio
   *[other] vieron
} la mano de { $target }.
did-peeked-you = Viste la mano de { $target }.
did-peeked-at-you = { $name } { $people ->
    [one] vio
   *[other] vieron
} tu mano.
did-banned = { $name } no { $people ->
    [one] podrá
   *[other] podrán
} jugar { $banned } en su próximo turno.
did-banned-you = No podrás jugar { $banned } en tu próximo turno.
did-banned_all = Nada de { $banned } durante una vuelta.
did-shielded = { $name } { $people ->
    [one] activó
   *[other] activaron
} un escudo.
did-shielded-you = Activaste un escudo.
did-shield_held = Un escudo salvó a { $name }.
did-shield_held-you = Un escudo te salvó.
did-copied = { $name } copió { $card }.
did-copied-you = Copiaste { $card }.
did-reseated = Todos cambiaron de asiento.
did-dare_done = { $name } { $people ->
    [one] cumplió
   *[other] cumplieron
} el reto.
did-dare_done-you = Cumpliste el reto.
did-dare_failed = { $name } { $people ->
    [one] falló
   *[other] fallaron
} el reto.
did-dare_failed-you = Fallaste el reto.
did-fizzled = Un efecto se quedó en nada.
noted-joins_next = { $name } entra en la próxima ronda.
noted-joins_next-you = Entras en la próxima ronda.
noted-timed_out = Se acabó el tiempo de { $name }.
noted-timed_out-you = Se te acabó el tiempo.
noted-away = { $name } está ausente y la CPU juega en su lugar.
noted-away-you = Estás ausente y la CPU juega por ti.
noted-back = { $name } volvió.
noted-back-you = Volviste.
noted-hosts = Ahora { $name } hace de anfitrión.
noted-hosts-you = Ahora haces de anfitrión.
noted-kicked = Expulsaron a { $name }.
noted-kicked-you = Te expulsaron.
noted-resumed = { $name } reanudó la partida.
noted-resumed-you = Reanudaste la partida.
noted-banned = Vetaron a { $name }.
noted-banned-you = Te vetaron.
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
