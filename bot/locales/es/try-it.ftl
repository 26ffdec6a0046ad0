### «Probar», en el editor de Jokers.

label-joker-try = Probar
try-title = Probando { $joker }
try-turn = En una ronda de ejemplo
try-answer = Contra una carta de robo
try-hands = Cartas en mano:
try-waiting = Las CPU están jugando unos cientos de rondas con él. Las cifras aparecerán aquí.
try-rounds = En { $rounds } rondas entre CPU
try-wins = { $verdict ->
    [more] Ayuda a quien lo tiene
    [less] Perjudica a quien lo tiene
   *[unclear] No está claro que ayude ni perjudique a quien lo tiene
}: { $joker }% de rondas ganadas, frente al { $blank }% con un comodín normal (margen de { $margin }).
try-turns = { $verdict ->
    [more] Las rondas se alargan
    [less] Las rondas se acortan
   *[unclear] Sin cambio claro en la duración
}: { $joker } turnos, frente a { $blank } (margen de { $margin }).
try-method = Cuatro CPU de nivel Normal juegan { $deals } repartos con las reglas oficiales, una vez con cada carta en una mano. El «margen» es el margen de error de la diferencia, al 95%. No se miden puntos, retos ni reglas escritas, y las personas juegan de otra forma.
try-failed = No se pudieron jugar las rondas entre CPU. Quien administra el bot puede ver el motivo en el registro.
refused-trial-running = Las CPU siguen jugando tu prueba anterior. Prueba este cuando terminen.
refused-trial-rationed = Puedes pedir rondas entre CPU { $most } veces por hora. Inténtalo más tarde para ver las cifras.
refused-trial-busy = Las CPU están ocupadas con los Jokers de otras personas. Inténtalo más tarde para ver las cifras.
refused-trial-too-long = Las rondas entre CPU tardaron demasiado y se detuvieron, así que no hay cifras.
