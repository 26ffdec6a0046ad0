### House rules and styles.

rule-line = { $label }: { $hint }
rule-stacking-label = { $value ->
    [off] Sem acumular
   *[same] Acumular
    [upward] Acumular para cima
    [mixed] Acumular misturando
}
rule-stacking-hint = { $value ->
    [off] Não vale responder a uma carta de compra com outra
   *[same] Responda +2 com +2, ou +4 com +4, e passe o total adiante
    [upward] Responda +2 com +2 ou +4, ou +4 com +4, e passe o total adiante
    [mixed] Passe o total com a mesma carta de compra, um +4 sobre +2, ou um +2 da cor escolhida sobre +4
}
rule-seven-zero-label = Sete e zero
rule-seven-zero-hint = O 7 troca sua mão com a de quem você quiser, e o 0 passa todas as mãos adiante
rule-jump-in-label = Corte
rule-jump-in-hint = Jogue uma carta idêntica à do topo, mesmo fora da sua vez
rule-draw-until-playable-label = Comprar até servir
rule-draw-until-playable-hint = Compre até vir uma carta que você possa jogar
rule-forced-play-label = Se pode, tem que jogar
rule-forced-play-hint = Não vale comprar nem passar com carta que sirva. Blefar e acumular nunca são obrigatórios
rule-no-bluff-label = +4 só se não tiver a cor
rule-no-bluff-hint = Não vale jogar Coringa +4 tendo a cor atual, então não há desafio
rule-uno-call-label = Sem gritar UNO
rule-uno-call-hint = Ninguém grita UNO, e ninguém é flagrado
rule-scoring-label = { $value ->
    [winner] Quem vence pontua
   *[lowest] Menos pontos vence
    [knockout] Eliminação por pontos
}
rule-scoring-hint = { $value ->
    [winner] Quem vence a rodada marca os pontos das outras mãos
   *[lowest] Você marca os pontos que sobram na sua própria mão
    [knockout] Você marca os pontos que sobram na sua mão. Chegou à meta, está fora; vence quem sobrar
}
rule-partners-label = Duplas
rule-partners-hint = Quatro jogadores em duas duplas, com os parceiros frente a frente
rule-hand-size-label = Mãos de { $value }
rule-hand-size-hint = Cada um recebe { $value } cartas
rule-reverse-returns-label = Inverter devolve a compra
rule-reverse-returns-hint = Um Inverter que sirva responde a uma carta de compra e devolve o total
rule-skip-passes-label = Bloqueio repassa a compra
rule-skip-passes-hint = Um Bloqueio que sirva responde a uma carta de compra e passa o total para o próximo
rule-penalty-keeps-turn-label = Jogar após a punição
rule-penalty-keeps-turn-hint = Quem leva uma carta de compra não perde a vez
rule-seven-swaps-label = Só o 7 troca as mãos
rule-seven-swaps-hint = O 7 troca sua mão com a de quem você quiser. O 0 não faz nada
rule-zero-rotates-label = Só o 0 passa as mãos
rule-zero-rotates-hint = O 0 passa todas as mãos adiante, no sentido do jogo. O 7 não faz nada
rule-runs-label = Combo do mesmo número
rule-runs-hint = Depois de jogar um número, você pode jogar outras cartas com o mesmo número
rule-open-on-number-label = Abrir com número
rule-open-on-number-hint = A primeira carta da rodada é sempre um número
rule-draw-ends-turn-label = Comprou, passou
rule-draw-ends-turn-hint = Você não pode jogar a carta que acabou de comprar
rule-free-draw-four-label = +4 a qualquer hora
rule-free-draw-four-hint = O Coringa +4 vale com qualquer mão, e não há desafio
rule-catch-draws-label = Flagra custa { $value }
rule-catch-draws-hint = Quem é flagrado sem gritar UNO compra { $value }
rule-finish-label = { $value ->
    [any] Bater com qualquer carta
    [no_wild] Proibido bater com coringa
   *[number] Bater só com número
}
rule-finish-hint = { $value ->
    [any] Qualquer carta pode ser a sua última
    [no_wild] Sua última carta não pode ser um coringa
   *[number] Sua última carta tem que ser um número
}
rule-play-on-label = Disputar as posições
rule-play-on-hint = Depois que alguém bate, os outros continuam até sobrar um
rule-mercy-label = { $value ->
    [0] Mão sem limite
   *[other] Fora com { $value } cartas
}
rule-mercy-hint = { $value ->
    [0] A mão pode ter qualquer tamanho
   *[other] Com { $value } cartas, você está fora da rodada
}
rule-draw-four-label = +4 pode ser desafiado
rule-draw-four-hint = Você pode blefar com o Coringa +4, e o próximo jogador pode desafiar
rule-sevens-label = 7 e 0 comuns
rule-sevens-hint = O 7 e o 0 são números como os outros
rule-deck-label = { $value ->
   *[classic] Baralho Clássico
    [no_mercy] Baralho No Mercy
    [flip] Baralho Flip
}
rule-deck-hint = { $value ->
   *[classic] As cartas de sempre, com Coringa, Coringa +4 e Embaralhar Mãos
    [no_mercy] 168 cartas, com +6, +10, Descartar Tudo, Bloqueio Geral e Roleta de Cores
    [flip] 112 cartas de duas faces, com Flip, +5, Bloqueio Geral e Coringa Compra Cor
}
rule-stacking-no_mercy-label = Acumular com igual ou maior
rule-stacking-no_mercy-hint = Responda a uma carta de compra com outra de valor igual ou maior, de qualquer cor
rule-deck-brings = Este baralho traz: { $rules }
rule-turned-off = ⚠️ A regra **{ $off }** foi desativada, porque não combina com **{ $on }**.
rule-target = { $value ->
    [0] Rodada única
   *[other] Até { NUMBER($value, useGrouping: 0) } pontos
}
timer-off = Sem limite de tempo por turno
timer-seconds = { $count } segundos por turno
timer-minutes = { $count ->
    [1] 1 minuto por turno
   *[other] { $count } minutos por turno
}
timer-hours = { $count ->
    [1] 1 hora por turno
   *[other] { $count } horas por turno
}

## Styles, which are named sets of rules

style-official = Oficial
style-official-means = O baralho clássico como manda o manual, sem regras da casa
style-family = Família
style-family-means = Acumule +2 com +2 e +4 com +4. O +4 vale sempre, e a rodada abre com número
style-party = Festa
style-party-means = Acumule cartas de compra, corte fora da vez e troque de mão no 7 e no 0
style-chaos = Caos
style-chaos-means = Tudo da Festa, além de combos, comprar até servir e fugir de compras com Bloqueio ou Inverter
style-no_mercy = No Mercy
style-no_mercy-means = Um baralho mais cruel, com +6 e +10. Com 25 cartas, você está fora da rodada
style-custom = Personalizado
style-menu = Partir de um estilo…
