### Tips and hints.

## Tips

tip-challenge = Um Coringa +4 pode ser blefe.
tip-uno = Toque em **UNO!** ao ficar com uma carta.

## Hints

label-hint = Dica
hint = **{ $move }**: { $why }.
hint-bluff = É um blefe, e pode ser desafiado.
hint-none = Você não tem nada a fazer agora.
hint-move-play = Jogue { $card }
hint-move-play-naming = Jogue { $card } e escolha { $colour }
hint-move-colour = Escolha { $colour }
hint-move-draw = Compre
hint-move-pass = Passe
hint-move-accept = Compre as cartas
hint-move-challenge = Desafie
hint-move-swap = Troque com { $name }
hint-move-uno = Grite UNO
hint-move-catch = Flagre
hint-move-choose = Escolha { $name }
hint-move-pick = Escolha { $card }
hint-move-forfeit = Prefira comprar
hint-move-blame = Vote contra { $name }
hint-move-vote = Responda como achar melhor
hint-move-abstain = Responda como achar melhor
hint-move-number = Escolha o { $number }
hint-move-way = Escolha a opção { $number }
hint-move-call_out = Acuse { $name }
hint-why-call-uno = quem fica com uma carta sem gritar pode ser flagrado
hint-why-catch = { $name } está com uma carta e não gritou UNO
hint-why-jump-in = é igual à carta do topo, então dá para cortar
hint-why-nothing-fits = nenhuma carta sua serve
hint-why-only-move = é sua única jogada
hint-why-avoids-bluff = seu Coringa +4 seria um blefe e poderia ser desafiado
hint-why-wins = isso vence a rodada
hint-why-should-win = isso deve vencer a rodada
hint-why-answers = responde à carta de compra, e você não paga agora
hint-why-no-answer = você não tem resposta segura
hint-why-answer-backfires = sua resposta deve sair mais cara
hint-why-likely-bluff = a chance de { $name } estar blefando compensa o risco
hint-why-likely-honest = a chance de { $name } estar blefando não compensa o risco
hint-why-smallest-hand = o melhor é pegar uma mão pequena
hint-why-best-card = é a mais útil destas cartas
hint-why-worst-card = é a menos útil destas cartas
hint-why-works-out-best = pelo que dá para ver, é a melhor saída
hint-why-no-opinion = um robô não tem como julgar isso
hint-why-keeps-wild = deixa sua carta { $kept } para o final
hint-why-spends-wild = é a hora de usar um coringa
hint-why-keeps-action = poupa uma carta de ação para quando precisar
hint-why-hits-next = atrapalha { $name }
hint-why-turns-away = afasta a vez de { $name }, que tem poucas cartas
hint-why-plays-again = a vez volta direto para você
hint-why-runs-out = se ninguém responder, sua mão toda sai em sequência
hint-why-sheds-cards = você se livra de mais cartas
hint-why-clears-finish = você não poderia bater com essa carta
hint-why-joker-helps = agora a regra do Joker favorece você
hint-why-avoids-backfire = a segunda melhor jogada sairia pela culatra
hint-why-good-trade = trocar de mão é vantagem para você
hint-why-keeps-hand = vale mais ficar com sua mão do que trocar
hint-why-sheds-a-card = uma carta a menos é melhor do que segurar
hint-why-own-colour = { $colour } combina com o resto da sua mão
hint-why-tidies-hand = o que sobra é mais fácil de jogar
hint-why-next-lacks = é menos provável que { $name } tenha carta para jogar em cima
hint-why-scarce-colour = resta menos { $colour } para os outros
hint-why-common-colour = { $colour } deve voltar logo
hint-why-sheds-points = você fica com menos pontos na mão
hint-why-close-call = a diferença é pequena, sem um motivo decisivo
