# Comandos de barra y sus respuestas.

command-uno = Juega al Uno
command-start = Abre una mesa en este canal
command-start-name = iniciar
command-start-target = Puntos para ganar: de 50 a 1000, o 0 para una sola ronda
command-start-target-name = meta
command-start-computers = Cuántas CPU se sientan a la mesa
command-start-computers-name = cpus
command-start-preset = Una plantilla de reglas caseras y Jokers especiales
command-start-preset-name = plantilla
command-hand = Muestra tu mano aquí, solo para ti
command-hand-name = mano
command-table = Trae la mesa al final del canal
command-table-name = mesa
command-scores = Muestra los puntos de esta partida, ronda a ronda
command-scores-name = puntos
command-leave = Sal de la mesa
command-leave-name = salir
command-kick = Expulsa a alguien de la mesa (anfitrión o moderador)
command-kick-name = expulsar
command-kick-player = A quién expulsar
command-kick-player-name = jugador
command-pause = Pausa la partida hasta 30 días (anfitrión o moderador)
command-pause-name = pausar
command-pause-shelve = Deja además el canal libre para otra mesa
command-pause-shelve-name = archivar
command-resume = Reanuda una partida en pausa
command-resume-name = reanudar
command-stop = Termina la partida tal como está (anfitrión o moderador)
command-stop-name = detener
command-leaderboard = Muestra la clasificación del servidor
command-leaderboard-name = clasificación
command-leaderboard-by = Cómo ordenarla
command-leaderboard-by-name = por
command-leaderboard-period = Qué partidas cuentan
command-leaderboard-period-name = periodo
command-stats = Muestra las estadísticas de alguien en este servidor
command-stats-name = estadísticas
command-stats-player = De quién, si no son las tuyas
command-stats-player-name = jugador
command-help = Cómo se juega
command-help-name = ayuda
command-settings = Elige dónde recibes tu mano, tus recordatorios y tu idioma
command-settings-name = ajustes
command-forget = Borra todo lo que el bot guarda sobre ti
command-forget-name = olvidar

## Respuestas

paused-match-here = Hay una partida en pausa en este canal. Sus jugadores pueden reanudarla, o puedes archivarla: se guarda hasta que caduque y `/uno reanudar` la recupera.
done-shelved = Partida archivada. `/uno reanudar` la recupera.
done-paused = Partida en pausa. Se guarda 30 días.
done-resumed = La partida continúa.
done-stopped = Mesa detenida.
done-kicked = Ya no está en la mesa.
done-rematch = Tienes asiento para la revancha en { $channel }.

## Clasificación

board-title = 🏆 Clasificación
board-page = Página { $number } de { $pages }
board-empty = Aún no ha contado ninguna partida.
board-unranked = { $name } aún no figura en la clasificación.
board-figure-rating = { NUMBER($count, useGrouping: 0) }
board-figure-wins = { $count ->
    [one] 1 victoria
   *[other] { $count } victorias
}
board-figure-points = { $count } { $count ->
    [one] pt
   *[other] pts
}
board-played = { $count ->
    [one] 1 partida
   *[other] { $count } partidas
}
label-by-rating = Rating
label-by-wins = Victorias
label-by-points = Puntos
label-period-all = Histórica
label-period-month = Este mes
label-period-week = Esta semana
label-previous = Anterior
label-next = Siguiente
stats-none = { $name } aún no tiene estadísticas aquí. Empiezan con una partida clasificatoria jugada hasta el final contra otra persona.
stats-rating = Rating: **{ NUMBER($rating, useGrouping: 0) }**
stats-matches = Partidas ganadas: **{ $wins }** de { $matches }
stats-rounds = Rondas ganadas: **{ $rounds_won }** de { $rounds }
stats-points = Puntos: **{ $points }** (mejor ronda: { $best_round })
stats-streak = Racha de victorias: **{ $streak }** (mejor: { $best_streak })
stats-bluffs = Engaños: **{ $bluffs }**
stats-challenges = Desafíos ganados: **{ $challenges_won }** de { $challenges }
stats-catches = Rivales atrapados: **{ $catches }**

## Ajustes

settings-title = Tus ajustes
setting-hand = **Dónde recibes tu mano**
setting-hand-dm = Por MD
setting-hand-channel = En el canal, en privado
setting-reminders = **Cuándo recordarte que te toca**
setting-reminders-at_once = Al instante
setting-reminders-usual = Tras unos segundos
setting-reminders-never = Nunca
setting-language = **Tu idioma**
setting-language-discord = El mismo que en Discord
forget-question =
    ### ¿Borrar tus datos?
    En todos los servidores, sales de las mesas en las que estés y el bot borra tus resultados, ratings, balance contra la CPU, ajustes y plantillas propias. Los Jokers especiales que creaste se quedan, sin tu nombre. Una mesa que te haya expulsado guarda tu ID hasta que termine. No se puede deshacer.
label-forget = Borrar mis datos
done-forgotten = Tus datos se han borrado.
done-not-forgotten = No se borró nada.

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
    2. Tu mano llega por MD. **Mi mano**, en la mesa, la abre en el canal solo para ti.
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
    - **Resultados:** `/uno clasificación`, `/uno estadísticas`, `/uno historial`
    - **Tus ajustes y datos:** `/uno ajustes`, `/uno olvidar`
    - **Para organizadores y moderadores:** `/uno evento`, `/uno temporada`, `/uno mod`, `/uno servidor`
    -# Escribe `/uno` y Discord te dirá qué hace cada uno.
