## Headlines of big moments

moment-big_draw = { $variant ->
   *[a] ¡+{ $count }! A { $name } le faltan manos
    [b] ¡+{ $count }! A { $name } le llueven cartas
    [c] ¡+{ $count }! { $name } ya tiene abanico
}
moment-caught = { $variant ->
   *[a] ¡Ajá! { $name } atrapa a { $target }
    [b] ¿Y el UNO, { $target }? Firmado: { $name }
    [c] { $target } olvidó el UNO. { $name } no.
}
moment-bluff = { $variant ->
   *[a] ¡A otro con ese cuento, { $target }!
    [b] ¡{ $name } descubre a { $target }!
    [c] ¡Te crece la nariz, { $target }!
}
moment-honest = { $variant ->
   *[a] ¡Eso te pasa por desconfiar, { $name }!
    [b] { $target } no mentía. ¡Lástima, { $name }!
    [c] { $name } dudó de { $target }. Grave error.
}
moment-uno = { $variant ->
   *[a] ¡UNO! ¡Que alguien frene a { $name }!
    [b] ¡{ $name } grita UNO! ¡Pánico!
    [c] ¡UNO! Ojo con { $name }
}
moment-jump_in = { $variant ->
   *[a] ¡Permiso! { $name } se cuela
    [b] ¡{ $name } se salta la fila!
    [c] ¡Zas! { $name } se cuela
}
moment-swap = { $variant ->
   *[a] { $name } cambia con { $target }. ¡Sin devoluciones!
    [b] Bonita mano, { $target }. Besos, { $name }
    [c] ¡Cambiazo entre { $name } y { $target }!
}
moment-pass = { $variant ->
   *[a] ¡Las manos se mudan!
    [b] ¡Nadie sabe para quién trabaja!
    [c] ¡Despídete de tu mano!
}
moment-redeal = { $variant ->
   *[a] Manos barajadas. ¡Adiós, planes!
    [b] ¡Borrón y mano nueva!
    [c] ¡Manos nuevas para todos!
}
moment-flip = { $variant ->
   *[a] ¡El mundo al revés!
    [b] ¡Giro de guion! Todo se voltea
    [c] ¡Vuelta a la tortilla!
}
moment-joker = { $variant ->
   *[a] ¡Cuidado! { $name } saca { $card }
    [b] Ay, ay. { $name } juega { $card }
    [c] Sorpresa de { $name }: ¡{ $card }!
}
moment-knockout = { $variant ->
   *[a] ¡K.O.! { $count } cartas aplastan a { $name }
    [b] ¡{ $name } besa la lona!
    [c] Sin piedad con { $name }. ¡K.O.!
}
moment-out = { $variant ->
   *[a] ¡Colorín colorado, { $name } ha terminado!
    [b] ¡Nada por aquí! { $name } termina
    [c] ¡Un aplauso para { $name }!
}

## The same moments, on the hand of someone in them

moment-big_draw-you = ¡+{ $count }! Te van a faltar manos
moment-caught-you = ¡Ajá! Atrapaste a { $target }
moment-caught-at-you = ¡Ups! { $name } te atrapó
moment-bluff-you = ¡Descubriste a { $target }!
moment-bluff-at-you = ¡Te crece la nariz!
moment-honest-you = ¡Por desconfiar! { $target } no mentía.
moment-honest-at-you = { $name } dudó de ti. Grave error.
moment-uno-you = ¡UNO! Todos te miran
moment-jump_in-you = ¡Zas! Te colaste
moment-swap-you = ¡Cambiazo! Tienes la mano de { $target }
moment-swap-at-you = { $name } tiene tu mano. ¡Sin devoluciones!
moment-joker-you = ¡Allá va { $card }!
moment-knockout-you = ¡K.O.! { $count } cartas te aplastan
moment-out-you = ¡Sin cartas y sin despeinarte!

## Reactions

refused-reacting-too-often = Toma aire. Podrás reaccionar de nuevo en unos segundos.
refused-reactions-off = Las reacciones están desactivadas.
setting-reactions = **Reacciones**
setting-reactions-on = Mostrarlas, con botones en mi mano
setting-reactions-off = Ocultarlas
server-reactions = { $reactions ->
   *[on] Las **reacciones** están activadas.
    [off] Las **reacciones** están desactivadas.
}
label-server-reactions = { $reactions ->
   *[on] Desactivar reacciones
    [off] Activar reacciones
}
