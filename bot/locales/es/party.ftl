## Headlines of big moments

moment-big_draw = { $variant ->
   *[a] ¡+{ $count }! { $name } necesita más manos
    [b] ¡+{ $count }! Avalancha sobre { $name }
    [c] ¡+{ $count }! { $name } empieza una colección
}
moment-caught = { $variant ->
   *[a] ¡Ajá! { $name } atrapa a { $target }
    [b] Una palabra, { $target }. { $name } lo notó.
    [c] { $target } olvidó el UNO. { $name } no.
}
moment-bluff = { $variant ->
   *[a] ¡Buen intento, { $target }! No coló.
    [b] ¡{ $name } descubre a { $target }!
    [c] ¡Te crece la nariz, { $target }!
}
moment-honest = { $variant ->
   *[a] ¡No mentía! Ay, { $name }.
    [b] { $target } no mentía. ¡Lástima, { $name }!
    [c] { $name } dudó de { $target }. Error.
}
moment-uno = { $variant ->
   *[a] ¡UNO! ¡Detengan a { $name }!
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
    [b] ¡Cambio! Las manos rotan
    [c] ¡Despídete de tu mano!
}
moment-redeal = { $variant ->
   *[a] Manos barajadas. ¡Adiós, planes!
    [b] ¡Las manos, a la licuadora!
    [c] ¡Manos nuevas para todos!
}
moment-flip = { $variant ->
   *[a] ¡El mundo al revés!
    [b] ¡Giro de guion! Todo se voltea
    [c] ¡Vuelta! Adiós, planes
}
moment-joker = { $variant ->
   *[a] ¡{ $name } desata { $card }!
    [b] Ay, ay. { $name } juega { $card }
    [c] Sorpresa de { $name }: ¡{ $card }!
}
moment-knockout = { $variant ->
   *[a] ¡K.O.! { $count } cartas aplastan a { $name }
    [b] ¡{ $name } besa la lona!
    [c] Sin piedad con { $name }. ¡K.O.!
}
moment-out = { $variant ->
   *[a] ¡{ $name } suelta el micrófono!
    [b] ¡Mira, sin cartas! { $name } termina
    [c] ¡{ $name }, con las manos vacías!
}

## The same moments, on the hand of someone in them

moment-big_draw-you = ¡+{ $count }! Necesitas más manos
moment-caught-you = ¡Ajá! Atrapaste a { $target }
moment-caught-at-you = ¡Ups! { $name } te atrapó
moment-bluff-you = ¡Descubriste a { $target }!
moment-bluff-at-you = ¡Te crece la nariz!
moment-honest-you = Ay. { $target } no mentía.
moment-honest-at-you = { $name } dudó de ti. Error.
moment-uno-you = ¡UNO! Todos te miran
moment-jump_in-you = ¡Zas! Te colaste
moment-swap-you = ¡Cambiazo! Tienes la mano de { $target }
moment-swap-at-you = { $name } tiene tu mano. ¡Sin devoluciones!
moment-joker-you = ¡Desatas { $card }!
moment-knockout-you = ¡K.O.! { $count } cartas te aplastan
moment-out-you = ¡Sueltas el micrófono!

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
