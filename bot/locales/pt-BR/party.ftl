## Headlines of big moments

moment-big_draw = { $variant ->
   *[a] +{ $count }! Haja mão, { $name }!
    [b] +{ $count }! Choveu carta em { $name }!
    [c] +{ $count }! { $name } vai completar o álbum
}
moment-caught = { $variant ->
   *[a] Flagra! { $name } pega { $target }
    [b] Cadê o UNO, { $target }? { $name } viu!
    [c] { $target } cochilou. { $name } não perdoou.
}
moment-bluff = { $variant ->
   *[a] A casa caiu, { $target }!
    [b] { $name } fareja o blefe de { $target }!
    [c] Mentira tem perna curta, { $target }!
}
moment-honest = { $variant ->
   *[a] Não era blefe! Deu ruim, { $name }.
    [b] { $target } não blefou. Chora, { $name }!
    [c] { $name } duvidou de { $target }. Errou feio.
}
moment-uno = { $variant ->
   *[a] UNO! Alguém segura { $name }!
    [b] { $name } grita UNO! Pânico!
    [c] UNO! De olho em { $name }
}
moment-jump_in = { $variant ->
   *[a] Com licença! { $name } corta
    [b] { $name } fura a fila!
    [c] Piscou, { $name } cortou!
}
moment-swap = { $variant ->
   *[a] { $name } troca com { $target }. Sem devolução!
    [b] Bela mão, { $target }. Beijos, { $name }
    [c] Perdeu, { $target }! { $name } levou sua mão
}
moment-pass = { $variant ->
   *[a] Dança das mãos!
    [b] Roda, roda! As mãos passam
    [c] Dê tchau para sua mão!
}
moment-redeal = { $variant ->
   *[a] Mãos embaralhadas. Adeus, planos!
    [b] Tudo junto e misturado!
    [c] Mão nova para todo mundo!
}
moment-flip = { $variant ->
   *[a] O mundo virou do avesso!
    [b] Reviravolta! Tudo vira
    [c] Parece que o jogo virou!
}
moment-joker = { $variant ->
   *[a] Lá vem { $name } com { $card }!
    [b] Ih! { $name } joga { $card }
    [c] Surpresa de { $name }: { $card }!
}
moment-knockout = { $variant ->
   *[a] Nocaute! { $count } cartas derrubam { $name }
    [b] { $name } beija a lona!
    [c] Nocaute! { $name } foi de arrasta
}
moment-out = { $variant ->
   *[a] { $name } bateu! Aceita que dói menos
    [b] Acabou! { $name } bateu bonito
    [c] { $name } bateu. Pode aplaudir!
}

## The same moments, on the hand of someone in them

moment-big_draw-you = +{ $count }! Haja mão!
moment-caught-you = Flagra! Você pegou { $target }
moment-caught-at-you = Flagra! { $name } pegou você
moment-bluff-you = Você farejou o blefe de { $target }!
moment-bluff-at-you = A casa caiu para você!
moment-honest-you = Deu ruim! { $target } não blefou.
moment-honest-at-you = { $name } duvidou de você. Errou feio.
moment-uno-you = UNO! Todos de olho em você
moment-jump_in-you = Piscaram, você cortou!
moment-swap-you = Você levou a mão de { $target }!
moment-swap-at-you = { $name } levou sua mão. Sem devolução!
moment-joker-you = Lá vai { $card }!
moment-knockout-you = Nocaute! { $count } cartas derrubam você
moment-out-you = Bateu! Corre pro abraço!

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
