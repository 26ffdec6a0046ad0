label-deck-flip = Flip
label-help-flip = Flip
style-flip = Flip
style-flip-means = Cartas de dos caras. Un Flip lo voltea todo hacia un lado oscuro más duro

colour-pink = Rosa
colour-orange = Naranja
colour-teal = Turquesa
colour-purple = Morado
banned-pink = cartas rosas
banned-orange = cartas naranjas
banned-teal = cartas turquesas
banned-purple = cartas moradas
card-draw_one = +1
card-draw_five = +5
card-flip = Flip
card-wild_two = Comodín +2
card-draw_colour = Comodín Roba color

side-light = ☀️ Lado claro
side-dark = 🌙 **Lado oscuro**
pile-back = Mazo { $card }
label-backs = Dorsos
backs-of = Dorsos de { $name } { $cards }
joker-colours = Jokers: { $pairs }
top-joker-flipped = La destapó un Flip, así que es un comodín normal.
did-flipped = Todo se volteó.

ask-draw-to-colour = Roba hasta sacar { $colour }
ask-challenge-to-colour = ¿Desafías? Si { $name } tenía **{ $colour }**, roba en tu lugar. Si no, robas { $more } más.
awaiting-draw-to-colour = { $name } roba hasta sacar { $colour }

tip-flip = Un Flip voltea todas las cartas, también las tuyas.
tip-backs = Ves los dorsos de todos menos los tuyos.
tip-wild_draw = Este comodín puede ser un engaño.
hint-why-avoids-bluff-in-flip = tu comodín de robo sería un engaño, y te podrían desafiar

rule-no-bluff-label-in-flip = Comodín de robo solo si no tienes el color
rule-no-bluff-hint-in-flip = No puedes jugarlo si tienes el color en juego, así que no hay desafíos
rule-free-draw-four-label-in-flip = Comodín de robo cuando quieras
rule-free-draw-four-hint-in-flip = Vale tengas lo que tengas, y no hay desafíos
rule-draw-four-label-in-flip = El comodín de robo se puede desafiar
rule-draw-four-hint-in-flip = Puedes engañar con él, y el siguiente jugador puede desafiarte
rule-stacking-hint-in-flip = { $value ->
    [off] No se puede responder a una carta de robo con otra
   *[same] Responde a un +1, un +2 o un +5 con otro igual, y pasa el total
    [upward] Pasa el total con la misma carta o con un +2 sobre un +1
    [mixed] Pasa el total con la misma carta, un +2 sobre un +1 o un +1 del color elegido sobre un +2
}

help-flip =
    ## Las cartas de Flip
    Cada carta tiene un lado claro y uno oscuro, y las rondas empiezan por el claro. Ves los dorsos de todos menos los tuyos.
    - **Flip** (20): se voltean el mazo, los descartes y todas las manos. El descarte del fondo queda arriba.
    ### Lado claro
    - **Salto**, **Reverso** (20) y **Comodín** (40) son como en la baraja clásica.
    - **+1** (10): el siguiente jugador roba 1 y pierde el turno.
    - **Comodín +2** (50): el siguiente jugador roba 2 y pierde el turno.
    ### Lado oscuro
    - **+5** (20): el siguiente jugador roba 5 y pierde el turno.
    - **Salta a todos** (30): vuelves a jugar.
    - **Comodín Roba color** (60): el siguiente jugador roba hasta sacar tu color y pierde el turno.

    Un comodín de robo es un engaño si tienes el color en juego. Si te desafían, robas tú; quien desafía sin razón roba 2 más.
