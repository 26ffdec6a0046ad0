### Practice, and the record against the computers.

## Comandos

refused-practice-too-fast = Empezaste { $most } rondas de práctica en la última hora, que es el límite. Vuelve a intentarlo más tarde.
command-practice = Juega una ronda contra la CPU, en privado
command-practice-name = practicar
command-practice-level = El nivel de las CPU
command-practice-level-name = nivel
command-practice-computers = Contra cuántas CPU jugar
command-practice-computers-name = cpus
command-practice-style = Un conjunto de reglas caseras ya hecho
command-practice-style-name = estilo
command-practice-deck = Con qué cartas jugar
command-practice-deck-name = baraja
command-practice-preset = Una plantilla de reglas caseras y Jokers especiales
command-practice-preset-name = plantilla
command-practice-joker = Un Joker especial para probar: irá en tu mano
command-practice-joker-name = joker
dm-pointer = No leo mensajes, pero sé jugar. `/uno practicar` te reparte una ronda contra la CPU, aquí mismo.
refused-needs-server = Ese comando solo funciona en un servidor o un grupo. Aquí, `/uno practicar` te reparte una ronda contra la CPU.
refused-practice-open = Solo puedes tener una ronda de práctica a la vez. `/uno practicar` la recupera.
refused-practice-partners = Esas reglas son por parejas, así que necesitan exactamente { $count } CPU.
refused-practice-no-joker = No hay ningún Joker llamado «{ $name }» que puedas usar aquí. Elige uno de la lista.
refused-practice-gone = Esa ronda ya no está guardada. `/uno practicar` reparte otra.

## La ronda

label-practice = Ronda de práctica
label-practice-again = Jugar otra
label-practice-harder = Probar en { $level }
label-practice-go-on = Continuarla
label-practice-anew = Repartir otra
label-practice-joker = Practicar con él
label-my-record = Mi balance
practice-title = Práctica · { $level } · { $style }
practice-won = 🏆 Ganaste
practice-lost = Esta vez no
practice-unfinished = Esta ronda no se terminó y no cuenta en tu balance. `/uno practicar` reparte otra.
practice-not-rated = La práctica nunca es clasificatoria.
practice-move-up = Te va bien en este nivel. ¿Te atreves con **{ $level }**?
practice-style-menu = Jugar otra con otro estilo…
practice-give-up =
    Tienes una ronda sin terminar: { $title }. Cartas en tu mano: { $count }.
    Si repartes otra, esta se pierde y no se registra.
practice-moved = Esta ronda de práctica está abierta en otro mensaje.
demo-welcome = **¿Primera vez?** Juega una ronda de práctica, con pistas, o escribe un Joker y toca **Probar**. La sala de abajo abre una partida completa, y en su menú están los estilos.

## El balance

practice-record-title = Contra la CPU
practice-record = Rondas ganadas en { $level }: **{ $wins }** de { $rounds } · racha de { $streak } (mejor: { $best_streak })
practice-record-none = Aún no hay rondas en { $level }
practice-no-record = Aún no has terminado ninguna ronda contra la CPU.
practice-record-apart = Solo tú ves esto. No afecta a tu rating.
board-how-to-get-on = Para entrar en la clasificación, termina una partida clasificatoria con al menos otra persona: `/uno iniciar`. Las rondas solo contra la CPU están en `/uno estadísticas`.

## Salir

practice-ask-leave = ¿Abandonar esta ronda de práctica? No se registra. Si solo dejas de jugar, `/uno practicar` la recupera durante 30 días.
refused-practice-question-gone = Esa pregunta ya se respondió o caducó. `/uno practicar` muestra tu ronda, o reparte una.
