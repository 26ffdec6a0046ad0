### The public message before the first deal.

## La sala

label-join = Unirse
label-leave = Salir
label-start = Empezar
label-start-without = Empezar sin ellos
label-add-computer = Añadir CPU
label-rules = Reglas
label-approve = Aceptar
lobby-title = ¿Quién juega al Uno?
lobby-players = Jugadores ({ $count }/{ $most })
lobby-jokers = { $count ->
    [one] 1 Joker
   *[other] { $count } Jokers
}
lobby-rematch = ¿Revancha? Empieza cuando estén todos
lobby-consent = Tu mano llega por MD o aquí.
lobby-closes = Se cierra { $when }.
lobby-changed = ⏳ **Por aceptar:** { $changes }
lobby-these-rules = estas reglas
lobby-rule-off = Se quita: { $rule }
lobby-jokers-out = Jokers retirados
label-what-changed = Qué cambió
done-approved = Aceptaste las reglas.
lobby-computers = Cambiar de nivel o quitar una CPU…
label-all-computers = Todas las CPU
label-remove-computer = Quitar a { $name }
mark-host = anfitrión
lobby-keeps-vanishing = La sala se borra una y otra vez, así que el bot dejó de publicarla. Conservas tu asiento, y `/uno mesa` lo intenta de nuevo.

## Otra vez las mismas reglas

label-last-time = Como la última vez
refused-no-last-time = El anfitrión no tiene aquí una partida anterior de la que tomar las reglas.
