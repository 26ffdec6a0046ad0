label-joker-more = Mais
label-joker-less = Menos
label-joker-words = Nome e textos
label-joker-answer = Resposta a compras
label-answer-remove = Tirar resposta
label-way = Opção { $number }
label-way-yes = Se sim
label-way-no = Se não
label-way-heads = Cara
label-way-tails = Coroa
label-way-add = Nova opção
label-way-remove = Tirar opção
joker-editor-further-kinds = Ou um efeito avançado…
joker-editor-other-kinds = Outros efeitos…
joker-editor-other-values = Outras escolhas…
joker-editor-choose = Escolha o que ele faz…
joker-editor-in-way = -# Você está definindo o que acontece em **{ $way }**.
joker-editor-answer = -# A resposta é jogada quando você leva uma carta de compra. Nesse caso, os outros efeitos da carta não acontecem.
joker-more-to-write = Ainda não foi salvo: há mais textos do que cabem em um formulário. Toque em **Salvar** de novo.
joker-bad-words = ⚠️ { $effect ->
    [dare] A prenda
   *[other] A regra
} precisa ter de 1 a { $most } caracteres visíveis.

## Why a part of a card can do nothing

joker-idle-nobody-before = nenhum efeito anterior atinge um jogador, então “o mesmo” não é ninguém.
joker-idle-nothing-moved = nenhuma carta se move logo antes, então a quantidade é zero.
joker-idle-one-player = os dois lados são o mesmo jogador, então nada acontece.
joker-idle-own-hand = você já vê a própria mão.
joker-idle-nobody-lacks = todo mundo tem alguma carta, então não atinge ninguém.
joker-idle-no-such-card = quem não tem essas cartas não tem como descartá-las.
joker-idle-undone = desfaz o efeito anterior.
joker-idle-repeated = a carta já faz isso, e repetir não muda nada.
joker-idle-too-multiplied = não dá para multiplicar tanto os pontos de uma rodada.
joker-idle-empty-branch = as opções estão vazias. Toque em uma para dar um efeito a ela.
joker-idle-ways-alike = todas as opções fazem o mesmo, então não decide nada.
joker-idle-foregone = esta condição dá sempre o mesmo resultado, então uma das opções nunca acontece.
