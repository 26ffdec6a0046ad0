label-write-joker = Escribir un Joker
label-take-out-joker = Quitar un Joker
writing-form-rule = La regla, con tus palabras
writing-form-rule-hint = Los demás roban 2 (o vacío, para los menús)
writing-form-name = Un nombre y un emoji, si quieres
writing-form-name-hint = ⚡ Tormenta
joker-named-by-effect = Joker { $effect }
writing-readings = ¿Querías decir esto?
writing-no-reading = El bot no puede aplicar eso
writing-typed = Escribiste: «{ $rule }»
writing-unknown = Palabras que no entendí: { $words }
writing-own-words = Usar mi texto, y que juzgue la mesa
writing-alike = Jokers ya hechos parecidos…
label-use-reading = Usar este
label-adjust = Ajustar
label-keep-as-written = Como regla
label-keep-as-dare = Como reto
label-reword = Reescribir
label-own-words = Usar mi texto
label-use-menus = Usar menús
label-move-in = Mover efectos a «{ $way }»
writing-in-deck = { $others ->
    [0] Guardado y en la baraja.
   *[other] Guardado y en la baraja, a falta de que los demás lo acepten.
}
writing-replaced = Cada jugador añade uno, así que sustituye a **{ $joker }**.
writing-not-in-deck = Guardado, pero no está en la baraja.
writing-instead = Ponerlo en lugar de…
label-into-deck = Ponerlo en la baraja
writing-who-takes-out = Un Joker escrito para esta mesa lo puede quitar su autor o el anfitrión.
refused-join-to-write = Toca **{ label-join }** primero y luego escribe un Joker para esta mesa.
try-verdict = { $wins ->
    [more] Una carta fuerte
    [less] Una carta que sale cara
   *[unclear] Más o menos como un comodín normal
}{ $turns ->
    [more] , y las rondas duran más.
    [less] , y las rondas acaban antes.
   *[unclear] .
}
