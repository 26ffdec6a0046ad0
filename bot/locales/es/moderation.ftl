### /uno-mod.

## Commands

command-uno-mod = Modera jugadores y Jokers
command-uno-admin = Ajustes, temporadas y resultados de este servidor
command-admin-void = Anula el efecto de una partida en la clasificación
command-admin-void-name = anular
command-admin-void-match = Su número en /uno historial
command-admin-void-match-name = partida
command-admin-reset = Reinicia a un jugador u oculta su puesto
command-admin-reset-name = reiniciar
command-admin-reset-player = A quién
command-admin-reset-player-name = jugador
command-mod-ban = Impide a alguien jugar en mesas y crear Jokers
command-mod-ban-name = vetar
command-mod-ban-player = A quién
command-mod-ban-player-name = jugador
command-mod-unban = Levanta un veto
command-mod-unban-name = readmitir
command-mod-unban-player = A quién
command-mod-unban-player-name = jugador
command-mod-blank = Convierte un Joker ofensivo en un comodín normal
command-mod-blank-name = vaciar
command-mod-blank-joker = Qué Joker
command-mod-blank-joker-name = joker
command-admin-export = Descarga resultados y clasificación en CSV
command-admin-export-name = exportar
command-admin-export-before = Solo partidas anteriores a este número
command-admin-export-before-name = antes
command-mod-log = Consulta quién hizo qué
command-mod-log-name = registro

## Moderating

refused-sanction-yourself = No puedes hacer eso con tu propia cuenta. Pídeselo a otra persona que modere aquí.
refused-sanction-upward = { $player } tiene más permisos que tú en este servidor, así que no puedes hacerle eso.
refused-rank-unknown = Discord no dijo qué permisos tiene { $player }, así que nada cambió. Vuelve a intentarlo en un momento.
refused-exports-too-fast = Exportaste { $most } veces en la última hora, que es el límite. Vuelve a intentarlo más tarde.
refused-banned-here = Un moderador te vetó: en este servidor no puedes sentarte a las mesas de Uno ni crear Jokers.
refused-sanctions-full = La lista de este servidor está llena: admite { $most } personas. Quita antes a alguien.
refused-not-moderator = Para eso hace falta el permiso Gestionar mensajes en todo el servidor, mediante un rol.
label-void-offer = Anular…
label-void = Anular partida #{ NUMBER($number, useGrouping: 0) }
void-question = **¿Anular esta partida?** La clasificación de todos queda como si no se hubiera jugado. Si fue un juego de un evento, los puntos y el título de esa noche se mantienen. No se puede deshacer.
void-counting = Partida #{ NUMBER($number, useGrouping: 0) } anulada. Recalculando la clasificación…
void-done = Partida #{ NUMBER($number, useGrouping: 0) } anulada. La clasificación se recalculó sin ella.
refused-already-void = La partida #{ NUMBER($number, useGrouping: 0) } ya está anulada.
refused-recount-later = La partida está anulada, pero no se pudo guardar la nueva clasificación. El bot lo reintentará en menos de una hora.
reset-question = **¿Reiniciar a { $player }?** Se borran su clasificación y sus títulos en este servidor, también los de temporadas pasadas. El rating de los demás no cambia. No se puede deshacer.
reset-or-hide = O bien oculta su puesto: conserva su balance, pero no figura en la clasificación hasta que vuelvas a mostrarlo.
reset-hidden = Ahora mismo su puesto está oculto en la clasificación.
label-reset = Reiniciar
label-hide = Ocultar su puesto
label-unhide = Mostrar su puesto
reset-done = { $player } empieza de cero.
hide-done = { $player } ya no aparece en la clasificación. `/uno-admin reiniciar` puede volver a mostrar su puesto.
unhide-done = { $player } vuelve a aparecer en la clasificación.
ban-done = { $player } ya no puede sentarse a las mesas de este servidor ni crear Jokers. `/uno-mod readmitir` levanta el veto.
ban-unseated = { $count ->
    [one] Perdió su asiento en su mesa.
   *[other] Perdió su asiento en { $count } mesas.
}
unban-done = { $player } puede volver a jugar y a crear Jokers.
ban-in-a-season = Era tu rival en esta temporada, así que ya no puedes ganar su título.
ban-of-a-rival = Era tu rival en un evento, así que ya no puedes ganarlo.
refused-not-banned = { $player } no tiene ningún veto.
label-blank = Vaciarlo
blank-question = ¿**Vaciar** { $joker }? Se elimina de este servidor y pasa a ser un comodín normal en todas las mesas, también en las partidas en curso. No se puede deshacer.
blank-done = Ese Joker quedó en blanco en todas las mesas y se eliminó de este servidor.
gallery-blanked = Joker vaciado
gallery-blanked-text = (eliminado por un moderador)
csv-separator = ;
csv-done = Los resultados y la clasificación de este servidor.
csv-older = Las partidas más antiguas no cupieron. Para obtenerlas, usa `/uno-admin exportar antes:{ $before }`.
csv-standings-cut = La clasificación era demasiado larga para un archivo, y falta el final.
refused-no-results = Aquí aún no ha terminado ninguna partida.
mod-log-title = Registro de moderación
mod-log-empty = Aún no se ha hecho nada.
mod-log-void = { $moderator } anuló la partida #{ NUMBER($number, useGrouping: 0) }
mod-log-reset = { $moderator } reinició a { $player }
mod-log-hide = { $moderator } ocultó a { $player } en la clasificación
mod-log-unhide = { $moderator } devolvió a { $player } a la clasificación
mod-log-ban = { $moderator } vetó a { $player }
mod-log-unban = { $moderator } readmitió a { $player }
mod-log-blank = { $moderator } vació un Joker de { $player }
mod-log-export = { $moderator } exportó los resultados
mod-log-season-start = { $moderator } inició la temporada **{ $season }**
mod-log-season-end = { $moderator } terminó la temporada **{ $season }**
mod-log-event-remove = { $moderator } sacó a { $player } de un evento
mod-log-event-cancel = { $moderator } canceló un evento
mod-log-win-limit = { $player } venció a los mismos rivales { $number } veces en 24 horas, que es el límite. `/uno historial` muestra las partidas
