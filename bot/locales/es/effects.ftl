### Lo que hacen los Jokers especiales. «Tú» es quien juega la carta. Las partes comunes están en phrases.ftl.
###
### Un `*-clause` va en minúscula, porque sin «tú» la frase empieza por el verbo. CAPITAL(...) pone la mayúscula.

effect-none = Un comodín normal.

effect-draw = { CAPITAL(draw-clause) }.
draw-clause = { who-lead }roba{ who-verb } { $amount ->
    [named_colour] hasta que salga el color que elijas
    [until] hasta que salga { which-one }
    [largest_hand] hasta igualar la mano más grande
    [all] tantas cartas como tenga{ who-verb }
    [half] tantas cartas como la mitad de { who-possessive } mano
   *[other] { effect-cards }
}
effect-draw-label = Robar
effect-draw-hint = Alguien roba cartas

effect-skip = { $turns ->
    [one] { $who ->
        [others] Los demás pierden el turno, así que vuelves a jugar.
        [everyone] Se salta a todos, así que vuelves a jugar.
        [me] Pierdes tu próximo turno.
       *[other] { CAPITAL(who-noun) } pierde un turno.
    }
   *[other] { $who ->
        [others] Los demás pierden { $turns } turnos, así que juegas { $turns } más.
        [everyone] Todos menos tú pierden { $turns } turnos, así que juegas { $turns } más.
        [me] Pierdes tus próximos { $turns } turnos.
       *[other] { CAPITAL(who-noun) } pierde { $turns } turnos.
    }
}
effect-skip-label = Saltar
effect-skip-hint = Alguien pierde un turno, o vuelves a jugar

effect-reverse = El juego cambia de sentido.
effect-reverse-label = Cambiar el sentido
effect-reverse-hint = Se juega en sentido contrario

effect-discard = { CAPITAL(discard-clause) }
discard-clause = { who-lead }{ $refilled ->
    [yes] tira{ who-verb } { $cards ->
        [any] toda { who-possessive } mano
       *[other] { cards-lost }
    }.
   *[no] descarta{ who-verb } { $amount ->
        [named_colour] todas { who-possessive }s cartas del color que elijas.
        [wilds] todos { who-possessive }s comodines.
       *[other] { cards-lost }{ picked-at-random }.{ $who ->
            [me] { "" }
           *[other] { picked-by }
        }
    }
}
effect-discard-label = Descartar
effect-discard-hint = Alguien descarta cartas, pero nunca la última

effect-give = { $shared ->
    [yes] { CAPITAL(share-clause) }.
   *[no] { CAPITAL(give-clause) }.{ picked-by }
}
give-clause = { PHRASE("who-lead", who: "giver") }{ who-clitic } da{ PHRASE("who-verb", who: "giver") }{ $amount ->
    [one] { " " }{ give-cards }{ who-to-second }
    [other] { " " }{ give-cards }{ who-to-second }
    [half] { " " }{ give-cards }{ who-to-second }
   *[long] { who-to-second } { give-cards }
}
give-cards = { PHRASE("cards-lost", who: "giver") }{ picked-at-random }
share-clause = { PHRASE("who-lead", who: "giver") }reparte{ PHRASE("who-verb", who: "giver") } { give-cards } entre { $who ->
    [same] esos jugadores
    [holders] quienes tengan { who-holding }{ who-even-you }
    [lackers] quienes no tengan { who-lacking }{ who-even-you }
   *[other] { who-object }
}
effect-give-label = Dar cartas
effect-give-hint = Eliges cartas y se las das a alguien

effect-take = { $shared ->
    [yes] { CAPITAL(take-shared) }.
   *[no] { CAPITAL(take-clause) }.{ $picker ->
        [owner] { $who ->
            [me] { " " }Tú eliges qué pierdes.
           *[other] { " " }El dueño de la mano elige qué entrega.
        }
       *[other] { PHRASE("picked-by", who: "receiver") }
    }
}
take-shared = { PHRASE("share-clause", giver: "who", who: "receiver") }
take-clause = { PHRASE("who-lead", who: "receiver") }{ who-clitic } quita{ PHRASE("who-verb", who: "receiver") }{ $amount ->
    [one] { take-counted }
    [other] { take-counted }
   *[share] { who-to-second } { cards-lost }{ picked-at-random }
}
take-counted = { " " }{ cards-lost }{ picked-at-random }{ who-to-second }
effect-take-label = Quitar cartas
effect-take-hint = Quitas cartas de otra mano, sin verlas

effect-swap = { $alike ->
    [yes] { $who ->
        [me] { effect-swap-nobody }
        [next] { effect-swap-nobody }
        [previous] { effect-swap-nobody }
        [fewest] { effect-swap-nobody }
        [most] { effect-swap-nobody }
        [random] Otros dos jugadores al azar intercambian sus manos.
       *[other] { CAPITAL(swap-clause) }
    }
   *[no] { CAPITAL(swap-clause) }
}
effect-swap-nobody = { CAPITAL(keep-clause) }
keep-clause = { who-lead }conserva{ who-verb } { who-possessive } mano: no hay cambio.
swap-clause = { who-lead }cambia{ who-verb } { who-possessive } mano { PHRASE("who-with-in-turn", who: "other") }.
effect-swap-label = Cambiar manos
effect-swap-hint = Dos jugadores intercambian todas sus cartas

effect-pass = Todos pasan { $part ->
    [whole] su mano
    [half] la mitad de su mano
    [one] 1 carta
   *[other] { $part } cartas
} a la { $direction ->
   *[left] izquierda
    [right] derecha
}.
effect-pass-label = Pasar manos
effect-pass-hint = Cada mano, o su mitad, pasa al asiento de al lado

effect-redeal = Todas las manos se mezclan y se reparten { $sizes ->
   *[even] a partes iguales
    [same] con el tamaño que tenían
}.
effect-redeal-label = Repartir de nuevo
effect-redeal-hint = Todas las manos se mezclan y se vuelven a repartir

effect-reveal = { $to ->
   *[me] { $who ->
        [me] Miras tu propia mano.
       *[other] { CAPITAL(who-noun) } te muestra su mano.
    }
    [table] { CAPITAL(reveal-clause) }.
}
reveal-clause = { who-lead }muestra{ who-verb } { who-possessive } mano a la mesa
effect-reveal-label = Mostrar una mano
effect-reveal-hint = Una mano se te muestra a ti, o a todos

effect-ban = { $lasts ->
    [usual] { $who ->
        [everyone] Nadie puede jugar { effect-banned } durante una vuelta.
        [others] Nadie más puede jugar { effect-banned } en su próximo turno.
       *[other] { CAPITAL(ban-clause) } jugar { effect-banned } en { who-possessive } próximo turno.
    }
   *[other] { $who ->
        [everyone] Nadie puede
        [others] Nadie más puede
       *[other] { CAPITAL(ban-clause) }
    } jugar { effect-banned } { how-long }, salvo que no tenga{ who-verb } otra cosa.
}
ban-clause = { $who ->
    [holders] quien tenga { who-holding }{ who-even-you } no puede
    [lackers] quien no tenga { who-lacking }{ who-even-you } no puede
    [same] { $same ->
        [several] ninguno de esos jugadores puede
        [tested] ningún jugador revisado puede
       *[other] { who-same } no puede
    }
   *[other] { who-lead }no puede{ who-verb }
}
effect-ban-label = Prohibir
effect-ban-hint = Algunas cartas no se pueden jugar por un tiempo

effect-shield = Se anula la próxima penalización de robo contra ti.
effect-shield-label = Escudo
effect-shield-hint = Te libras de la próxima carta de robo

effect-copy = Se repite el efecto de la última carta de acción jugada.
effect-copy-label = Copiar
effect-copy-hint = Repite la última carta de acción

effect-reseat = Todos cambian de asiento al azar.
effect-reseat-label = Cambiar asientos
effect-reseat-hint = Se sortea el orden de los asientos

effect-dare = Reto para { who-object }: { $text }{ $forfeit ->
    [0] .
    [one] , o robar 1 carta.
   *[other] , o robar { $forfeit } cartas.
}
effect-dare-label = Reto
effect-dare-hint = O se cumple o se roba. La mesa vota quién falló

effect-recall = Recuperas { $depth ->
    [one] la carta jugada antes de esta, salvo que sea un Joker especial
   *[other] una de las { $depth } últimas cartas jugadas antes de esta, pero no un Joker especial
}.
effect-recall-label = Recuperar
effect-recall-hint = Te llevas una carta reciente de los descartes

effect-again = Para acabar tu turno, puedes jugar otra { which-card }, si sirve.
effect-again-label = Una carta más
effect-again-hint = Puedes jugar otra carta enseguida

effect-skip_ahead = El turno pasa { who-to }: quienes estén en medio pierden el suyo.
effect-skip_ahead-label = Adelantar el turno
effect-skip_ahead-hint = Tú dices a quién le toca

effect-multiply = Los puntos de esta ronda { $factor ->
    [2] valen el doble
   *[other] se multiplican por { $factor }
}, salvo que el multiplicador total pase de ×10.
effect-multiply-label = Multiplicar puntos
effect-multiply-hint = Esta ronda vale el doble, o más

## Reglas duraderas

effect-face_up = { CAPITAL(face-up-clause) } { how-long }.
face-up-clause = { $who ->
    [everyone] todos juegan
    [others] los demás juegan
   *[other] { who-lead }juega{ who-verb }
} con la mano a la vista
effect-face_up-label = Mano a la vista
effect-face_up-hint = Una mano queda boca arriba por un tiempo

effect-only_colour = { CAPITAL(only-clause) } jugar { which-colour }, sobre cualquier carta y sin comodines, { how-long }.
only-clause = { who-lead }solo puede{ who-verb }
effect-only_colour-label = Un solo color
effect-only_colour-hint = No se puede jugar otra carta por un tiempo

effect-wild_colour = { CAPITAL(may-clause) } jugar { which-colour } sobre cualquier carta { how-long }.
may-clause = { $who ->
    [everyone] todos pueden
    [others] los demás pueden
   *[other] { who-lead }puede{ who-verb }
}
effect-wild_colour-label = Color comodín
effect-wild_colour-hint = Un color va sobre cualquier carta por un tiempo

effect-safe = { $lasts ->
    [use] { $who ->
        [everyone] La próxima vez que una carta haga robar a alguien, no roba.
       *[other] { CAPITAL(safe-clause) } la próxima vez que una carta { who-clitic } haga robar.
    }
   *[other] { CAPITAL(safe-clause) } de las cartas que hacen robar, { how-long }.
}
safe-clause = { who-lead }está{ who-verb } a salvo
effect-safe-label = A salvo
effect-safe-hint = Por un tiempo, ninguna carta hace robar a alguien

effect-linked = Se crea un vínculo entre { who-noun } y { PHRASE("who-second", who: "other") } { how-long }: cuando uno roba, el otro roba la misma cantidad.
effect-linked-label = Robos vinculados
effect-linked-hint = Cuando uno de dos jugadores roba, el otro también

effect-extra_draws = { $lasts ->
    [use] { $who ->
        [everyone] El próximo que robe se lleva { extra-cards }.
       *[other] { CAPITAL(extra-clause) } la próxima vez que robe{ who-verb }.
    }
   *[other] { CAPITAL(extra-clause) } cada vez que robe{ who-verb }, { how-long }.
}
extra-clause = { who-lead }{ $who ->
    [me] te llevas
   *[other] se lleva
} { extra-cards }
extra-cards = { $amount ->
    [one] 1 carta extra
   *[other] { $amount } cartas extra
}
effect-extra_draws-label = Robos extra
effect-extra_draws-hint = Quien roba se lleva alguna más

effect-debt = { CAPITAL(debt-clause) } al empezar { who-possessive } { $due ->
   *[1] próximo turno
    [2] segundo turno a partir de ahora
    [3] tercer turno a partir de ahora
    [4] cuarto turno a partir de ahora
    [5] quinto turno a partir de ahora
}.
debt-clause = { who-lead }roba{ who-verb } { effect-cards }
effect-debt-label = Robar más tarde
effect-debt-hint = Alguien roba dentro de unos turnos

effect-written = Regla para { who-object } { how-long }: { $text }. Romperla cuesta { PHRASE("effect-cards", amount: "forfeit") }, si así lo vota la mesa.
effect-written-label = Tu propia regla
effect-written-hint = Como «prohibido hablar». Los jugadores acusan a quien la rompa

## Ramas

effect-if = Si { $test ->
   *[holds] { who-any }tiene{ who-verb } { which-one }
    [lacks] { who-any }no tiene{ who-verb } { which-none }
    [at_most] { who-any }tiene{ who-verb } { if-size } como máximo
    [at_least] { who-any }tiene{ who-verb } al menos { if-size }
    [players_at_most] la ronda tiene { if-players } como máximo
    [players_at_least] la ronda tiene al menos { if-players }
}:
if-size = { PHRASE("effect-cards", amount: "size") }
if-players = { $size ->
    [one] 1 jugador
   *[other] { $size } jugadores
}
effect-if-label = Si…
effect-if-hint = Pasa una cosa si se cumple una condición, y otra si no

effect-chance = { $ways ->
    [2] Se lanza una moneda.
   *[other] Se gira una ruleta del 1 al { $ways }.
}
effect-chance-label = Moneda o ruleta
effect-chance-hint = El azar decide qué pasa

effect-choice = { CAPITAL(pick-clause) } una de estas opciones.
pick-clause = { who-lead }elige{ who-verb }
effect-choice-label = Una elección
effect-choice-hint = Un jugador elige qué pasa

way-start = { $branch ->
    [if] { $way ->
        [1] { "" }
       *[other] Si no:
    }
    [chance] { $ways ->
        [2] { $way ->
            [1] Cara:
           *[other] Cruz:
        }
       *[other] ({ $way })
    }
   *[choice] ({ $way })
}
way-empty = No pasa nada.
branch-after = Después, en cualquier caso:

## La respuesta a una carta de robo

effect-answer = Puedes jugarlo cuando te caiga una carta de robo, solo para { $does ->
   *[cancel] anular el robo
    [return] devolver el robo a quien lo envió
    [pass] pasar el robo al siguiente jugador
    [send] enviar el robo a un jugador que elijas
}{ $adds ->
    [0] { "" }
    [double] , duplicado
    [one] , con 1 carta más
   *[other] , con { $adds } cartas más
}.
effect-answer-label = Responder a un robo
effect-answer-hint = También se puede jugar contra un +2 o un +4

## Letra pequeña

note-tie = Si hay empate, cuenta quien juegue primero después de ti.
note-you-last = Las manos se revisan por orden, y la tuya al final.
note-one-player = Si los dos son el mismo jugador, esa parte no hace nada.
note-first-receiver = Si elige quien recibe y son varios, solo el primero recibe cartas.
note-half = La mitad se redondea hacia abajo.
note-that-many = «Esa misma cantidad» es la de cada jugador, o el total para quien no participó.
note-last-card = Nadie pierde su última carta.
