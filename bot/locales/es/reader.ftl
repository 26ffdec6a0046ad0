### La mano tutea a quien la lee. Las terminaciones -you, -you-and y -at-you se explican en en/reader.ftl.

known-as = Los demás te ven como { $name }.
dare-you = 🎭 Reto para ti: { $dare } { dare-forfeit }
dare-you-and = 🎭 Reto para ti, junto con { $name }: { $dare } { dare-forfeit }
dare-forfeit = { $count ->
    [0] (sin castigo)
   *[other] (o robar { $count })
}

## El Joker de arriba

top-joker = Dice: «{ $text }»
top-joker-turned-up = Se destapó al repartir, así que es un comodín normal.

## Lo que pasó

did-dealt-you = Repartiste y destapaste { $card }.
did-played-you = Jugaste { $card }.
did-played-naming-you = Jugaste { $card } y elegiste { $colour }.
did-jumped_in-you = Te colaste con { $card }.
did-named-you = Elegiste { $colour }.
did-drew-you = { $count ->
    [0] No encontraste nada que robar.
    [one] Robaste una carta.
   *[other] Robaste { $count } cartas.
}
did-took-you = Te llevaste { so-many-cards }.
did-will_skip-you = Perderás un turno.
did-skipped-you = Perdiste el turno.
did-called-you = ¡Dijiste UNO!
did-caught-you = Atrapaste a { $target } por no decir UNO.
did-caught-at-you = { $name } te atrapó por no decir UNO.
did-bluff_found-you = Desafiaste y ganaste: { $target } tenía una carta de color { $colour }.
did-bluff_found-at-you = { $name } desafió y ganó: tenías una carta de color { $colour }.
did-no_bluff-you = Desafiaste y perdiste: { $target } no tenía cartas de color { $colour }.
did-no_bluff-at-you = { $name } desafió y perdió: no tenías cartas de color { $colour }.
did-shown-you = Mostraste { $cards }.
did-left-you = Te fuiste.
did-swapped-you = Cambiaste tu mano con { $target }.
did-swapped-at-you = { $name } { $people ->
    [one] cambió
   *[other] cambiaron
} su mano contigo.
did-discarded-you = Descartaste { so-many-cards }.
did-gave-you = Le diste { so-many-cards } a { $target }.
did-gave-at-you = { $name } te { $people ->
    [one] dio
   *[other] dieron
} { so-many-cards }.
did-stole-you = Le quitaste { so-many-cards } a { $target }.
did-stole-at-you = { $name } te { $people ->
    [one] quitó
   *[other] quitaron
} { so-many-cards }.
did-peeked-you = Viste la mano de { $target }.
did-peeked-at-you = { $name } { $people ->
    [one] vio
   *[other] vieron
} tu mano.
did-banned-you = No podrás jugar { $banned } en tu próximo turno.
did-shielded-you = Activaste un escudo.
did-shield_held-you = Un escudo te salvó.
did-copied-you = Copiaste { $card }.
did-dare_done-you = Cumpliste el reto.
did-dare_failed-you = Fallaste el reto.
noted-joins_next-you = Entras en la próxima ronda.
noted-timed_out-you = Se te acabó el tiempo.
noted-away-you = Estás ausente y la CPU juega por ti.
noted-back-you = Volviste.
noted-hosts-you = Pasas a ser anfitrión.
noted-kicked-you = Te expulsaron.
noted-resumed-you = Reanudaste la partida.

## Resultados

ended-won-you = 🏆 Ganas la partida
ended-won-you-and = 🏆 Ganas la partida junto con { $name }
ended-forfeit-you = 🏆 Ganas por abandono
ended-forfeit-you-and = 🏆 Ganas por abandono junto con { $name }
