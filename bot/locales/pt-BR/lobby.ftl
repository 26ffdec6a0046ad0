### The public message before the first deal.

## The lobby

label-join = Entrar
label-leave = Sair
label-start = Começar
label-start-without = Começar sem eles
label-add-computer = Chamar robô
label-rules = Regras
label-approve = Aprovar
lobby-title = Quem topa um Uno?
lobby-players = Jogadores ({ $count }/{ $most })
lobby-jokers = { $count ->
    [1] 1 Joker
   *[other] { $count } Jokers
}
lobby-rematch = Revanche? Começa quando todos voltarem
lobby-consent = Sua mão chega por DM ou aqui.
lobby-closes = Fecha { $when }.
lobby-changed = ⏳ **Para aprovar:** { $changes }
lobby-these-rules = estas regras
lobby-rule-off = Desativado: { $rule }
lobby-jokers-out = Jokers removidos
label-what-changed = O que mudou
done-approved = Você aprovou as regras.
lobby-computers = Mudar o nível ou tirar um robô…
label-all-computers = Todos os robôs
label-remove-computer = Remover { $name }
mark-host = anfitrião
lobby-keeps-vanishing = A sala foi excluída várias vezes, então o bot parou de postá-la. Seu lugar está garantido. Use `/uno mesa` para tentar de novo.

## The same rules again

label-last-time = Como da última vez
refused-no-last-time = O anfitrião não tem partida anterior aqui para repetir as regras.
