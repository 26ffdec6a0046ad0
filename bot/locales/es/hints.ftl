### Tips and hints.

## Consejos

tip-challenge = Un Comodín +4 puede ser un engaño.
tip-uno = Toca **¡UNO!** al quedarte con una carta.

## Pistas

label-hint = Pista
hint = **{ $move }**: { $why }.
hint-bluff = Es un engaño, y te pueden desafiar.
hint-none = Ahora mismo no tienes nada que hacer.
hint-move-play = Juega { $card }
hint-move-play-naming = Juega { $card } y elige { $colour }
hint-move-colour = Elige { $colour }
hint-move-draw = Roba
hint-move-pass = Pasa
hint-move-accept = Roba las cartas
hint-move-challenge = Desafía
hint-move-swap = Cambia con { $name }
hint-move-uno = Di UNO
hint-move-catch = Atrapa
hint-move-choose = Elige a { $name }
hint-move-pick = Elige { $card }
hint-move-forfeit = Mejor roba
hint-move-blame = Vota contra { $name }
hint-move-vote = Responde lo que creas
hint-move-abstain = Responde lo que creas
hint-move-number = Elige el { $number }
hint-move-way = Elige la opción { $number }
hint-move-call_out = Acusa a { $name }
hint-why-call-uno = a quien se queda con una carta sin decirlo lo pueden atrapar
hint-why-catch = { $name } tiene una carta y no ha dicho UNO
hint-why-jump-in = es igual a la carta de arriba, así que puedes colarte
hint-why-nothing-fits = no tienes nada que jugar
hint-why-only-move = es tu única jugada
hint-why-avoids-bluff = tu Comodín +4 sería un engaño, y te podrían desafiar
hint-why-wins = así ganas la ronda
hint-why-should-win = así deberías ganar la ronda
hint-why-answers = responde a la carta de robo, así que no pagas ahora
hint-why-no-answer = no tienes una respuesta segura
hint-why-answer-backfires = responder seguramente te saldría más caro
hint-why-likely-bluff = un engaño de { $name } es lo bastante probable como para arriesgarse
hint-why-likely-honest = un engaño de { $name } no es tan probable como para arriesgarse a desafiar
hint-why-smallest-hand = conviene llevarse una mano corta
hint-why-best-card = es la más útil de estas cartas
hint-why-worst-card = es la menos útil de estas cartas
hint-why-works-out-best = es lo que mejor sale, por lo que puedes ver
hint-why-no-opinion = esto no lo puede juzgar una CPU
hint-why-keeps-wild = te guardas { $kept } para el final
hint-why-spends-wild = es el momento de usar un comodín
hint-why-keeps-action = te guardas una carta de acción para cuando haga falta
hint-why-hits-next = frena a { $name }
hint-why-turns-away = aleja el turno de { $name }, que tiene pocas cartas
hint-why-plays-again = te vuelve a tocar enseguida
hint-why-runs-out = si nadie responde, puedes jugar toda tu mano de un tirón
hint-why-sheds-cards = te deshaces de más cartas
hint-why-clears-finish = no podrías terminar con esa carta
hint-why-joker-helps = la regla del Joker te favorece ahora
hint-why-avoids-backfire = la segunda mejor jugada se volvería contra ti
hint-why-good-trade = cambiar de mano te conviene
hint-why-keeps-hand = te conviene conservar tu mano, no cambiarla
hint-why-sheds-a-card = una carta menos vale más que esperar
hint-why-own-colour = el color { $colour } va bien con el resto de tu mano
hint-why-tidies-hand = lo que te queda es más fácil de jugar
hint-why-next-lacks = es menos probable que { $name } tenga con qué seguir
hint-why-scarce-colour = a los demás les quedan menos cartas de color { $colour }
hint-why-common-colour = es probable que el color { $colour } vuelva pronto
hint-why-sheds-points = te quedas con menos puntos en la mano
hint-why-close-call = hay poca diferencia, y nada lo decide por sí solo
