### Partes de las frases de un Joker. Ven las variables del mensaje que las incluye.
###
### Los grupos van en singular («cada jugador»), así que un verbo solo tiene dos formas: «roba» y «robas».

list-or = { $first } o { $last }

## Quién

who-noun = { $who ->
    [me] tú
   *[next] el siguiente jugador
    [previous] el jugador anterior
    [after_you] el jugador que va después de ti
    [before_you] el jugador que va antes de ti
    [chosen] un jugador que elijas
    [others] cada uno de los demás
    [everyone] cada jugador
    [fewest] quien tenga menos cartas (sin contarte)
    [most] quien tenga más cartas (sin contarte)
    [random] otro jugador al azar
    [same] { who-same }
    [leader] quien vaya ganando en puntos{ who-even-you }
    [last] quien vaya último en puntos{ who-even-you }
    [holders] cada jugador que tenga { who-holding }{ who-even-you }
    [lackers] cada jugador sin { who-lacking }{ who-even-you }
    [smallest] quien tenga la mano más pequeña (incluso tú, y todos si hay empate)
    [largest] quien tenga la mano más grande (incluso tú, y todos si hay empate)
    [first_holder] el primero que tenga { who-holding }
    [first_lacker] el primero sin { who-lacking }
}
who-same = { $same ->
   *[unknown] quien recibió el último efecto
    [one] ese jugador
    [several] cada uno de esos jugadores
    [tested] cada jugador revisado
    [receiver] quien iba a recibir esas cartas
    [giver] quien iba a perder esas cartas
    [first] quien se nombró primero
}
who-holding = { PHRASE("which-one", cards: "holding") }
who-lacking = { PHRASE("which-none", cards: "holding") }
who-even-you = { $with_you ->
    [yes] { "" }
   *[no] { " " }(incluso tú)
}
# El sujeto y su espacio. «Tú» se omite.
who-lead = { $who ->
    [me] { "" }
   *[other] { who-noun }{ " " }
}
# Tras «para» o «entre».
who-object = { $who ->
    [me] ti
    [others] los demás
    [everyone] todos
   *[other] { who-noun }
}
# Con «a», que se contrae con «el».
who-to = { $who ->
    [me] a ti
    [next] al siguiente jugador
    [previous] al jugador anterior
    [after_you] al jugador que va después de ti
    [before_you] al jugador que va antes de ti
    [first_holder] al primero que tenga { who-holding }
    [first_lacker] al primero sin { who-lacking }
   *[other] a { who-noun }
}
# La segunda de dos partes. $alike es yes si las dos se describen igual.
who-second = { $alike ->
    [yes] { $who ->
        [chosen] otro jugador que elijas
        [random] un segundo jugador al azar
        [others] cada uno de los otros, salvo tú
        [everyone] cada uno de los otros
       *[other] { who-noun }
    }
   *[no] { who-noun }
}
# El complemento indirecto y su espacio. Para «ti» basta who-clitic.
who-to-second = { $who ->
    [me] { "" }
    [chosen] { " " }a { who-second }
    [random] { " " }a { who-second }
    [others] { " " }a { who-second }
    [everyone] { " " }a { who-second }
   *[other] { " " }{ who-to }
}
who-clitic = { $who ->
    [me] te
   *[other] le
}
who-with-in-turn = { $who ->
    [me] contigo
    [others] con { who-noun }, uno tras otro
    [everyone] con { who-noun }, uno tras otro
    [holders] con { who-noun }, uno tras otro
    [lackers] con { who-noun }, uno tras otro
    [smallest] con { who-noun }, uno tras otro
    [largest] con { who-noun }, uno tras otro
   *[other] con { who-noun }
}
who-any = { $who ->
    [me] { "" }
    [others] algún otro jugador{ " " }
    [everyone] alguien (incluso tú){ " " }
    [same] { $same ->
        [several] alguno de esos jugadores
       *[other] { who-same }
    }{ " " }
   *[other] { who-noun }{ " " }
}
who-possessive = { $who ->
    [me] tu
   *[other] su
}
# La terminación del verbo: «robas», «cada jugador roba».
who-verb = { $who ->
    [me] s
   *[other] { "" }
}

## Qué cartas

which-card = { $cards ->
    [red] carta roja
    [yellow] carta amarilla
    [green] carta verde
    [blue] carta azul
    [wilds] carta comodín
   *[other] carta{ which-after }
}
which-cards = { $cards ->
    [red] cartas rojas
    [yellow] cartas amarillas
    [green] cartas verdes
    [blue] cartas azules
    [wilds] cartas comodín
   *[other] cartas{ which-after }
}
which-after = { $cards ->
    [any] { "" }
    [numbers] { " " }de número
    [actions] { " " }de acción
    [draws] { " " }de robo
    [named_colour] { " " }del color que elijas
    [named_number] { " " }del número que elijas
   *[other] { " " }con el número { $cards }
}
which-one = { $cards ->
    [one] un { $cards }
    [other] un { $cards }
    [wilds] un comodín
   *[kind] una { which-card }
}
which-none = { $cards ->
    [one] ningún { $cards }
    [other] ningún { $cards }
    [wilds] ningún comodín
   *[kind] ninguna { which-card }
}
which-colour = { PHRASE("which-cards", cards: "colour") }
effect-banned = { $what ->
   *[red] cartas rojas
    [yellow] cartas amarillas
    [green] cartas verdes
    [blue] cartas azules
    [actions] cartas de acción
    [wilds] comodines
    [jokers] Jokers especiales
    [named_colour] el color que elijas
}

## Cuántas. $who es el dueño de la mano.

effect-cards = { $amount ->
    [same] esa misma cantidad de cartas
    [die] tantas cartas como marque un dado
    [turned_card] tantas cartas como indique el primer número que se destape del mazo
    [one] 1 carta
   *[other] { $amount } cartas
}
cards-lost = { $amount ->
    [half] la mitad de { $cards ->
        [any] { who-possessive } mano
       *[other] { who-possessive }s { which-cards }
    }
    [all] { $cards ->
        [any] toda { who-possessive } mano menos una carta
       *[other] todas { who-possessive }s { which-cards }
    }
    [all_but_one] todas { who-possessive }s { which-cards } menos una
    [smallest_hand] { which-cards } hasta que { who-possessive } mano iguale a la más pequeña
    [same] esa misma cantidad de { which-cards }
    [die] tantas { which-cards } como marque un dado
    [turned_card] tantas { which-cards } como indique el primer número que se destape del mazo
    [one] 1 { which-card }
   *[other] { $amount } { which-cards }
}

## Quién elige

picked-at-random = { $picker ->
    [chance] { $amount ->
        [all] { $cards ->
            [any] { " " }(el azar decide cuál se queda)
           *[other] { "" }
        }
        [all_but_one] { " " }(el azar decide cuál se queda)
        [smallest_hand] { " " }(elegidas al azar)
        [die] { " " }(elegidas al azar)
        [turned_card] { " " }(elegidas al azar)
       *[other] { " " }al azar
    }
   *[other] { "" }
}
picked-by = { $amount ->
    [all] { $cards ->
        [any] { picker-sentence }
       *[other] { "" }
    }
   *[other] { picker-sentence }
}
# Aquí $who es quien recibe.
picker-sentence = { $picker ->
    [me] { " " }Tú ves la mano y eliges.
    [receiver] { $who ->
        [me] { " " }Tú ves la mano y eliges.
       *[other] { " " }Quien recibe ve la mano y elige.
    }
   *[other] { "" }
}

## Cuánto dura

how-long = { $lasts ->
    [lap] durante una vuelta
    [my_turn] hasta tu próximo turno
    [wild] hasta que se juegue otro comodín
    [colour] hasta que cambie el color
    [round] durante el resto de la ronda
    [use] para un solo robo
    [one] hasta el final de { who-possessive } próximo turno
   *[other] durante { who-possessive }s próximos { $lasts } turnos
}

## Lo que depende de los efectos anteriores

effect-on-nobody = Un efecto sobre «el mismo de antes» no hace nada, porque no hay ningún jugador antes.
note-none-moved = «Esa misma cantidad» sale del paso justo anterior, y es cero si ese no mueve ni cuenta nada.
note-refill = Quien se quede sin cartas roba 1.
note-last-card-else = Nadie pierde su última carta, salvo al tirarla para robar otras.
