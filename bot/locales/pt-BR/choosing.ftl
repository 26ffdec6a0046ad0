command-start-deck = Com quais cartas jogar
command-start-deck-name = baralho
label-deck-classic = Clássico
label-deck-no_mercy = No Mercy

label-section-playing = Jogadas
label-section-answering = Punições
label-section-drawing = Compras
label-section-ending = Final
label-section-match = Baralho e tempo

table-rules-title = As regras desta mesa
table-rules-deck = As regras do próprio baralho
table-rules-come-first = Se as regras desta mesa disserem outra coisa, valem as da mesa.
label-close = Fechar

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
