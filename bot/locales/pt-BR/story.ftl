### What a result leaves to retell.

## Awards. Each should fit a line or two on a phone.

award-comeback = 🚀 **Virada** · { $name } tirou { $count } pontos de diferença
award-hit = 💥 **Maior golpe** · +{ $count } de { $name } em { $target }
award-bluff = 🎭 **Melhor blefe** · { $name } emplacou { $count ->
    [1] um
   *[other] { $count }
}
award-recovery = 🧗 **Grande fuga** · { $name } foi de { $count } cartas a 0
award-detective = 🔍 **Detetive** · { $name } descobriu { $count ->
    [1] um blefe
   *[other] { $count } blefes
}
award-catcher = 🦅 **Olho de águia** · { $name } deu { $count ->
    [1] um flagra
   *[other] { $count } flagras
}
award-jumper = ⚡ **Mão rápida** · { $name } cortou { $count ->
    [1] uma vez
   *[other] { $count } vezes
}
award-close = 🤏 **Por pouco** · { $name } ficou por uma carta{ $count ->
    [1] { "" }
   *[other] { " " }{ $count } vezes
}
award-magnet = 🧲 **Ímã de cartas** · { $name } comprou { $count } cartas
award-comeback-you = 🚀 **Virada** · Você tirou { $count } pontos de diferença
award-hit-you = 💥 **Maior golpe** · Você deu +{ $count } em { $target }
award-hit-at-you = 💥 **Maior golpe** · { $name } deu +{ $count } em você
award-bluff-you = 🎭 **Melhor blefe** · Você emplacou { $count ->
    [1] um blefe
   *[other] { $count } blefes
}
award-recovery-you = 🧗 **Grande fuga** · Você foi de { $count } cartas a 0
award-detective-you = 🔍 **Detetive** · Você descobriu { $count ->
    [1] um blefe
   *[other] { $count } blefes
}
award-catcher-you = 🦅 **Olho de águia** · Você pegou alguém { $count ->
    [1] uma vez
   *[other] { $count } vezes
}
award-jumper-you = ⚡ **Mão rápida** · Você cortou { $count ->
    [1] uma vez
   *[other] { $count } vezes
}
award-close-you = 🤏 **Por pouco** · Você ficou por uma carta{ $count ->
    [1] { "" }
   *[other] { " " }{ $count } vezes
}
award-magnet-you = 🧲 **Ímã de cartas** · Você comprou { $count } cartas

## The evening's tally. $wins lists names, each with a number.

tally-tonight = 🌙 Vitórias de hoje: { $wins }
tally-so-far = Vitórias até agora: { $wins }

## Achievements. Each has a title, and says how it is earned.

achievement-new = 🏅 { $name } desbloqueou { $titles }
achievement-new-you = 🏅 Você desbloqueou { $titles }
achievement-others = mais em **{ label-result }**
achievements-count = Conquistas: { $count } de { $most }
label-achievements = Minhas conquistas
achievement-round = Bati!
achievement-round-how = Vença uma rodada
achievement-match = Maratonista
achievement-match-how = Vença uma partida por pontos
achievement-streak = Pede música
achievement-streak-how = Vença 3 rodadas seguidas em uma partida
achievement-haul = Bolada
achievement-haul-how = Vença uma rodada de 200 pontos
achievement-clean = Impecável
achievement-clean-how = Bata sem comprar nenhuma carta
achievement-wild = Carta na manga
achievement-wild-how = Bata com um coringa
achievement-recovery = Mestre da fuga
achievement-recovery-how = Bata depois de ter 15 cartas
achievement-comeback = Nunca desista
achievement-comeback-how = Vença uma partida após ficar 200 pontos atrás
achievement-crowd = Casa cheia
achievement-crowd-how = Vença uma rodada com 6 ou mais jogadores
achievement-hard = Curto-circuito
achievement-hard-how = Vença uma rodada contra um robô difícil
achievement-mercy = Implacável
achievement-mercy-how = Vença uma rodada com o baralho { style-no_mercy }
achievement-hit = Avalanche
achievement-hit-how = Faça alguém comprar 8 cartas de uma vez
achievement-blow = Ai!
achievement-blow-how = Compre 10 cartas de uma vez
achievement-hoard = Coleção completa
achievement-hoard-how = Tenha 20 cartas na mão
achievement-bluff = Cara de pau
achievement-bluff-how = Emplaque um blefe
achievement-detective = Aqui não!
achievement-detective-how = Desafie um blefe e ganhe
achievement-catch = Peguei
achievement-catch-how = Flagre quem esqueceu de gritar UNO
achievement-jump = Eu primeiro
achievement-jump-how = Corte fora da sua vez
achievement-joker = Bobo da corte
achievement-joker-how = Jogue 3 Jokers Especiais em uma partida
achievement-evening = Minha noite
achievement-evening-how = Vença 3 partidas em uma série de revanches

## Results and the leaderboard

label-result = Detalhes
result-others = e mais { $count }
board-new = 🌱 iniciante
