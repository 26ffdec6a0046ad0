label-joker-try = Testar
try-title = Testando { $joker }
try-turn = Em uma rodada de exemplo
try-answer = Contra uma carta de compra
try-hands = Cartas na mão:
try-waiting = Os robôs estão jogando algumas centenas de rodadas com ele. Os números vão aparecer aqui.
try-rounds = Em { $rounds } rodadas entre robôs
try-wins = { $verdict ->
    [more] Ajuda quem o tem
    [less] Prejudica quem o tem
   *[unclear] Sem vantagem ou desvantagem clara para quem o tem
}: { $joker }% das rodadas vencidas, contra { $blank }% com um coringa comum (margem de { $margin }).
try-turns = { $verdict ->
    [more] As rodadas ficam mais longas
    [less] As rodadas ficam mais curtas
   *[unclear] Sem mudança clara na duração
}: { $joker } turnos, contra { $blank } (margem de { $margin }).
try-method = Quatro robôs de nível Normal jogam { $deals } distribuições com as regras oficiais, uma vez com cada carta em uma das mãos. “Margem” é a margem de erro da diferença, com 95% de confiança. Pontos, prendas e regras escritas não são medidos, e pessoas jogam de outro jeito.
try-failed = Não deu para jogar as rodadas entre robôs. Quem administra o bot encontra o motivo no log.
refused-trial-running = Os robôs ainda estão jogando seu último teste. Teste este quando eles terminarem.
refused-trial-rationed = Você pode pedir rodadas entre robôs { $most } vezes por hora. Tente mais tarde para ver os números.
refused-trial-busy = Os robôs estão ocupados com os Jokers de outras pessoas. Tente mais tarde para ver os números.
refused-trial-too-long = As rodadas entre robôs demoraram demais e foram interrompidas, então não há números.
