### El editor de Jokers, tras «Más».

label-joker-more = Más
label-joker-less = Menos
label-joker-words = Nombre y textos
label-joker-answer = Responder a un robo
label-answer-remove = Quitar respuesta
label-way = Opción { $number }
label-way-yes = Si se cumple
label-way-no = Si no
label-way-heads = Cara
label-way-tails = Cruz
label-way-add = Añadir opción
label-way-remove = Quitar opción
joker-editor-further-kinds = O un efecto avanzado…
joker-editor-other-kinds = Otros efectos…
joker-editor-other-values = Otros valores…
joker-editor-choose = Elige qué hace…
joker-editor-in-way = -# Estás escribiendo lo que pasa en **{ $way }**.
joker-editor-answer = -# Una respuesta se juega cuando te cae una carta de robo. En ese caso no ocurren los demás efectos de la carta.
joker-more-to-write = Aún sin guardar: hay más textos de los que caben en un formulario. Toca **Guardar** otra vez.
joker-bad-words = ⚠️ { $effect ->
    [dare] Un reto
   *[other] Una regla
} debe tener de 1 a { $most } caracteres visibles.

## Por qué una parte de la carta no hace nada

joker-idle-nobody-before = ningún efecto anterior recae en un jugador, así que «el mismo» no es nadie.
joker-idle-nothing-moved = justo antes no se mueve ninguna carta, así que la cantidad es cero.
joker-idle-one-player = las dos partes son el mismo jugador, así que no pasa nada.
joker-idle-own-hand = tu propia mano ya la ves.
joker-idle-nobody-lacks = todos tienen alguna carta, así que no recae en nadie.
joker-idle-no-such-card = quien no tiene esas cartas no puede descartarlas.
joker-idle-undone = deshace el efecto anterior.
joker-idle-repeated = la carta ya hace esto, y repetirlo no añade nada.
joker-idle-too-multiplied = los puntos de una ronda no se pueden multiplicar tanto.
joker-idle-empty-branch = sus opciones están vacías. Toca una para darle un efecto.
joker-idle-ways-alike = todas sus opciones hacen lo mismo, así que no decide nada.
joker-idle-foregone = esta condición siempre da lo mismo, así que una opción nunca ocurre.
