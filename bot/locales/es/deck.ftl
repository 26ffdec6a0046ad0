### Llenar una baraja de Jokers, leerlos, y «cada uno trae el suyo».

label-surprise = Sorpréndeme
label-surprise-ten = Sorpréndeme con diez
label-deck-more = Todos los Jokers
label-deck-read = Leer los Jokers
label-deck-done = Listo
label-deck-bring = { $on ->
   *[0] Cada uno trae el suyo: no
    [1] Cada uno trae el suyo: sí
}
deck-title = Jokers en la baraja ({ $count }/{ $most })
deck-hint = La baraja oficial tiene tres. Poner más es una regla casera.
deck-bring-on = Cada jugador puede añadir uno en la sala, mientras quepa en la baraja.
deck-own = { $page ->
    [1] Jokers de este servidor
   *[other] Jokers de este servidor ({ $page })
}
deck-remove = Quitar un Joker…
deck-too-long = Sus descripciones no caben aquí. Toca **Leer los Jokers**.
deck-joker-blanked = Queda en blanco mientras los retos estén desactivados en este servidor. Volverá con ellos.
deck-joker-brought = { $joker } (de { $by })

rule-many-jokers-label = { $value } Jokers especiales
rule-many-jokers-hint = La baraja oficial tiene tres.
rule-bring-one-label = Cada uno trae el suyo
rule-bring-one-hint = Cada jugador puede añadir un Joker en la sala, y los demás deben aceptarlo.

label-bring = Traer un Joker
label-bring-back = Retirar el mío
bring-how = Añade un Joker a la baraja de esta mesa. Después, los demás tendrán que aceptarlo.
bring-yours = Trajiste **{ $joker }**. Si eliges otro, lo reemplaza.
bring-copy = La mesa guarda una copia. Si editas tu Joker, vuelve a elegirlo.
bring-write = Con `/uno joker crear` haces uno propio.
bring-own = Elige uno de los tuyos…
bring-veto = Quitar el de otra persona…
refused-bringing-off = A esta mesa no se traen Jokers. El anfitrión puede permitirlo en Reglas.
refused-deck-full = La baraja está llena: admite { $most } Jokers. El anfitrión puede quitar uno para hacer espacio.
refused-deck-overfull = Con los que trajeron los jugadores, son { $count } Jokers. Una baraja admite { $most }, así que quita alguno.
refused-approve-first = Alguien trajo un Joker que no has aceptado. Primero léelo y toca Aceptar.
