### The public message before the first deal.

## The lobby

label-join = Entrar
label-leave = Sair
label-start = Começar
label-start-without = Começar sem eles
label-add-computer = Chamar robô
label-remove-computer = Remover este robô
label-rules = Regras
label-approve = Aprovar
lobby-title = Quem topa um Uno?
lobby-players = Jogadores ({ $count }/{ $most })
lobby-official-rules = Regras oficiais, sem regras da casa
lobby-house-rules = Regras da casa
lobby-jokers = { $count ->
    [0] Nenhum Joker Especial no baralho
    [1] 1 Joker Especial no baralho
   *[other] { $count } Jokers Especiais no baralho
}
lobby-rules-changed = **As regras mudaram.** Leia e toque em Aprovar.
lobby-rematch = Revanche: começa sozinha quando todos voltarem.
lobby-consent = Ao entrar, você aprova estas regras e aceita receber sua mão por DM.
lobby-closes = A sala fecha { $when }.
mark-host = anfitrião
mark-to-approve = ⏳ falta aprovar
lobby-keeps-vanishing = A sala foi excluída várias vezes, então o bot parou de postá-la. Seu lugar está garantido. Use `/uno mesa` para tentar de novo.

## The same rules again

label-last-time = Como da última vez
refused-no-last-time = O anfitrião não tem partida anterior neste servidor para repetir as regras.
