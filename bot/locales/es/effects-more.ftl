### More of what Special Jokers do, each with its menus and its lines in play. effects.ftl lists the variables.

effect-pass-some = { CAPITAL(pass-clause) } { $amount ->
    [all] { pass-all }
   *[other] { cards-lost }
} a la { $direction ->
    [right] derecha
   *[left] izquierda
}.
pass-clause = { who-lead }pasa{ who-verb }
pass-all = { $cards ->
    [any] { who-possessive } mano
   *[other] { cards-lost }
}
effect-redeal-some = { CAPITAL(pool-clause) } { who-possessive }{ $cards ->
    [any] { " " }mano
   *[other] s { which-cards }
} en un montón{ $pair ->
    [yes] , igual que { PHRASE("who-second", who: "other") }
   *[no] { "" }
}. El montón se mezcla y se les reparte { $sizes ->
    [same] según lo que puso cada uno
   *[even] a partes iguales
}.
pool-clause = { who-lead }pone{ who-verb }
note-among-themselves = Solo se pasan cartas entre ellos, así que hacen falta al menos dos.
note-odd-cards = Se reparte desde tu izquierda, y primero a las manos vacías.

effect-count = { CAPITAL(count-clause) } cuántas { which-cards } tiene{ who-verb }.
count-clause = { who-lead }dice{ who-verb }
effect-count-label = Contar cartas
effect-count-hint = El siguiente efecto usa la cuenta: por ejemplo, robar una por cada roja
did-counted = 🔢 { $name } { $people ->
    [one] tenía { counted-cards }
   *[other] tenían { counted-cards } cada uno
}.
did-counted-you = 🔢 Tenías { counted-cards }.
counted-cards = { $count } { $count ->
    [one] { which-card }
   *[other] { which-cards }
}

effect-point = Todos señalan a otro jugador a la vez. Se cuentan los dedos que apuntan a { $singles_out ->
    [most] los jugadores más señalados
   *[all] cada jugador señalado
}.
effect-point-label = Todos señalan
effect-point-hint = El siguiente efecto cae sobre los señalados
choice-singles_out = { $value ->
    [most] Solo los más señalados
   *[all] Todos los señalados
}
awaiting-point = Falta por señalar: { $name }
ask-point = Señala a alguien
ask-point-how = Nadie lo ve hasta que todos hayan señalado.
label-point-at-nobody = A nadie
did-pointed = 👉 { $name } { $people ->
    [one] señaló
   *[other] señalaron
} a { $target }.
did-pointed-you = 👉 Señalaste a { $target }.
did-pointed-at-you = 👉 { $name } te { $people ->
    [one] señaló
   *[other] señalaron
}.

effect-out = { CAPITAL(out-clause) } fuera de la ronda.
out-clause = { who-lead }queda{ who-verb }
effect-out-label = Fuera de la ronda
effect-out-hint = Alguien queda fuera hasta el próximo reparto
note-last-left = Quedar fuera cuenta como tener 250 puntos, y gana el último que quede.
did-put_out = 💥 { $name } { $people ->
    [one] quedó
   *[other] quedaron
} fuera de esta ronda.
did-put_out-you = 💥 Quedaste fuera de esta ronda.
you-are-put-out = 💥 **Un Joker especial te dejó fuera de esta ronda.** Puedes ver el resto.
left-put-out = 💥 { $name }: fuera de la ronda{ "\u00A0" }={ "\u00A0" }**{ $points }**

effect-when_drawn = Quien robe esta carta la muestra{ $amount ->
    [0] { " " }y se la queda
   *[other] , se la queda y roba { $amount } más, sin activar nada más
}.
effect-when_drawn-label = Al robarla
effect-when_drawn-hint = Quien robe esta carta la muestra y roba más
choice-when_drawn-amount = { $value ->
    [0] Solo la muestra
   *[other] Roba { $value } más
}
did-sprung = 🪤 { $name } { $people ->
    [one] robó
   *[other] robaron
} { $card }{ sprung-more }.
did-sprung-you = 🪤 Robaste { $card }{ sprung-more }.
sprung-more = { $count ->
    [0] { "" }
   *[other] { " " }y { $count } más
}
refused-import-drawn-in-branch = `{ $place }` ocurre al robar la carta, así que no puede ir en una rama.
did-pooled = Las { which-cards } de { $name } se mezclaron y se repartieron de nuevo.
did-pooled-you = Tus { which-cards } se mezclaron y se repartieron de nuevo.
