table-lapsed = Esta mensagem parou de ser atualizada. Um toque mostra a mesa como ela está agora.
label-show-table = Mostrar a mesa
waiting-for-hand = ⏸️ A partida espera por { $name }: é só tocar em **{ label-my-hand }** na mesa.
label-play-on = Seguir sem esperar
refused-play-on-early = Ainda há tempo. Um robô pode assumir as cartas { $when }.
refused-private-only = Aqui o Discord mostra minhas respostas só para você, então ninguém poderia entrar em uma mesa. É preciso ter as permissões Enviar mensagens e Usar aplicativos externos, ou um servidor que tenha me adicionado. Você ainda pode treinar.
refused-automod = O AutoMod deste servidor bloqueou essa mensagem. A causa pode ser um nome ou o texto de um Joker.
