command-uno = Jogar Uno
command-start = Abrir uma mesa neste canal
command-start-name = iniciar
command-start-target = Pontos para vencer: de 50 a 1000, ou 0 para uma rodada só
command-start-target-name = meta
command-start-computers = Quantos robôs entram na mesa
command-start-computers-name = robôs
command-start-preset = Um conjunto salvo de regras da casa e Jokers Especiais
command-start-preset-name = modelo
command-hand = Mostrar sua mão aqui, só para você
command-hand-name = mão
command-table = Trazer a mesa para o fim do canal
command-table-name = mesa
command-scores = Ver o placar da partida, rodada a rodada
command-scores-name = placar
command-leave = Sair da mesa
command-leave-name = sair
command-kick = Tirar um jogador da mesa (anfitrião ou moderador)
command-kick-name = expulsar
command-kick-player = Quem vai sair
command-kick-player-name = jogador
command-pause = Pausar a partida por até 30 dias (anfitrião ou moderador)
command-pause-name = pausar
command-pause-shelve = Também liberar o canal para outra mesa
command-pause-shelve-name = guardar
command-resume = Continuar uma partida pausada
command-resume-name = retomar
command-stop = Encerrar a partida como está (anfitrião ou moderador)
command-stop-name = encerrar
command-leaderboard = Ver o ranking deste servidor
command-leaderboard-name = ranking
command-leaderboard-by = Critério do ranking
command-leaderboard-by-name = por
command-leaderboard-period = Quais partidas contam
command-leaderboard-period-name = período
command-stats = Ver o retrospecto de um jogador neste servidor
command-stats-name = estatísticas
command-stats-player = De quem, se não for o seu
command-stats-player-name = jogador
command-help = Como jogar
command-help-name = ajuda
command-settings = Escolher onde receber sua mão, seus lembretes e seu idioma
command-settings-name = ajustes
command-forget = Apagar tudo o que o bot guardou sobre você
command-forget-name = esquecer

## Replies

paused-match-here = Há uma partida pausada neste canal. Os jogadores podem retomá-la, ou você pode guardá-la: ela fica salva até expirar, e `/uno retomar` a traz de volta.
done-shelved = Partida guardada. Use `/uno retomar` para continuar.
done-paused = Partida pausada. Ela fica salva por 30 dias.
done-resumed = A partida continua.
done-stopped = Mesa encerrada.
done-kicked = Essa pessoa está fora da mesa.
done-rematch = Você tem lugar na revanche em { $channel }.

## Standings

board-title = 🏆 Ranking
board-page = Página { $number } de { $pages }
board-empty = Nenhuma partida contou ainda.
board-unranked = { $name } ainda não está no ranking.
board-figure-rating = { NUMBER($count, useGrouping: 0) }
board-figure-wins = { $count ->
    [1] 1 vitória
   *[other] { $count } vitórias
}
board-figure-points = { $count } { $count ->
    [1] pt
   *[other] pts
}
board-played = { $count ->
    [1] 1 partida
   *[other] { $count } partidas
}
label-by-rating = Rating
label-by-wins = Vitórias
label-by-points = Pontos
label-period-all = Geral
label-period-month = Este mês
label-period-week = Esta semana
label-previous = Anterior
label-next = Próxima
stats-none = { $name } ainda não tem retrospecto aqui. Ele começa com uma partida ranqueada, jogada até o fim contra outra pessoa.
stats-rating = Rating: **{ NUMBER($rating, useGrouping: 0) }**
stats-matches = Partidas vencidas: **{ $wins }** de { $matches }
stats-rounds = Rodadas vencidas: **{ $rounds_won }** de { $rounds }
stats-points = Pontos: **{ $points }** (melhor rodada: { $best_round })
stats-streak = Vitórias seguidas: **{ $streak }** (recorde: { $best_streak })
stats-bluffs = Blefes: **{ $bluffs }**
stats-challenges = Desafios vencidos: **{ $challenges_won }** de { $challenges }
stats-catches = Flagras: **{ $catches }**

## Settings

settings-title = Seus ajustes
setting-hand = **Onde receber sua mão**
setting-hand-dm = Por DM
setting-hand-channel = No canal, só para mim
setting-reminders = **Quando avisar que é sua vez**
setting-reminders-at_once = Na hora
setting-reminders-usual = Após alguns segundos
setting-reminders-never = Nunca
setting-language = **Seu idioma**
setting-language-discord = O mesmo do meu Discord
forget-question =
    ### Apagar seus dados?
    Em todos os servidores, você sai das mesas em que está, e o bot apaga seus resultados, ratings, retrospecto contra robôs, ajustes e modelos pessoais. Os Jokers Especiais que você criou ficam, sem o seu nome. Uma mesa que expulsou você guarda seu ID até terminar. Não dá para desfazer.
label-forget = Apagar meus dados
done-forgotten = Seus dados foram apagados.
done-not-forgotten = Nada foi apagado.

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
    2. Sua mão chega por DM. Na mesa, **Minha mão** mostra suas cartas no canal, só para você.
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
    - **Resultados:** `/uno ranking`, `/uno estatísticas`, `/uno histórico`
    - **Seus ajustes e dados:** `/uno ajustes`, `/uno esquecer`
    - **Para organizadores e moderadores:** `/uno evento`, `/uno temporada`, `/uno mod`, `/uno servidor`
    -# Digite `/uno`, e o Discord mostra o que cada um faz.
