### A person's settings and data, and a server's settings.

## Commands

command-settings = Elige dónde recibes tu mano, tus recordatorios y tu idioma
command-settings-name = ajustes
command-forget = Borra todo lo que el bot guarda sobre ti
command-forget-name = olvidar
command-admin-server = Idioma del servidor, retos y quién puede crear Jokers
command-admin-server-name = servidor

## Ajustes

settings-title = Tus ajustes
setting-hand = **Dónde recibes tu mano** (en servidores con el bot)
setting-hand-dm = Por MD
setting-hand-channel = En el canal, en privado
setting-reminders = **Cuándo recordarte que te toca** (en servidores con el bot)
setting-reminders-at_once = Al instante
setting-reminders-usual = Tras unos segundos
setting-reminders-never = Nunca
setting-language = **Tu idioma**
setting-language-discord = El mismo que en Discord
forget-question =
    ### ¿Borrar tus datos?
    En todos los servidores y grupos, sales de las mesas en las que estés y el bot borra tus resultados, ratings, balance contra la CPU, ajustes y plantillas propias. Los Jokers especiales que creaste se quedan, sin tu nombre. Una mesa que te haya expulsado guarda tu ID hasta que termine. No se puede deshacer.
label-forget = Borrar mis datos
done-forgotten = Tus datos se han borrado.
done-not-forgotten = No se borró nada.
setting-pings = **Cuándo mencionarte en el canal**
setting-pings-invite = Invitaciones
setting-pings-joined = Alguien entra en mi sala
setting-pings-rematch = Revanchas
setting-pings-none = Nunca
setting-forced_moves = **Cuando solo tienes una jugada, como robar**
setting-forced_moves-ask = Esperar a que yo toque
setting-forced_moves-auto = Hacerla por mí, tras una pausa

## Ajustes del servidor

server-title = Uno en este servidor
server-language = **Idioma** de las salas y las mesas. Cada jugador ve su mano en el suyo.
server-language-host = El idioma de cada anfitrión
server-creators-anyone = **Crear Jokers** está abierto a todos los miembros.
server-creators-role = **Crear Jokers** requiere { $role } o Gestionar servidor.
server-creators-role-gone = **Crear Jokers** requiere Gestionar servidor, porque se eliminó el rol al que estaba limitado.
server-creators-menu = Limitarlo a un rol…
server-dares = { $dares ->
   *[on] Los **retos** y las reglas escritas están permitidos en los Jokers.
    [off] Los **retos** están desactivados. No se reparten Jokers con retos o reglas escritas, salvo en partidas en curso.
}
server-footer = Cada cambio se guarda al instante. `/uno reglas` fija las reglas caseras predeterminadas.
label-server-anyone = Permitir a todos
label-server-dares = { $dares ->
   *[on] Desactivar retos
    [off] Permitir retos
}
server-channels-any = Las **mesas** se pueden abrir en cualquier canal.
server-channels-chosen = Las **mesas** se limitan a estos canales y sus hilos.
server-channels-gone = No se pueden abrir **mesas**: se eliminaron los canales a los que estaban limitadas.
server-channels-menu = Limitar las mesas a canales…
label-server-anywhere = Cualquier canal
server-rated = **Partidas clasificatorias.** Los cambios se aplican a las salas nuevas.
server-rated-all = Cuentan todas las partidas
server-rated-default_rules = Solo con las reglas predeterminadas
server-rated-events = Solo cuentan los eventos
server-zone = **Zona horaria:** { $zone }. La siguen los eventos, las temporadas, las semanas y los meses.
label-server-zone = Cambiar
server-zone-form = Zona horaria
server-zone-field = Ciudad, país o zona horaria

## Las copias de seguridad y `/uno olvidar`

forget-backups-daily = Las copias de seguridad no se borran. Las diarias del bot conservan tus datos hasta que se reemplazan, normalmente en { $days ->
    [one] 1 día
   *[other] { $days } días
}. Cualquier otra los conserva mientras la guarde quien administra el bot.
forget-backups-old = Las copias de seguridad no se borran. El bot ya no hace copias diarias, pero las antiguas, y cualquier otra, conservan tus datos mientras las guarde quien administra el bot.
forget-backups-none = El bot no hace copias de seguridad diarias. Si hay alguna otra, no se borra, y conserva tus datos mientras la guarde quien administra el bot.
