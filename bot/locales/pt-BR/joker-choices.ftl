choice-players = { $value ->
    [me] você
   *[next] o próximo jogador
    [previous] o jogador anterior
    [chosen] alguém à sua escolha
    [others] todos os outros
    [everyone] todo mundo
    [fewest] quem tem menos cartas, fora você
    [most] quem tem mais cartas, fora você
    [random] outro jogador, sorteado
    [same] o mesmo de antes
    [leader] o líder do placar
    [last] o último do placar
    [holders] todos que têm…
    [lackers] todos que não têm…
    [smallest] a menor mão (contando você e os empates)
    [largest] a maior mão (contando você e os empates)
    [first_holder] o primeiro que tem…
    [first_lacker] o primeiro que não tem…
}
choice-who = Quem: { choice-players }
choice-if-who = Verificar: { choice-players }
choice-choice-who = Quem decide: { choice-players }
choice-other = Com: { choice-players }
choice-giver = Quem dá: { choice-players }
choice-receiver = Quem rouba: { choice-players }
choice-kinds = { $value ->
   *[any] qualquer carta
    [red] cartas vermelhas
    [yellow] cartas amarelas
    [green] cartas verdes
    [blue] cartas azuis
    [named_colour] a cor que você escolher
    [named_number] o número que você escolher
    [numbers] cartas numéricas
    [actions] cartas de ação
    [draws] cartas de compra
    [wilds] coringas
    [some_numbers] estes números…
}
choice-cards = Quais: { choice-kinds }
choice-draw-cards = Até sair: { choice-kinds }
choice-holding = Procurar: { choice-kinds }
choice-amount = { $value ->
    [named_colour] A cor que você escolher
    [largest_hand] Até igualar a maior mão
    [smallest_hand] Até igualar a menor mão
    [half] Metade da mão
    [wilds] Todos os coringas
    [all] Todas
    [all_but_one] Todas menos uma
    [same] Quantas foram movidas ou contadas
    [die] O que der no dado
    [turned_card] O número de uma carta virada
    [until] Até sair certa carta…
    [1] 1 carta
   *[other] { $value } cartas
}
choice-draw-amount = { $value ->
    [named_colour] Até sair a cor escolhida
    [all] Quantas já tiver na mão
   *[other] { choice-amount }
}
choice-extra_draws-amount = { $value ->
    [1] 1 carta a mais
   *[other] { $value } cartas a mais
}
choice-picker = Quem escolhe: { $value ->
   *[owner] o dono das cartas
    [receiver] quem recebe, vendo a mão
    [me] você, vendo a mão
    [chance] a sorte
}
choice-turns = { $value ->
    [1] Perde 1 turno
   *[other] Perde { $value } turnos
}
choice-direction = { $value ->
   *[left] Para a esquerda
    [right] Para a direita
}
choice-part = { $value ->
    [whole] A mão inteira
    [half] Metade da mão
    [1] 1 carta
   *[other] { $value } cartas
}
choice-sizes = { $value ->
   *[even] Distribuir por igual
    [same] Manter o tamanho das mãos
}
choice-to = { $value ->
   *[me] Mostrar para você
    [table] Mostrar para a mesa
}
choice-what = Nada de { $value ->
   *[red] cartas vermelhas
    [yellow] cartas amarelas
    [green] cartas verdes
    [blue] cartas azuis
    [actions] cartas de ação
    [wilds] coringas
    [jokers] Jokers Especiais
    [named_colour] cartas da cor escolhida
}
choice-forfeit = { $value ->
    [0] Sem multa
    [1] Multa: 1 carta
   *[other] Multa: { $value } cartas
}
choice-depth = { $value ->
    [1] A última carta jogada
   *[other] Uma das últimas { $value } cartas jogadas
}
choice-factor = Pontos × { $value }
choice-colour = Cor: { $value ->
   *[named_colour] a que você escolher
    [red] vermelho
    [yellow] amarelo
    [green] verde
    [blue] azul
}
choice-lasts = { $value ->
    [usual] No próximo turno, ou por uma volta se for para todos
    [lap] Por uma volta
    [my_turn] Até a sua próxima vez
    [wild] Até o próximo coringa
    [colour] Até a cor mudar
    [round] Pelo resto da rodada
    [use] Uma vez só
    [1] Por 1 turno do jogador
   *[other] Por { $value } turnos do jogador
}
choice-due = { $value ->
    [1] No próximo turno do jogador
   *[other] Daqui a { $value } turnos do jogador
}
choice-test = { $value ->
   *[holds] Se tiver…
    [lacks] Se não tiver…
    [at_most] Se a mão tiver no máximo…
    [at_least] Se a mão tiver pelo menos…
    [players_at_most] Se houver no máximo … jogadores
    [players_at_least] Se houver pelo menos … jogadores
}
choice-size = Quantidade: { $value }
choice-does = { $value ->
   *[cancel] Cancelar a compra
    [return] Devolver a compra
    [pass] Passar a compra adiante
    [send] Mandar a compra para quem você escolher
}
choice-adds = { $value ->
    [0] Não somar nada
    [double] Dobrar
    [1] Somar 1 carta
   *[other] Somar { $value } cartas
}
