### Elegir baraja y reglas, y leerlas durante la partida.

command-start-deck = Con qué cartas jugar
command-start-deck-name = baraja
label-deck-classic = Clásica
label-deck-no_mercy = No Mercy

label-section-playing = Jugar
label-section-answering = Penalizaciones
label-section-drawing = Robar
label-section-ending = Final
label-section-match = Baraja y tiempo

table-rules-title = Las reglas de esta mesa
table-rules-deck = Las reglas propias de la baraja
table-rules-come-first = Si las reglas de esta mesa dicen otra cosa, mandan ellas.
label-close = Cerrar

label-help-no_mercy = No Mercy
help-no_mercy =
    ## Las cartas de No Mercy
    Los números, **Salto**, **Reverso** y **+2** son como en la baraja clásica, pero con un **7** cambias tu mano con quien quieras y con un **0** todos pasan la suya.
    - **+4** (20): una carta de color. El siguiente jugador roba 4 y pierde el turno.
    - **Tira todo** (20): descartas con ella tus demás cartas de ese color.
    - **Salta a todos** (20): vuelves a jugar.
    - **Comodín Reverso +4** (50): el juego cambia de sentido y al siguiente jugador le caen 4. Con dos jugadores, te caen a ti.
    - **Comodín +6** y **Comodín +10** (50): el siguiente jugador roba esa cantidad y pierde el turno.
    - **Ruleta de color** (50): el siguiente jugador elige un color, roba boca arriba hasta que salga y pierde el turno.

    Responde a una carta de robo con otra igual o mayor. No hay desafíos. Si puedes jugar, debes hacerlo; si no, roba hasta que puedas. Con 25 cartas quedas fuera de la ronda, salvo que la mesa fije otro límite.
