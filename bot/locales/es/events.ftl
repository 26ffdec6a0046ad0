### Tournament nights, which players call events.

## Commands

command-event = Muestra la noche de torneo de este canal
command-event-name = evento
command-uno-event = Noches de torneo
command-event-create = Abre la inscripción para una noche de torneo
command-event-create-name = crear
command-event-create-time = Como 20:30 u 8 pm
command-event-create-time-name = hora
command-event-create-date = Como viernes o 31 de enero; por defecto, las próximas 24 horas
command-event-create-date-name = fecha
command-event-create-zone = La zona horaria del servidor; se recuerda
command-event-create-zone-name = zona
command-event-create-weekly = Repetir cada semana
command-event-create-weekly-name = semanal
command-event-create-title = Cómo se llama el evento
command-event-create-title-name = nombre
command-event-create-games = Juegos antes de la final; por defecto, 3
command-event-create-games-name = juegos
command-event-create-minutes = Minutos por juego; por defecto, 8
command-event-create-minutes-name = minutos
command-event-create-preset = Reglas guardadas con las que jugar
command-event-create-preset-name = plantilla
command-event-move = Cambia el inicio
command-event-move-name = mover
command-event-move-time = Nueva hora
command-event-move-time-name = hora
command-event-move-date = Nuevo día
command-event-move-date-name = fecha
command-event-start = Empieza ya el evento de este canal
command-event-start-name = iniciar
command-event-remove = Saca a alguien del evento
command-event-remove-name = sacar
command-event-remove-player = A quién sacar
command-event-remove-player-name = jugador
command-event-cancel = Cancela el evento de este canal
command-event-cancel-name = cancelar

## A night

label-event-sign-up = Inscribirse
label-event-here = Aquí estoy
label-event-cancel = Cancelar el evento
label-event-cancel-once = Cancelar esta semana
label-event-cancel-all = Cancelar todas las semanas
label-event-remove = Sacar del evento
label-event-stop = Detener el juego
event-usual-name = Noche de Uno
event-starts = Empieza el { $date }, { $when }.
event-weekly = Cada semana a las { $time } (zona { $zone }).
event-format = **{ $games ->
    [one] Un juego
   *[other] { $games } juegos
}** de hasta { $minutes } { $minutes ->
    [1] minuto
   *[other] minutos
    }, en mesas de tres a cinco. Si hay más de una mesa, los cuatro mejores juegan después una final.
event-official = Reglas oficiales
event-jokers = Jokers especiales: { $jokers }
event-points = Cada juego da puntos según el puesto: de { $most } para el primero a { $least } para el último.
event-ties = Se desempata por victorias, luego por el resultado del último juego y luego por orden de inscripción.
event-final-decides = La final decide los primeros puestos. Los puntos son de los juegos anteriores.
event-signed-up = **{ $count ->
    [one] 1 inscripción
   *[other] { $count } inscripciones
}** · de { $least } a { $most } personas
event-confirm = **Empezamos.** Toca **Aquí estoy** para tener asiento.
event-deal-at = Se reparte { $when }, o en cuanto estén todos.
event-roll-call = Empieza **{ $event }**. Toca **Aquí estoy** para tener asiento.
event-call-to-table = **{ $game }**: juegas en esta mesa. Tu mano llega por MD, o toca **{ label-my-hand }** abajo.
event-game = Juego { $game } de { $games }
event-table = Mesa { $number }
event-final = Final
event-gone = ausente
event-interfered = intervino, así que no puede ganar
event-next-at = El próximo juego empieza { $when }.
event-final-at = La final empieza { $when }.
event-standing = { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }, puesto { $rank } de { $entrants }
event-removals = { $count ->
        [one] Se sacó a una persona
       *[other] Se sacó a { $count } personas
    }. Nadie ocupa su lugar en una final.
event-blocked = ⚠️ No se puede crear el hilo de una mesa. El bot necesita aquí Crear hilos públicos y Enviar mensajes en hilos, y en el servidor debe caber otro hilo. Si no se arregla, el evento se suspende { $when }.
event-champion = ¡{ $champion } se lleva el título!
event-ended-played = Nadie se lleva el título. Hay que ganarlo jugando, sin que lo decida un juego detenido o una expulsión.
event-ended-cancelled = Este evento se canceló.
event-ended-too_few = Suspendido: vinieron menos de { $least } personas.
event-ended-missed = Suspendido: el bot estaba desconectado a la hora de empezar.
event-ended-no_threads = Suspendido: no se pudo crear el hilo de una mesa.
event-again = La próxima semana tiene su propia inscripción.
event-moved = **{ $event }** cambió de horario.
event-absent = **{ $event }** empezó sin ti.
event-dropped = Perdiste turnos o tu asiento, así que por ahora no juegas en **{ $event }**.
event-you-sit-out = ⚠️ No estabas al terminar, así que este juego no te da puntos y por ahora no juegas más.
event-way-back = Toca **{ label-event-here }** para seguir jugando.
event-removed = Te sacaron de **{ $event }**.
event-finalists = **La final** es entre { $names }. Síguela desde { $channel }. Te diremos quién gana.
event-game-cut-short = El juego terminó antes de tiempo
event-game-moved = Se borró el hilo
event-others-playing = Otras mesas siguen jugando, así que los puestos pueden cambiar.
event-then-next_game = El juego { $game } llega tras una breve pausa. Recibirás una mención en tu mesa.
event-then-final = Los cuatro mejores juegan la final tras una breve pausa y recibirán una mención.
event-then-new_thread = El juego sigue en un hilo nuevo, con las mismas cartas.
event-then-champion = El evento terminó. Quién se lleva el título se anuncia en { $channel }.
event-then-no_champion = { event-ended-played }
event-then-called_off = El evento se suspendió.
event-as-of-now = Así va ahora. [Este mensaje]({ $link }) se mantiene al día.
event-cancel-question = ¿Cancelar **{ $event }** del { $date }? Sus juegos se detienen y nadie se lleva el título. No se puede deshacer.
event-remove-question = **¿Sacar a { $player }?** No podrá volver a este evento.
event-kick-question = **¿Sacar a { $player } de este juego?** No ganará puntos en él.
event-stop-question = **¿Detener este juego?** Se puntúa con las manos tal como están.
event-leave-question = **¿Salir del evento?** Dejas tu asiento en este juego y no ganas puntos en él.
event-costs-your-title = Tú también participas, así que renunciarías a la final y al título.
event-bars-you = Si te inscribes después, no podrás ganar este evento.
event-may-cost-the-title = Si esto pudiera decidir el título, nadie se lo lleva.
event-removed-by-player = { $organiser }, que participa en **{ $event }**, sacó a { $player } del evento.
event-cancelled-by-player = { $organiser }, que participaba en **{ $event }**, canceló el evento.
history-event = juego de evento
done-event-created = Inicio del evento: { $local } (zona { $zone }). Para ti es el { $date }. El bot se encarga de todo. Para empezar antes, usa `/uno-event iniciar`.
done-event-moved = Nuevo inicio del evento: { $local } (zona { $zone }). Para ti es el { $date }. El bot avisa a quienes se inscribieron.
done-event-roll-call = Se está pidiendo a todos que confirmen. Vuelve a usar este comando para repartir a quienes ya lo hicieron.
done-event-started = Se está repartiendo el primer juego.
done-event-removed = Queda fuera de este evento y no puede volver a inscribirse.
done-event-cancelled = Evento cancelado.
done-event-signed-up = Te inscribiste para el { $date }. Si recibes una mención al empezar, toca **Aquí estoy** para tener asiento.
done-event-here = Tienes asiento. Recibirás una mención en tu mesa.
done-event-seated = Tu mesa es { $channel }.
done-event-next-game = Entras en el próximo juego, y recibirás una mención en tu mesa.
done-event-no-more = Asistencia confirmada. No quedan juegos en los que entrar, salvo una final para los cuatro mejores.
done-event-game-stopped = El juego de esta mesa se detuvo y se puntúa con las manos tal como están. El evento sigue: `/uno-event cancelar` lo termina.
done-event-left = Saliste del evento.
refused-event-not-organiser = Para eso hace falta el permiso Gestionar eventos o Gestionar servidor.
refused-event-needs-text-channel = Un evento necesita un canal de texto normal, donde sus mesas puedan tener hilos.
refused-event-no-zone = Elige la zona horaria del servidor con la opción `zona`, como `Europe/Madrid` o `America/Mexico_City`. Se recordará.
refused-event-out-of-range = El inicio debe ser en el futuro, como mucho dentro de { $most } días.
refused-event-clocks-change = Coincide con el cambio de hora, así que esa hora se repite o no existe. Elige otra.
refused-event-here-already = Este canal ya tiene un evento. Cancélalo o usa otro canal.
refused-event-too-many = Un servidor puede tener { $most } eventos a la vez.
refused-event-none = Este servidor no tiene ningún evento. `/uno-event crear` organiza uno.
refused-event-elsewhere = Este canal no tiene ningún evento. Usa el comando en { $channels }.
refused-event-over = Ese evento ya terminó.
refused-event-under-way = El evento ya empezó.
refused-event-move-to = Indica una hora nueva, un día nuevo o ambos.
refused-event-too-few = Hacen falta { $least } personas para empezar, y por ahora hay { $count }.
refused-event-full = El evento está lleno: admite { $most } personas.
refused-event-too-late = Ya se repartió el último juego, así que es tarde para unirse.
refused-event-removed = Un organizador te sacó de este evento.
refused-event-not-in = No estás en este evento.
refused-event-they-are-not-in = Esa persona no está en este evento.
refused-event-table = La mesa de un evento no tiene anfitrión y no se puede pausar. Un organizador o un moderador puede usar `/uno expulsar` y `/uno detener`.
refused-event-rivals-table = Juegas en este evento, así que no puedes expulsar a nadie de sus otras mesas ni detenerlas. Un organizador puede usar `/uno-event sacar`.
refused-event-thread = Este hilo pertenece a un evento hasta que termine. Abre una mesa en { $channel }.

## Typed times, dates and time zones

refused-time-unreadable = Eso no es una hora. Escríbela como `20:30` u `8 de la tarde`, sin día ni zona horaria.
refused-time-ambiguous = Puede ser `{ $first }` o `{ $second }`. Escribe la que quieres decir.
refused-date-unreadable = Eso no es un día del calendario. Escríbelo como `{ $example }`, `31 de enero` o `viernes`.
refused-date-ambiguous = Puede ser `{ $first }` o `{ $second }`, en el orden año, mes, día. Escribe la fecha que quieres decir.
refused-date-other-weekday = Esa fecha cae en otro día de la semana.
refused-zone-unknown = No conozco ese lugar ni esa zona horaria. Escribe tu país o una ciudad grande cercana.
refused-zone-ambiguous = Puede ser más de una zona horaria: { $zones }. Escribe una de ellas o una ciudad grande cercana.
