## La mano

hand-totals = Puntos: { $totals }
held-joker = Tienes { $joker }
bluff-warning = ⚠️ **Esto es un engaño:** tienes una carta de color { $colour }. Si te desafían, las cartas las robas tú.
backfire-warning = ⚠️ **Con dos jugadores esta carta se vuelve contra ti:** el +{ $count } es para ti.

## Lo que le pasó a quien lee

news-gained = Recibiste: { $cards }
news-lost = Perdiste: { $cards }
news-hand-from = Recibiste la mano de { $name }.
news-drew-fit = Robaste **{ $card }** y servía.
news-drew-misfit = Robaste **{ $card }** y no servía.
news-drawn-for-you = Se robó por ti: { $cards }
news-drew-several = Robaste hasta que una sirvió: { $cards }
news-drew-several-misfits = Robaste { $cards } y ninguna servía.
left-out-news = { $count ->
    [one] Te pasó 1 cosa más
   *[other] Te pasaron { $count } cosas más
}: toca Detalles.

## La hoja de puntos y el gráfico

sheet-final = Puntuación final
sheet-key = Los puntos de cada ronda. R1 es la ronda 1, y la estrella marca a quien la ganó.
sheet-round = R{ $number }
sheet-player = Jugador
sheet-left-out = { $count ->
    [one] No cabe la primera ronda.
   *[other] No caben las primeras { $count } rondas.
}
chart-axes = Puntos totales, ronda a ronda
chart-line = Línea { $number }: { $name }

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
