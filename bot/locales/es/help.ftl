### /uno help.

## Commands

command-help = Cómo se juega
command-help-name = ayuda

## Ayuda

label-help-playing = Cómo jugar
label-help-cards = Cartas
label-help-commands = Comandos
help-first =
    ## Juega al Uno
    - `/uno iniciar` abre una mesa en un canal. Tus amigos tocan **Unirse** y tú, **Empezar**.
    - `/uno practicar` te reparte una ronda privada contra la CPU, con pistas.
    - `/uno mano` muestra tus cartas, si las pierdes de vista.
    - `/uno salir` deja libre tu asiento.
    -# Se juega con botones. Abajo tienes las reglas, las cartas y más comandos.
help-playing =
    ## Cómo jugar
    1. `/uno iniciar` abre una mesa. Tus amigos tocan **Unirse** y el anfitrión, **Empezar**.
    2. Solo tú ves tu mano. Ábrela con **Mi mano**, en la mesa.
    3. En tu turno, toca una carta del mismo color, número o símbolo que la de arriba, o un comodín. Si no tienes, toca **Robar**.
    4. Toca **¡UNO!** antes de jugar tu penúltima carta, o justo después. Si se te olvida, cualquiera te puede **Atrapar** y robas 2.
    5. El primero en quedarse sin cartas gana la ronda y suma las que quedan en las demás manos. Gana la partida el primero en llegar a 500 puntos, salvo que la mesa elija otra duración.
    -# Si se te acaba el tiempo dos veces seguidas, la CPU juega por ti hasta que vuelvas a tocar un botón.
help-cards =
    ## Las cartas
    Entre paréntesis, lo que vale cada carta al final de la ronda.
    - Los **números** valen lo que marcan.
    - **Salto** (20): el siguiente jugador pierde el turno.
    - **Reverso** (20): el juego cambia de sentido.
    - **+2** (20): el siguiente jugador roba 2 y pierde el turno.
    - **Comodín** (50): va sobre cualquier carta, y eliges el color.
    - **Comodín +4** (50): el siguiente jugador roba 4 y pierde el turno. Es un engaño si tienes alguna carta del color en juego. Si ese jugador decide **Desafiar** y acierta, robas tú las 4; si se equivoca, roba 6.
    - **Mezclar manos** (40): un comodín que junta todas las manos y las vuelve a repartir.
    - **Jokers especiales** (40): comodines con una regla propia, que aplica el bot. Puedes crear los tuyos.
help-commands =
    ## Comandos
    - **Para jugar:** `/uno iniciar`, `/uno practicar`, `/uno mano`, `/uno salir`
    - **Durante la partida:** `/uno mesa`, `/uno puntos`, `/uno reanudar`
    - **Para el anfitrión:** `/uno pausar`, `/uno detener`, `/uno expulsar`
    - **Reglas caseras y Jokers especiales:** `/uno reglas`, `/uno joker`
    - **Resultados:** `/uno clasificación`, `/uno estadísticas`, `/uno historial`, `/uno evento`
    - **Tus ajustes y datos:** `/uno ajustes`, `/uno olvidar`
    - **Para organizadores y moderadores, en servidores con el bot:** `/uno-event`, `/uno-mod`, `/uno-admin`
    -# Escribe `/uno` y Discord te dirá qué hace cada uno.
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

## Ayuda en una mesa

help-here-title = Cómo se juega en esta mesa
help-here-hand = Si te unes, al empezar tu mano llega por MD o al canal, según `/uno ajustes`. Para verla aquí, toca **Mi mano** en la mesa.
help-here-practice = Esto es una práctica: nadie más la ve, y **Pista** te sugiere una jugada. Déjala cuando quieras: `/uno practicar` la recupera durante 30 días.
help-here-turn = En tu turno, toca una carta del mismo color, número o símbolo que la de arriba, o un comodín. Si no tienes, toca **Robar**.
help-here-call = Toca **¡UNO!** antes de jugar tu penúltima carta, o justo después. Si te atrapan sin decirlo, robas { $count }.
help-here-goal-round = Hay una sola ronda. Gana el primero en quedarse sin cartas.
help-here-goal-last = Esta ronda es la última, pase lo que pase. Después gana el total más { $best ->
    [lowest] bajo
   *[other] alto
}.
help-here-goal-target = Quien gana una ronda suma las cartas que quedan en las demás manos. Gana el primero en llegar a { NUMBER($target, useGrouping: 0) }.
help-here-goal-lowest = Las cartas que te quedan cuentan en tu contra. Cuando alguien llega a { NUMBER($target, useGrouping: 0) }, gana el total más bajo.
help-here-goal-knockout = Las cartas que te quedan cuentan en tu contra. Con { NUMBER($target, useGrouping: 0) } quedas fuera, y gana el último en pie.
help-here-match-clock = Tras { $count } min, la ronda en juego es la última.
help-here-round-clock = Una ronda que llega a { $count } min termina ahí.
help-here-rules = Reglas caseras, que mandan sobre lo anterior
help-here-timer = { $timer }. Si se te acaba el tiempo dos veces seguidas, la CPU juega por ti hasta que vuelvas a tocar un botón.
help-contact = Para informar de un problema: { $contact }
