## Headlines of big moments

moment-big_draw = { $variant ->
   *[a] +{ $count }! { $name } precisa de mais mãos
    [b] +{ $count }! Avalanche em { $name }!
    [c] +{ $count }! { $name } começa uma coleção
}
moment-caught = { $variant ->
   *[a] Flagra! { $name } pega { $target }
    [b] Uma palavra, { $target }. { $name } notou.
    [c] { $target } esqueceu o UNO. { $name } não.
}
moment-bluff = { $variant ->
   *[a] Boa tentativa, { $target }! Não colou.
    [b] { $name } fareja o blefe de { $target }!
    [c] O nariz cresceu, { $target }!
}
moment-honest = { $variant ->
   *[a] Não era blefe! Ai, { $name }.
    [b] { $target } não blefou. Pena, { $name }!
    [c] { $name } duvidou de { $target }. Errou feio.
}
moment-uno = { $variant ->
   *[a] UNO! Alguém segure { $name }!
    [b] { $name } grita UNO! Pânico!
    [c] UNO! De olho em { $name }
}
moment-jump_in = { $variant ->
   *[a] Com licença! { $name } corta
    [b] { $name } fura a fila!
    [c] Zás! { $name } corta
}
moment-swap = { $variant ->
   *[a] { $name } troca com { $target }. Sem devolução!
    [b] Bela mão, { $target }. Beijos, { $name }
    [c] Mãos trocadas: { $name } e { $target }!
}
moment-pass = { $variant ->
   *[a] Dança das mãos!
    [b] Roda, roda! As mãos passam
    [c] Dê tchau para sua mão!
}
moment-redeal = { $variant ->
   *[a] Mãos embaralhadas. Adeus, planos!
    [b] Todas as mãos no liquidificador!
    [c] Mão nova para todo mundo!
}
moment-flip = { $variant ->
   *[a] O mundo virou do avesso!
    [b] Reviravolta! Tudo vira
    [c] Virou! Adeus, planos
}
moment-joker = { $variant ->
   *[a] { $name } solta { $card }!
    [b] Ih! { $name } joga { $card }
    [c] Surpresa de { $name }: { $card }!
}
moment-knockout = { $variant ->
   *[a] Nocaute! { $count } cartas derrubam { $name }
    [b] { $name } beija a lona!
    [c] Sem piedade de { $name }. Nocaute!
}
moment-out = { $variant ->
   *[a] { $name } larga o microfone!
    [b] Olha, sem cartas! { $name } bate
    [c] { $name } sai de mãos vazias. Perfeito!
}

## The same moments, on the hand of someone in them

moment-big_draw-you = +{ $count }! Você precisa de mais mãos
moment-caught-you = Flagra! Você pegou { $target }
moment-caught-at-you = Flagra! { $name } pegou você
moment-bluff-you = Você farejou o blefe de { $target }!
moment-bluff-at-you = Seu nariz cresceu!
moment-honest-you = Ai. { $target } não blefou.
moment-honest-at-you = { $name } duvidou de você. Errou feio.
moment-uno-you = UNO! Todos de olho em você
moment-jump_in-you = Zás! Você cortou
moment-swap-you = Você levou a mão de { $target }!
moment-swap-at-you = { $name } levou sua mão. Sem devolução!
moment-joker-you = Você solta { $card }!
moment-knockout-you = Nocaute! { $count } cartas derrubam você
moment-out-you = Você larga o microfone!

## Reactions

refused-reacting-too-often = Respire. Você pode reagir de novo em alguns segundos.
refused-reactions-off = As reações estão desativadas.
setting-reactions = **Reações**
setting-reactions-on = Mostrar, com botões na minha mão
setting-reactions-off = Ocultar
server-reactions = { $reactions ->
   *[on] As **reações** estão ativadas.
    [off] As **reações** estão desativadas.
}
label-server-reactions = { $reactions ->
   *[on] Desativar reações
    [off] Ativar reações
}
