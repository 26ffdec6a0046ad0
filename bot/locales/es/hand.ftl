### A player's private screen, its questions and its reminders.

## La mano

ask-turn = Te toca
ask-drawn = Robaste **{ $card }** y puedes jugar esa carta.
ask-penalty = +{ $count } para ti
ask-stack = Pásalo con otra carta de robo.
ask-challenge = ¿Desafías? Si { $name } tenía **{ $colour }**, roba { $count }. Si no, robas { $more }.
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
ask-held-why = Se hará en un momento.
may-jump-in = ⚡ Tienes la misma carta: ¡cuélate!
your-cards = Tus cartas: { $cards }
shown-to-you = 🔍 { $name } te mostró: { $cards }
you-are-away = 💤 La CPU juega por ti. Toca Ya volví para seguir tú.
you-join-next = Entras en la próxima ronda.
you-left = Saliste de esta mesa.
dms-closed = No se te pudo enviar un MD, así que tu mano está aquí. Solo tú la ves.
channel-blocked = El bot no puede actualizar la mesa en su canal. La partida sigue aquí.
reminder = Te toca en el Uno: { $place }
reminder-mention = { $mention } te toca.
held-joker = Tienes { $joker }
bluff-warning = ⚠️ **Esto es un engaño:** tienes { $colour } en la mano. Si te desafían, robas tú.
backfire-warning = ⚠️ **Con dos jugadores esta carta se vuelve contra ti:** el +{ $count } es para ti.
table-keeps-vanishing = La mesa se borra una y otra vez, así que el bot dejó de publicarla. La partida sigue aquí. `/uno mesa` lo intenta de nuevo.
awaiting-run = { $name } puede seguir su serie
ask-run = ¿Otro { $number }?
ask-run-how = Juega otro { $number }, o pasa para acabar tu turno.
ask-drawn-forced = Robaste **{ $card }** y debes jugar esa carta.
ask-return = Un Reverso lo devuelve.
ask-pass-on = Un Salto lo pasa al siguiente.
ask-roulette = Robas boca arriba hasta que salga, y pierdes el turno.
ask-colour-then-play = Después te toca jugar.
label-more-cards = Jugar otra carta…
cannot-finish-no_wild = 🚫 No puedes jugar { $card }: aquí no se puede terminar con comodín.
cannot-finish-number = 🚫 No puedes jugar { $card }: aquí hay que terminar con un número.
sheds = { $card } descarta { $count } más.
limit-near = ⚠️ **Tienes { $count } cartas.** Con { $limit } quedas fuera de la ronda.
limit-if-taken = ⚠️ **Robar { $count } te dejaría fuera de la ronda:** el límite es de { $limit } cartas.
catch-costs = Si te atrapan, robas { so-many-cards }.
known-as = Los demás te ven como { $name }.

## Lo que le pasó a quien lee

news-gained = Recibiste: { $cards }
news-lost = Perdiste: { $cards }
news-hand-from = Recibiste la mano de { $name }.
news-drew-fit = Robaste **{ $card }** y servía.
news-drew-misfit = Robaste **{ $card }** y no servía.
news-drawn-for-you = Robo automático: { $cards }
news-drew-several = Robaste hasta que una sirvió: { $cards }
news-drew-several-misfits = Robaste { $cards } y ninguna servía.

## Más

label-more = Más
label-page-rules = Reglas
label-page-cards = Cartas
label-page-moves = Jugadas
label-page-scores = Puntos
label-page-settings = Ajustes
label-more-leave = Salir de la partida
label-more-stay = Quedarme
more-moves-title = Últimas jugadas
more-no-moves = Aún no hay jugadas que mostrar.
more-as-of = Así estaba { $when }.
more-ask-leave =
    ### ¿Salir de esta partida?
    { $place } · { $progress } · { $names }
    Entregas tus cartas y quedas por detrás de quienes sigan. Si quedan muy pocos, la partida termina.

## Una copia de la mano que ya no se actualiza

hand-moved-dm = Tu mano pasó a tus MD.
hand-moved-channel = Tu mano pasó al [canal de la mesa]({ $link }). **{ label-my-hand }** la abre allí.
hand-moved-copy = Tu mano pasó a otro mensaje de este canal.
hand-moved-nowhere = Esta copia de tu mano dejó de actualizarse.
label-hand-back = Traerla aquí

## Mesas lentas

reminder-result = Terminó una ronda de Uno. Mira el resultado y toca Siguiente ronda: { $place }
reminder-result-mention = { $mention } la ronda terminó. Mira el resultado y toca Siguiente ronda.
warning = Se te acaba el tiempo para jugar en el Uno: { $place }
warning-mention = { $mention } se te acaba el tiempo para jugar.
warning-result = Los demás pronto podrán repartir otra ronda de Uno. Mira el resultado y toca Siguiente ronda: { $place }
warning-result-mention = { $mention } los demás pronto podrán repartir otra ronda. Mira el resultado y toca Siguiente ronda.
next-deal-slow = Se reparte de nuevo cuando todos estén listos. Fin del plazo: { $when }. Después, un segundo toque en **Siguiente ronda** reparte sin esperar al resto.
unseen-result = 🏁 **Ronda { $number }** · victoria: { $name } · totales: { $totals }

## Por qué está en pausa una partida

paused-asked = La partida se pausó con `/uno pausar`.
paused-all_away = La partida se pausó porque todos los que seguían en ella agotaron su tiempo dos veces seguidas o se fueron.
paused-idle = La partida se pausó porque nadie jugó durante un día o más.
paused-unattended = La partida se pausó porque llevaba mucho tiempo avanzando sin que nadie tocara nada.
