lobby-big = Mesa grande funciona melhor com rodada única e turnos curtos. O anfitrião pode mudar as duas coisas.
label-wait-for-seat = Esperar vaga
refused-queue-full = Os { $most } lugares estão ocupados, e a fila de espera está cheia.
refused-too-many-computers = Uma mesa aceita no máximo { $most } robôs.
you-wait-for-seat = Não há lugar livre. Você entra quando houver um na hora de dar as cartas. Se a partida acabar antes, toque em **Revanche**.
you-got-a-seat = Abriu uma vaga, e ela é sua.
waiting-for-seats = Esperando vaga: { $count }
far-hand = Acompanhe o jogo na mesa. Ele aparece aqui perto da sua vez.
far-hand-resting = Atualiza na sua vez ou ao tocar em **Mais**.
turns-away = { $count ->
    [1] Depois é você
    [2] Faltam { $count } turnos
   *[other] Faltam uns { $count } turnos
}
