### House rules and styles.

rule-line = { $label }: { $hint }
rule-stacking-label = { $value ->
    [off] Sin acumular
   *[same] Acumular
    [upward] Acumular al alza
    [mixed] Acumular mezclando
}
rule-stacking-hint = { $value ->
    [off] No se puede responder a una carta de robo con otra
   *[same] Responde a un +2 con un +2, o a un +4 con un +4, y pasa el total
    [upward] Responde a un +2 con un +2 o un +4, o a un +4 con un +4, y pasa el total
    [mixed] Pasa el total con la misma carta, un +4 sobre un +2 o un +2 del color elegido sobre un +4
}
rule-seven-zero-label = Siete-cero
rule-seven-zero-hint = Con un 7 cambias tu mano con quien quieras, y con un 0 todos pasan la suya
rule-jump-in-label = Colarse
rule-jump-in-hint = Juega una carta idéntica a la de arriba, aunque no sea tu turno
rule-draw-until-playable-label = Robar hasta poder jugar
rule-draw-until-playable-hint = Sigue robando hasta sacar una carta que sirva
rule-forced-play-label = Si puedes, juegas
rule-forced-play-hint = No puedes robar ni pasar si alguna carta te sirve. Engañar o acumular nunca es obligatorio
rule-no-bluff-label = +4 solo si no tienes el color
rule-no-bluff-hint = No puedes jugar un Comodín +4 si tienes el color en juego, así que no hay desafíos
rule-uno-call-label = Sin decir UNO
rule-uno-call-hint = Nadie dice UNO y no se atrapa a nadie
rule-scoring-label = { $value ->
    [winner] Suma quien gana
   *[lowest] Gana el total más bajo
    [knockout] Por eliminación
}
rule-scoring-hint = { $value ->
    [winner] Quien gana la ronda suma las cartas que quedan en las demás manos
   *[lowest] Sumas las cartas que quedan en tu propia mano
    [knockout] Sumas las cartas que te quedan. Si llegas a la meta, quedas fuera; gana el último en pie
}
rule-partners-label = Por parejas
rule-partners-hint = Cuatro jugadores en dos equipos, cada uno frente a su pareja
rule-hand-size-label = Manos de { $value }
rule-hand-size-hint = Se reparten { $value } cartas a cada uno
rule-reverse-returns-label = El Reverso devuelve el robo
rule-reverse-returns-hint = Un Reverso que sirva responde a una carta de robo y devuelve el total
rule-skip-passes-label = El Salto pasa el robo
rule-skip-passes-hint = Un Salto que sirva responde a una carta de robo y pasa el total al siguiente
rule-penalty-keeps-turn-label = Jugar tras una penalización
rule-penalty-keeps-turn-hint = Quien roba por una carta de robo no pierde el turno
rule-seven-swaps-label = Solo el 7 cambia manos
rule-seven-swaps-hint = Con un 7 cambias tu mano con quien quieras. El 0 no hace nada
rule-zero-rotates-label = Solo el 0 pasa las manos
rule-zero-rotates-hint = Con un 0 todos pasan su mano en el sentido del juego. El 7 no hace nada
rule-runs-label = Series de un número
rule-runs-hint = Tras jugar un número, puedes seguir con más cartas de ese número
rule-open-on-number-label = Abrir con un número
rule-open-on-number-hint = La primera carta de cada ronda siempre es un número
rule-draw-ends-turn-label = Robar acaba el turno
rule-draw-ends-turn-hint = No puedes jugar la carta que acabas de robar
rule-free-draw-four-label = +4 cuando quieras
rule-free-draw-four-hint = El Comodín +4 vale tengas lo que tengas, y no hay desafíos
rule-catch-draws-label = No decir UNO cuesta { $value }
rule-catch-draws-hint = Si te atrapan sin decir UNO, robas { $value }
rule-finish-label = { $value ->
    [any] Terminar con cualquier carta
    [no_wild] No terminar con comodín
   *[number] Terminar con un número
}
rule-finish-hint = { $value ->
    [any] Cualquier carta puede ser la última
    [no_wild] Tu última carta no puede ser un comodín
   *[number] Tu última carta debe ser un número
}
rule-play-on-label = Jugar por los demás puestos
rule-play-on-hint = Cuando alguien juega su última carta, los demás siguen hasta que quede uno
rule-mercy-label = { $value ->
    [0] Sin límite de cartas
   *[other] Fuera con { $value } cartas
}
rule-mercy-hint = { $value ->
    [0] Una mano puede crecer sin límite
   *[other] Si llegas a { $value } cartas, quedas fuera de la ronda
}
rule-draw-four-label = El +4 se puede desafiar
rule-draw-four-hint = Puedes engañar con un Comodín +4, y el siguiente jugador puede desafiarte
rule-sevens-label = 7 y 0 normales
rule-sevens-hint = El 7 y el 0 son números como los demás
rule-deck-label = { $value ->
   *[classic] Baraja clásica
    [no_mercy] Baraja No Mercy
    [flip] Baraja Flip
}
rule-deck-hint = { $value ->
   *[classic] Las cartas de siempre, con Comodín, Comodín +4 y Mezclar manos
    [no_mercy] 168 cartas, con +6, +10, Tira todo, Salta a todos y Ruleta de color
    [flip] 112 cartas de dos caras, con Flip, +5, Salta a todos y Comodín Roba color
}
rule-stacking-no_mercy-label = Acumular con igual o mayor
rule-stacking-no_mercy-hint = Responde a una carta de robo con otra igual o mayor, de cualquier color
rule-deck-brings = Esta baraja trae: { $rules }
rule-turned-off = ⚠️ Se desactivó **{ $off }**, porque no es compatible con **{ $on }**.
rule-target = { $value ->
    [0] Una ronda
   *[other] A { NUMBER($value, useGrouping: 0) } puntos
}
timer-off = Turnos sin límite de tiempo
timer-seconds = { $count } segundos por turno
timer-minutes = { $count ->
    [one] 1 minuto por turno
   *[other] { $count } minutos por turno
}
timer-hours = { $count ->
    [one] 1 hora por turno
   *[other] { $count } horas por turno
}

## Styles, which are named sets of rules

style-official = Oficial
style-official-means = La baraja clásica según el reglamento, sin reglas caseras
style-family = Familiar
style-family-means = Acumula +2 sobre +2 y +4 sobre +4. El +4 siempre vale, y se abre con un número
style-party = Fiesta
style-party-means = Acumula cartas de robo, cuélate fuera de turno y cambia de mano con un 7 o un 0
style-chaos = Caos
style-chaos-means = Como Fiesta, y además series, robar hasta poder jugar y esquivar robos con Salto o Reverso
style-no_mercy = No Mercy
style-no_mercy-means = Una baraja más dura, con +6 y +10. Con 25 cartas quedas fuera de la ronda
style-custom = A medida
style-menu = Partir de un estilo…
