### Los menús del editor de Jokers. En un teléfono caben unos 26 caracteres por opción.

choice-players = { $value ->
    [me] tú
   *[next] el siguiente
    [previous] el anterior
    [chosen] quien tú elijas
    [others] los demás
    [everyone] todos
    [fewest] el de menos cartas (tú no)
    [most] el de más cartas (tú no)
    [random] otro, al azar
    [same] el mismo de antes
    [leader] el líder en puntos
    [last] el último en puntos
    [holders] quienes tengan…
    [lackers] quienes no tengan…
    [smallest] la mano más pequeña (cuentas tú y los empates)
    [largest] la mano más grande (cuentas tú y los empates)
    [first_holder] el primero con…
    [first_lacker] el primero sin…
}
choice-who = Quién: { choice-players }
choice-if-who = Se revisa: { $value ->
    [me] tu mano
   *[other] { choice-players }
}
choice-choice-who = Quién elige: { choice-players }
choice-other = Con: { $value ->
    [me] quien lo juega (tú)
   *[other] { choice-players }
}
choice-giver = Quién da: { choice-players }
choice-receiver = Quién recibe: { choice-players }
choice-kinds = { $value ->
   *[any] cualquier carta
    [red] cartas rojas
    [yellow] cartas amarillas
    [green] cartas verdes
    [blue] cartas azules
    [named_colour] el color que elijas
    [named_number] un número que elijas
    [numbers] cartas de número
    [actions] cartas de acción
    [draws] cartas de robo
    [wilds] comodines
    [some_numbers] estos números…
}
choice-cards = Cuáles: { choice-kinds }
choice-draw-cards = Parar en: { choice-kinds }
choice-holding = Buscar: { choice-kinds }
choice-amount = { $value ->
    [named_colour] El color que elijas
    [largest_hand] Hasta igualar la mano más grande
    [smallest_hand] Hasta igualar la mano más pequeña
    [half] La mitad de la mano
    [wilds] Todos los comodines
    [all] Todas
    [all_but_one] Todas menos una
    [same] Las recién movidas o contadas
    [die] Lo que marque un dado
    [turned_card] El número que se destape
    [until] Hasta que salga cierta carta…
    [one] 1 carta
   *[other] { $value } cartas
}
choice-draw-amount = { $value ->
    [named_colour] Hasta que salga el color que elijas
    [all] Tantas como tenga
   *[other] { choice-amount }
}
choice-extra_draws-amount = { $value ->
    [one] 1 carta más
   *[other] { $value } cartas más
}
choice-picker = Quién elige: { $value ->
   *[owner] su dueño
    [receiver] quien recibe, viendo la mano
    [me] tú, viendo la mano
    [chance] el azar
}
choice-turns = { $value ->
    [one] Pierde 1 turno
   *[other] Pierde { $value } turnos
}
choice-direction = { $value ->
   *[left] A la izquierda
    [right] A la derecha
}
choice-part = { $value ->
    [whole] Toda la mano
    [half] La mitad de la mano
    [one] 1 carta
   *[other] { $value } cartas
}
choice-sizes = { $value ->
   *[even] A partes iguales
    [same] Con el tamaño que tenían
}
choice-to = { $value ->
   *[me] Se te muestra a ti
    [table] Se muestra a la mesa
}
choice-what = Sin { $value ->
   *[red] cartas rojas
    [yellow] cartas amarillas
    [green] cartas verdes
    [blue] cartas azules
    [actions] cartas de acción
    [wilds] comodines
    [jokers] Jokers especiales
    [named_colour] el color que elijas
}
choice-forfeit = { $value ->
    [0] Sin castigo
    [one] Castigo: 1 carta
   *[other] Castigo: { $value } cartas
}
choice-depth = { $value ->
    [1] La última carta jugada
   *[other] Una de las { $value } últimas cartas
}
choice-factor = Puntos × { $value }
choice-colour = Color: { $value ->
   *[named_colour] el que elijas
    [red] rojo
    [yellow] amarillo
    [green] verde
    [blue] azul
}
choice-lasts = { $value ->
    [usual] Su próximo turno, o una vuelta si son todos
    [lap] Durante una vuelta
    [my_turn] Hasta tu próximo turno
    [wild] Hasta el próximo comodín
    [colour] Hasta que cambie el color
    [round] El resto de la ronda
    [use] Una vez
    [one] Durante 1 turno suyo
   *[other] Durante { $value } turnos suyos
}
choice-due = { $value ->
    [1] Vence en su próximo turno
   *[other] Vence en { $value } turnos suyos
}
choice-test = { $value ->
   *[holds] Si tiene…
    [lacks] Si no tiene…
    [at_most] Si su mano es como máximo de…
    [at_least] Si su mano es al menos de…
    [players_at_most] Si juegan como máximo…
    [players_at_least] Si juegan al menos…
}
choice-size = Cantidad: { $value }
choice-does = { $value ->
   *[cancel] Anular el robo
    [return] Devolver el robo
    [pass] Pasar el robo
    [send] Enviarlo a quien elijas
}
choice-adds = { $value ->
    [0] No añadir nada
    [double] Duplicarlo
    [one] Añadir 1 carta
   *[other] Añadir { $value } cartas
}
