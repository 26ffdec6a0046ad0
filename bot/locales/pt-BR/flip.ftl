label-deck-flip = Flip
label-help-flip = Flip
style-flip = Flip
style-flip-means = Cartas de duas faces. Um Flip vira tudo para um lado sombrio mais cruel

colour-pink = Rosa
colour-orange = Laranja
colour-teal = Turquesa
colour-purple = Roxo
banned-pink = cartas rosa
banned-orange = cartas laranja
banned-teal = cartas turquesa
banned-purple = cartas roxas
card-draw_one = +1
card-draw_five = +5
card-flip = Flip
card-wild_two = Coringa +2
card-draw_colour = Coringa Compra Cor

side-light = ☀️ Lado claro
side-dark = 🌙 **Lado sombrio**
pile-back = Monte { $card }
label-backs = Versos
backs-of = Versos de { $name } { $cards }
joker-colours = Jokers: { $pairs }
top-joker-flipped = Revelada por um Flip, ela é um coringa comum.
did-flipped = Tudo virou.

ask-draw-to-colour = Compre até sair { $colour }
ask-challenge-to-colour = Desafiar? Se { $name } tinha **{ $colour }**, compra no seu lugar. Se não, você compra mais { $more }.
awaiting-draw-to-colour = { $name } compra até sair { $colour }

tip-flip = Um Flip vira todas as cartas, inclusive as suas.
tip-backs = Você vê os versos de todos, menos os seus.
tip-wild_draw = Este coringa pode ser um blefe.
hint-why-avoids-bluff-in-flip = seu coringa de compra seria um blefe e poderia ser desafiado

rule-no-bluff-label-in-flip = Coringa de compra só se não tiver a cor
rule-no-bluff-hint-in-flip = Não vale jogar um tendo a cor atual, então não há desafio
rule-free-draw-four-label-in-flip = Coringa de compra a qualquer hora
rule-free-draw-four-hint-in-flip = Vale com qualquer mão, e não há desafio
rule-draw-four-label-in-flip = Coringa de compra pode ser desafiado
rule-draw-four-hint-in-flip = Você pode blefar com ele, e o próximo jogador pode desafiar
rule-stacking-hint-in-flip = { $value ->
    [off] Não vale responder a uma carta de compra com outra
   *[same] Responda +1, +2 ou +5 com outro igual e passe o total adiante
    [upward] Passe o total com a mesma carta de compra ou um +2 sobre +1
    [mixed] Passe o total com a mesma carta de compra, um +2 sobre +1, ou um +1 da cor escolhida sobre +2
}

help-flip =
    ## As cartas do Flip
    Cada carta tem um lado claro e um sombrio, e as rodadas começam no claro. Você vê os versos de todos, menos os seus.
    - **Flip** (20): o monte, o descarte e todas as mãos viram. A carta do fundo do descarte fica no topo.
    ### Lado claro
    - **Bloqueio**, **Inverter** (20) e **Coringa** (40) são como no Clássico.
    - **+1** (10): o próximo jogador compra 1 e perde a vez.
    - **Coringa +2** (50): o próximo jogador compra 2 e perde a vez.
    ### Lado sombrio
    - **+5** (20): o próximo jogador compra 5 e perde a vez.
    - **Bloqueio Geral** (30): você joga de novo.
    - **Coringa Compra Cor** (60): o próximo jogador compra até sair a sua cor e perde a vez.

    Um coringa de compra é blefe se você tem a cor atual. Se desafiarem, quem compra é você; quem desafia sem razão compra mais 2.
