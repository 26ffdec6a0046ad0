### Los Jokers especiales en juego.

## Preguntas

awaiting-extra = { $name } puede jugar otra carta
awaiting-number = { $name } elige un número
awaiting-way = { $name } elige qué pasa
ask-extra = ¿Una carta más?
ask-extra-how = Juega una de estas, o pasa.
ask-number = Elige un número
ask-way = Elige qué pasa
ask-way-theirs = La carta le habla a { $name }, que la jugó. El primer «ese jugador» eres tú.
label-take-way = Opción { $number }
ask-send = El +{ $count } será para quien elijas.
ask-receiver = Elige quién recibe las cartas.
ask-giver = Elige quién pierde las cartas.
ask-answer-joker = Puedes responder con un Joker especial.
ask-recall = Son de los descartes. Lo que elijas pasa a tu mano.
ask-pick-from = Estas cartas son de { $name }.
ask-mine = Lo que elijas pasa a tu mano.
ask-keep = Elige la carta que se queda
keep-discard = Las demás se descartan.
keep-give = Las demás serán para { $name }.
keep-mine = Las demás pasan a tu mano.

## Acusaciones

label-call-out = 📢 Acusar a alguien
label-broke-it = La rompió
label-kept-it = No la rompió
label-i-kept-it = No la rompí
label-own-up = Confesar y robar { $count }
ask-called-out = Te acusan
called-out = 📢 ¿{ $name } { $people ->
    [one] rompió
   *[other] rompieron
} la regla { $rule }? Cuesta { so-many-cards }.
called-out-you = 📢 ¿Rompiste la regla { $rule }? Cuesta { so-many-cards }.
refused-called-out-lately = Ya acusaste a alguien. Podrás hacerlo de nuevo tras una vuelta.
refused-no-call-out-now = Ahora no se puede acusar a nadie de eso. La regla debe estar en vigor, sin jugadas ni votaciones en curso.

## Reglas duraderas

lasting-line = { $name }: { $rule } · { $until }
lasting-everyone = Todos
lasting-ban = nada de { $banned }
lasting-long_ban = nada de { $banned } si hay otra carta
lasting-face_up = mano a la vista
lasting-only_colour = solo { $colour }, sobre cualquier carta
lasting-wild_colour = { $colour } va sobre cualquier carta
lasting-safe = a salvo de robos
lasting-linked = robos vinculados
lasting-extra_draws = +{ $amount } al robar
lasting-debt = deuda de { effect-cards }
lasting-multiply = puntos ×{ $amount }
lasting-written = { $text } o robar { $amount }
until-turns = { $count ->
    [one] durante 1 turno propio
   *[other] durante { $count } turnos propios
}
until-lap = { $count ->
    [one] durante 1 turno
   *[other] durante { $count } turnos
}
until-use = una vez
until-owners_turn = hasta el turno de { $name }
until-owners_turn-you = hasta tu turno
until-wild = hasta el próximo comodín
until-colour = hasta que cambie el color
until-due = { $count ->
    [one] vence el próximo turno
   *[other] vence en { $count } turnos propios
}
until-round = toda la ronda
open-hand = 👁️ { $name }: { $cards }

## Lo que pasó

did-will_skip-several = { $name } { $people ->
    [one] perderá
   *[other] perderán
} { $count } turnos.
did-will_skip-several-you = Perderás { $count } turnos.
did-rolled = 🎲 En el dado salió un { $count }.
did-turned = Se destapó { $card } del mazo.
did-named_number = { $name } eligió el número { $count }.
did-named_number-you = Elegiste el número { $count }.
did-singled_out = { $why ->
    [leader] { $name } { $people ->
        [one] va
       *[other] van
    } ganando en puntos.
    [last] { $name } { $people ->
        [one] va
       *[other] van
    } en último lugar en puntos.
   *[random] El azar eligió a { $name }.
}
did-singled_out-you = { $why ->
    [leader] Vas ganando en puntos.
    [last] Vas en último lugar en puntos.
   *[random] El azar te eligió.
}
did-held = { $name } { $people ->
    [one] tenía
   *[other] tenían
} { had-one }.
did-held-you = Tenías { had-one }.
did-lacked = { $name } no { $people ->
    [one] tenía
   *[other] tenían
} { had-none }.
did-lacked-you = No tenías { had-none }.
did-nobody_held = Nadie tenía { had-none }.
did-nobody_lacked = Todos tenían { had-one }.
# En pasado, el color o el número ya se eligió.
had-one = { $cards ->
    [named_colour] una carta del color elegido
    [named_number] una carta del número elegido
   *[other] { which-one }
}
had-none = { $cards ->
    [named_colour] ninguna carta del color elegido
    [named_number] ninguna carta del número elegido
   *[other] { which-none }
}
did-branched = { $why ->
    [if] { $count ->
        [1] La condición de la carta se cumplió.
       *[other] La condición de la carta no se cumplió.
    }
    [coin] 🪙 Salió { $count ->
        [1] cara
       *[other] cruz
    }.
    [chance] 🎡 La ruleta paró en ({ $count }).
   *[choice] { $name } eligió ({ $count }).
}
did-branched-you = Elegiste ({ $count }).
did-recalled = { $name } recuperó { $card } de los descartes.
did-recalled-you = Recuperaste { $card } de los descartes.
did-imposed = 📌 { $rule }.
did-also_took = { $name } { $people ->
    [one] se llevó
   *[other] se llevaron
} { so-many-cards } ({ $rule }).
did-also_took-you = Te llevaste { so-many-cards } ({ $rule }).
did-cancelled = { $name } anuló el +{ $count }.
did-cancelled-you = Anulaste el +{ $count }.
did-called_out = { $name } acusó a { $target }.
did-called_out-you = Acusaste a { $target }.
did-called_out-at-you = { $name } te acusó.
did-cleared = La votación absolvió a { $name }.
did-cleared-you = La votación te absolvió.
did-broke_rule = { $name } { $people ->
    [one] rompió
   *[other] rompieron
} la regla.
did-broke_rule-you = Rompiste la regla.

## Lo que no cabe en una pantalla llena

label-details = Detalles
left-out-top = Toca Detalles para leer este Joker.
left-out-rules = { $count } más en vigor: toca Detalles.
left-out-hands = Toca Detalles para ver { $count ->
    [one] 1 mano
   *[other] { $count } manos
}.
left-out-events = Toca Detalles para ver { $count ->
    [one] 1 jugada
   *[other] { $count } jugadas
} más.
