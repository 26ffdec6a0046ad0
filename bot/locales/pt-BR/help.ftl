### /uno help.

## Commands

command-help = Como jogar
command-help-name = ajuda

## Help

label-help-playing = Como jogar
label-help-cards = Cartas
label-help-commands = Comandos
help-first =
    ## Jogue Uno
    - `/uno iniciar` abre uma mesa em um canal. Os amigos tocam em **Entrar**, e você em **Começar**.
    - `/uno treino` abre uma rodada particular contra um robô, com dicas.
    - `/uno mão` mostra suas cartas, se você as perder de vista.
    - `/uno sair` libera o seu lugar.
    -# A partida é jogada com botões. Veja abaixo as regras, as cartas e mais comandos.
help-playing =
    ## Como jogar
    1. `/uno iniciar` abre uma mesa. Os amigos tocam em **Entrar**, e o anfitrião em **Começar**.
    2. Só você vê sua mão. Para abri-la, toque em **Minha mão**, na mesa.
    3. Na sua vez, toque em uma carta com a cor, o número ou o símbolo da carta do topo, ou em um coringa. Se não tiver, toque em **Comprar**.
    4. Toque em **UNO!** antes de jogar a penúltima carta, ou logo depois. Se esquecer, qualquer um pode tocar em **Flagrar**, e você compra 2.
    5. Quem bate, jogando todas as cartas, vence a rodada e marca os pontos das outras mãos. Vence a partida quem chegar primeiro a 500 pontos, a menos que a mesa escolha outra duração.
    -# Se o seu tempo acabar duas vezes seguidas, um robô joga por você até você tocar de novo.
help-cards =
    ## As cartas
    Entre parênteses, quanto a carta vale no fim da rodada.
    - **Números** valem o próprio número.
    - **Bloqueio** (20): o próximo jogador perde a vez.
    - **Inverter** (20): o jogo muda de sentido.
    - **+2** (20): o próximo jogador compra 2 e perde a vez.
    - **Coringa** (50): vale sobre qualquer carta, e você escolhe a cor.
    - **Coringa +4** (50): o próximo jogador compra 4 e perde a vez. É blefe se você tiver carta da cor atual. Se ele **Desafiar** e for blefe, você compra as 4; se não for, ele compra 6.
    - **Embaralhar Mãos** (40): um coringa que junta todas as mãos e as distribui de novo.
    - **Jokers Especiais** (40): coringas com uma regra própria, que o bot aplica. Você pode criar os seus.
help-commands =
    ## Comandos
    - **Para jogar:** `/uno iniciar`, `/uno treino`, `/uno mão`, `/uno sair`
    - **Durante a partida:** `/uno mesa`, `/uno placar`, `/uno retomar`
    - **Para o anfitrião:** `/uno pausar`, `/uno encerrar`, `/uno expulsar`
    - **Regras da casa e Jokers Especiais:** `/uno regras`, `/uno joker`
    - **Resultados:** `/uno ranking`, `/uno estatísticas`, `/uno histórico`, `/uno evento`
    - **Seus ajustes e dados:** `/uno ajustes`, `/uno esquecer`
    - **Para organizadores e moderadores, em servidores com o bot:** `/uno-event`, `/uno-mod`, `/uno-admin`
    -# Digite `/uno`, e o Discord mostra o que cada um faz.
label-help-no_mercy = No Mercy
help-no_mercy =
    ## As cartas do No Mercy
    Números, **Bloqueio**, **Inverter** e **+2** são como no Clássico, mas o **7** troca sua mão com a de quem você quiser, e o **0** passa todas as mãos adiante.
    - **+4** (20): uma carta com cor. O próximo jogador compra 4 e perde a vez.
    - **Descartar Tudo** (20): suas outras cartas da mesma cor vão junto.
    - **Bloqueio Geral** (20): você joga de novo.
    - **Coringa Inverter +4** (50): o jogo muda de sentido, e o +4 vai para o próximo jogador. Com dois jogadores, vai para você.
    - **Coringa +6** e **Coringa +10** (50): o próximo jogador compra essa quantidade e perde a vez.
    - **Roleta de Cores** (50): o próximo jogador escolhe uma cor, compra cartas abertas até ela sair e perde a vez.

    Responda a uma carta de compra com outra de valor igual ou maior. Não há desafio. Se puder jogar, tem que jogar; se não, compre até poder. Com 25 cartas você está fora da rodada, a menos que a mesa tenha outro limite.

## Help at a table

help-here-title = Como jogar nesta mesa
help-here-hand = Depois de entrar, sua mão chega por DM ou no canal quando a partida começa, conforme `/uno ajustes`. Na mesa, **Minha mão** mostra suas cartas aqui.
help-here-practice = Isto é um treino: ninguém mais vê, e **Dica** sugere uma jogada. Pare quando quiser: `/uno treino` traz a rodada de volta por até 30 dias.
help-here-turn = Na sua vez, toque em uma carta com a cor, o número ou o símbolo da carta do topo, ou em um coringa. Se não tiver, toque em **Comprar**.
help-here-call = Toque em **UNO!** antes de jogar a penúltima carta, ou logo depois. Se flagrarem você sem gritar, você compra { $count }.
help-here-goal-round = É uma rodada só. Vence quem jogar todas as cartas primeiro.
help-here-goal-last = Esta rodada é a última, seja qual for o placar. Depois vence o { $best ->
    [lowest] menor
   *[other] maior
} total.
help-here-goal-target = Quem vence a rodada marca os pontos das outras mãos. Ganha quem chegar primeiro a { NUMBER($target, useGrouping: 0) }.
help-here-goal-lowest = As cartas que sobram na sua mão contam contra você. Quando alguém chega a { NUMBER($target, useGrouping: 0) }, vence o menor total.
help-here-goal-knockout = As cartas que sobram na sua mão contam contra você. Com { NUMBER($target, useGrouping: 0) } você está fora, e vence quem sobrar.
help-here-match-clock = Depois de { $count } min, a rodada em jogo é a última.
help-here-round-clock = A rodada termina se chegar a { $count } min.
help-here-rules = Regras da casa, que valem mais que as de cima
help-here-timer = { $timer }. Se o seu tempo acabar duas vezes seguidas, um robô joga por você até você tocar de novo.
help-contact = Para relatar um problema: { $contact }
