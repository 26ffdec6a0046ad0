### Glosario. Un solo español para España y América: se tutea, sin «vosotros» ni «coger».
###
###   Skip: Salto · Reverse: Reverso · Wild: Comodín · Special Joker: Joker especial · draw card: carta de robo
###   match: partida · round: ronda · turn: turno · lap: vuelta · event: evento · game: juego · season: temporada
###   table: mesa · lobby: sala · host: anfitrión · computer: CPU · hand: mano · deck: baraja · draw pile: mazo
###   draw: robar · take (de otra mano): quitar · stack: acumular · run: serie · finish: terminar · out: fuera
###   call: decir UNO · catch: atrapar · call out: acusar · challenge: desafiar · bluff: engaño
###   dare: reto · forfeit: castigo · penalty: penalización · way: opción · tap: tocar · DM: MD
###   house rule: regla casera · style: estilo · preset: plantilla · shelve: archivar · ban (a alguien): vetar
###   rated: clasificatoria · leaderboard: clasificación · rating: rating · record: balance

language-name = Español
list-and = { $first } y { $last }

## Nombres

you = Tú
computer-name = CPU { $number }
forgotten-name = Alguien
colour-red = Rojo
colour-yellow = Amarillo
colour-green = Verde
colour-blue = Azul
# El color no concuerda con el nombre, así que toda carta de color lleva un nombre masculino: «Reverso Rojo».
card-coloured = { $rank } { $colour }
card-skip = Salto
card-reverse = Reverso
card-draw_two = +2
card-wild = Comodín
card-draw_four = Comodín +4
card-shuffle = Mezclar manos
wilds = Comodines
deck-alt = El dorso de una carta
level-easy = Fácil
level-normal = Normal
level-hard = Difícil
level-easy-means = Juega cualquier carta que pueda
level-normal-means = Se guarda los comodines y te atrapa
level-hard-means = Cuenta cartas, engaña y desafía

## Botones y menús

label-join = Unirse
label-leave = Salir
label-start = Empezar
label-start-without = Empezar sin ellos
label-add-computer = Añadir CPU
label-remove-computer = Quitar esta CPU
label-rules = Reglas
label-approve = Aceptar
label-my-hand = Mi mano
label-uno = ¡UNO!
label-catch = Atrapar
label-refresh = Actualizar
label-back = Ya volví
label-next-round = Siguiente ronda
label-rematch = Revancha
label-resume = Reanudar
label-shelve = Archivar y empezar otra
label-draw = Robar
label-pass = Pasar
label-take = Robar { $count }
label-challenge = Desafiar
label-cancel = Cancelar
label-player = { $name } ({ $count })
label-they-did-it = Lo cumplió
label-they-failed = Falló
label-who-failed = ¿Quién falló el reto?
label-nobody-failed = Nadie falló
label-i-did-it = Lo cumplí
label-forfeit = { $count ->
    [0] Me niego
   *[other] Mejor robo { $count }
}

## La sala

lobby-title = ¿Quién juega al Uno?
lobby-players = Jugadores ({ $count }/{ $most })
lobby-official-rules = Reglas oficiales, sin reglas caseras
lobby-house-rules = Reglas caseras
lobby-jokers = { $count ->
    [0] Sin Jokers especiales en la baraja
    [one] 1 Joker especial en la baraja
   *[other] { $count } Jokers especiales en la baraja
}
lobby-rules-changed = **Las reglas han cambiado.** Léelas y toca Aceptar.
lobby-rematch = Revancha: empieza sola cuando vuelvan todos.
lobby-consent = Al unirte aceptas estas reglas y que el bot te envíe tu mano por MD.
lobby-closes = La sala se cierra { $when }.
mark-host = anfitrión
mark-to-approve = ⏳ falta que acepte

## Una ronda en juego

single-round = Una ronda
round-of = Ronda { $number } · a { NUMBER($target, useGrouping: 0) }
top-wild = { $card } · { $colour }
on-top = Arriba: **{ $card }**
paused = ⏸️ En pausa
kept-until = La partida caduca { $when }
time-ends = el turno acaba { $when }
awaiting-turn = Turno de { $name }
awaiting-colour = { $name } elige color
awaiting-answer = { $name } responde al +{ $count }
awaiting-swap = { $name } elige una mano
awaiting-choose = { $name } elige a un jugador
# En estos dos, $name puede ser varias personas.
awaiting-pick = Elección de cartas: { $name }
awaiting-vote = Falta el voto de { $name }
seat-cards = { $count ->
    [one] 1 carta
   *[other] { $count } cartas
}
seat-total = { $total } { $total ->
    [one] pt
   *[other] pts
}
mark-called = 📣 **¡UNO!**
mark-away = 💤
mark-left = se fue
direction-down = Se juega hacia abajo
direction-up = Se juega hacia arriba
draw-pile = { $count } en el mazo
waiting-to-join = Para la próxima ronda: { $name }
dare = 🎭 Reto para { $name }: { $dare } { dare-forfeit }
ban-on-all = 🚫 Por ahora nadie puede jugar { $banned }.
ban-on-you = 🚫 En tu próximo turno no puedes jugar { $banned }.
exposed = 👀 { $name } tiene una sola carta y no ha dicho UNO.
exposed-you = 📣 **Te queda una carta: toca ¡UNO! antes de que te atrapen.**
dms-closed-public = No se pudo enviar un MD a { $name }. Toca Mi mano para jugar aquí.
banned-red = cartas rojas
banned-yellow = cartas amarillas
banned-green = cartas verdes
banned-blue = cartas azules
banned-actions = cartas de acción
banned-wilds = comodines
banned-jokers = Jokers especiales

## La mano

ask-turn = Te toca
ask-drawn = Robaste una carta y puedes jugarla: **{ $card }**.
ask-penalty = +{ $count } para ti
ask-stack = Acumula una carta de robo para pasarlo.
ask-challenge = ¿Fue un engaño? Si desafías y { $name } tenía una carta de color **{ $colour }**, tendrá que robar { $count }. Si no, tú robas { $more }.
ask-colour = Elige un color
ask-colour-for = Vas a jugar **{ $card }**.
ask-player = Elige a un jugador
ask-swap = Cambiarás tu mano por la suya.
ask-pick = { $count ->
    [one] Elige una carta
   *[other] Elige { $count } cartas
}
ask-give = Lo que elijas será para { $name }.
ask-discard = Lo que elijas se descarta.
picked = Elegiste: { $cards }
ask-dare = Un reto para ti
ask-vote = Tu voto
ask-held = Jugada recibida
ask-held-why = Se hará en un momento, cuando los demás hayan tenido ocasión de atrapar.
may-jump-in = ⚡ Tienes la misma carta: ¡cuélate!
your-cards = Tus cartas: { $cards }
your-other-cards = Tus otras cartas: { $cards }
shown-to-you = 🔍 { $name } te mostró: { $cards }
you-are-away = 💤 La CPU juega por ti. Toca Ya volví para seguir tú.
you-join-next = Entras en la próxima ronda.
you-left = Saliste de esta mesa.
dms-closed = No se te pudo enviar un MD, así que tu mano está aquí. Solo tú la ves.
channel-blocked = El bot no puede actualizar la mesa en su canal. La partida sigue aquí.
reminder = Te toca en el Uno: { $place }
reminder-mention = { $mention } te toca.

## Lo que pasó

so-many-cards = { $count ->
    [one] 1 carta
   *[other] { $count } cartas
}
did-dealt = { $name } repartió y destapó { $card }.
did-played = { $name } jugó { $card }.
did-played-naming = { $name } jugó { $card } y eligió { $colour }.
did-jumped_in = { $name } se coló con { $card }.
did-named = { $name } eligió { $colour }.
did-drew = { $name } { $count ->
    [0] no { $people ->
        [one] encontró
       *[other] encontraron
    } nada que robar
    [one] { $people ->
        [one] robó
       *[other] robaron
    } una carta
   *[other] { $people ->
        [one] robó
       *[other] robaron
    } { $count } cartas
}.
did-took = { $name } { $people ->
    [one] se llevó
   *[other] se llevaron
} { so-many-cards }.
did-will_skip = { $name } { $people ->
    [one] perderá
   *[other] perderán
} un turno.
did-skipped = { $name } { $people ->
    [one] perdió
   *[other] perdieron
} el turno.
did-reversed = El juego cambió de sentido.
did-called = ¡{ $name } { $people ->
    [one] dijo
   *[other] dijeron
} UNO!
did-caught = { $name } atrapó a { $target } por no decir UNO.
did-bluff_found = { $name } desafió y ganó: { $target } tenía una carta de color { $colour }.
did-no_bluff = { $name } desafió y perdió: { $target } no tenía cartas de color { $colour }.
did-shown = { $name } { $people ->
    [one] mostró
   *[other] mostraron
} { $cards }.
did-reshuffled = Se barajaron los descartes.
did-left = { $name } { $people ->
    [one] se fue
   *[other] se fueron
}.
did-swapped = { $name } { $people ->
    [one] cambió
   *[other] cambiaron
} su mano con { $target }.
did-passed_left = Las manos pasaron a la izquierda.
did-passed_right = Las manos pasaron a la derecha.
did-redealt = Las manos se mezclaron y se repartieron de nuevo.
did-discarded = { $name } { $people ->
    [one] descartó
   *[other] descartaron
} { so-many-cards }.
did-gave = { $name } le { $people ->
    [one] dio
   *[other] dieron
} { so-many-cards } a { $target }.
did-stole = { $name } le { $people ->
    [one] quitó
   *[other] quitaron
} { so-many-cards } a { $target }.
did-peeked = { $name } { $people ->
    [one] vio
   *[other] vieron
} la mano de { $target }.
did-banned = { $name } no { $people ->
    [one] podrá
   *[other] podrán
} jugar { $banned } en su próximo turno.
did-banned_all = Nada de { $banned } durante una vuelta.
did-shielded = { $name } { $people ->
    [one] activó
   *[other] activaron
} un escudo.
did-shield_held = Un escudo salvó a { $name }.
did-copied = { $name } copió { $card }.
did-reseated = Todos cambiaron de asiento.
did-dare_done = { $name } { $people ->
    [one] cumplió
   *[other] cumplieron
} el reto.
did-dare_failed = { $name } { $people ->
    [one] falló
   *[other] fallaron
} el reto.
did-fizzled = Un efecto no tuvo a qué aplicarse.
noted-joins_next = { $name } entra en la próxima ronda.
noted-timed_out = Se acabó el tiempo de { $name }.
noted-away = { $name } está ausente y la CPU juega en su lugar.
noted-back = { $name } volvió.
noted-hosts = { $name } pasa a ser anfitrión.
noted-kicked = Expulsaron a { $name }.
noted-resumed = { $name } reanudó la partida.

## Resultados

# Sin verbo, porque $name puede ser «Tú».
left-holding = { $name }: { $cards }{ "\u00A0" }={ "\u00A0" }**{ $points }**
nothing-left = No quedaron cartas.
next-deal = Se reparte de nuevo { $when }, o cuando todos estén listos.
ready = ✅ Listos: { $name }
ended-won = 🏆 { $name } { $people ->
    [one] gana
   *[other] ganan
} la partida
ended-forfeit = 🏆 { $name } { $people ->
    [one] gana
   *[other] ganan
} por abandono
ended-stopped = Esta mesa se detuvo
ended-deserted = Todos se fueron de esta mesa
ended-never_started = Nadie empezó la partida, así que la sala se cerró
ended-never_resumed = Nadie reanudó esta partida, así que terminó
ended-channel_gone = Esta partida terminó: se eliminó su canal
ended-bot_removed = Esta partida terminó: quitaron el bot de su servidor
standing = **{ $name }** · { $total } { $total ->
    [one] pt
   *[other] pts
}
rating-change = rating { $rating } ({ $change })
chart-alt = Gráfico de líneas de la carrera a { $target } en { $count ->
    [one] 1 ronda
   *[other] { $count } rondas
}. Líneas y totales finales: { $key }.
sheet-empty = Aún no ha terminado ninguna ronda.
