## The hand

hand-totals = Pontos: { $totals }
held-joker = Sua carta { $joker }
bluff-warning = ⚠️ **Isto é um blefe:** você tem { $colour } na mão. Se desafiarem, quem compra as cartas é você.
backfire-warning = ⚠️ **Com dois jogadores esta carta se volta contra você:** o +{ $count } é seu.

## What was done to the reader

news-gained = Você recebeu: { $cards }
news-lost = Você perdeu: { $cards }
news-hand-from = Você ficou com a mão de { $name }.
news-drew-fit = Você comprou **{ $card }**, que servia.
news-drew-misfit = Você comprou **{ $card }**, que não servia.
news-drawn-for-you = Comprado para você: { $cards }
news-drew-several = Você comprou até uma carta servir: { $cards }
news-drew-several-misfits = Você comprou { $cards }, e nenhuma servia.
left-out-news = Mais { $count ->
    [1] 1 lance
   *[other] { $count } lances
} com você: toque em Detalhes.

## The score sheet and the chart

sheet-final = Placar final
sheet-key = Os pontos de cada rodada. R1 é a rodada 1, e a estrela marca quem venceu.
sheet-round = R{ $number }
sheet-player = Jogador
sheet-left-out = { $count ->
    [1] A primeira rodada não coube.
   *[other] As primeiras { $count } rodadas não couberam.
}
chart-axes = Total de pontos, rodada a rodada
chart-line = Linha { $number }: { $name }

## More

label-more = Mais
label-page-rules = Regras
label-page-cards = Cartas
label-page-moves = Jogadas
label-page-scores = Placar
label-page-settings = Ajustes
label-more-leave = Sair da partida
label-more-stay = Ficar
more-moves-title = Últimas jogadas
more-no-moves = Ainda não há jogadas para mostrar.
more-as-of = Como estava { $when }.
more-ask-leave =
    ### Sair desta partida?
    { $place } · { $progress } · { $names }
    Você entrega suas cartas e fica atrás de quem continuar. Se sobrarem poucos jogadores, a partida termina.
