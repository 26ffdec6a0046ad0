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

paused-asked = El anfitrión o un moderador pausó la partida.
paused-all_away = La partida se pausó porque todos los que seguían en ella agotaron su tiempo dos veces seguidas o se fueron.
paused-idle = La partida se pausó porque nadie jugó durante un día o más.
paused-unattended = La partida se pausó porque llevaba mucho tiempo avanzando sin que nadie tocara nada.
paused-how-to-go-on = Cualquier jugador puede tocar Reanudar.

## Ajustes

setting-forced_moves = **Cuando solo tienes una jugada, como robar**
setting-forced_moves-ask = Esperar a que yo toque
setting-forced_moves-auto = Hacerla por mí, tras una pausa
