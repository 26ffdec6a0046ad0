### Refusals that several features share.

## Moves

refused-round-over = Essa rodada já acabou.
refused-not-in-round = Você entra na próxima rodada.
refused-calls-off = Nesta mesa ninguém precisa gritar UNO.
refused-cannot-call = Grite UNO com uma carta na mão, ou logo antes de jogar a penúltima.
refused-nobody-exposed = Não há ninguém para flagrar.
refused-not-your-turn = Não é sua vez.
refused-not-held = Você não tem mais essa carta.
refused-not-playable = Essa carta não pode ser jogada agora.
refused-must-play = Nesta mesa, quem pode jogar tem que jogar.
refused-not-asked = Não é isso que o jogo está esperando.
refused-stale = Essa tela estava desatualizada, então nada mudou.
refused-too-early = Cedo demais: a pessoa tem dois segundos para gritar. Tente de novo!
refused-already-held = Sua jogada já foi registrada.
refused-beaten-to-it = Alguém jogou antes.
refused-already-dealt = A próxima rodada já começou.
refused-no-next-round = Não há próxima rodada.

## Seats and tables

refused-partners-need-four = O jogo em duplas exige exatamente quatro jogadores.
refused-too-few-players = Precisa de dois para jogar. Espere alguém ou toque em Chamar robô.
refused-not-started = Esta partida ainda não começou.
refused-already-started = Esta partida já começou.
refused-not-seated = Você não está nesta mesa.
refused-already-seated = Você já está nesta mesa.
refused-they-are-not-seated = Essa pessoa não está nesta mesa.
refused-kicked = Tiraram você desta mesa, e você não pode voltar a ela.
refused-no-late-seats = Esta partida não aceita novos jogadores. Entre na próxima!
refused-table-full = A mesa está cheia: são { $most } lugares.
refused-rules-changed = As regras acabaram de mudar. Leia e toque de novo.
refused-awaiting-approval = Nem todos aprovaram as novas regras ainda.
refused-paused = A partida está pausada. Toque em Retomar para continuar.
refused-not-paused = A partida não está pausada.
refused-table-over = Essa mesa fechou. Abra outra com `/uno iniciar`.
refused-no-table = Não há mesa neste canal. Abra uma com `/uno iniciar`.
refused-nothing-to-resume = Você não tem partida pausada neste canal.
refused-channel-busy = Este canal já tem uma mesa. Veja com `/uno mesa`.
refused-channel-taken = Outra mesa está usando { $channel }. Esta partida fica salva e pode ser retomada quando aquela terminar ou for pausada.
refused-shelved = A partida daqui está guardada. Use `/uno retomar` para continuar.
refused-other-rules = Há uma mesa com outras regras aberta em { $channel }. Você pode entrar por lá.
refused-paused-there = Há uma partida pausada em { $channel }. Use `/uno iniciar` lá para retomá-la ou guardá-la.
refused-no-such-preset = Aqui não há modelo chamado { $name }.
refused-bad-target = A meta vai de { $least } a { NUMBER($most, useGrouping: 0) } pontos, ou 0 para uma rodada única.

## Rights and faults

refused-not-host = Quem decide isso é o anfitrião.
refused-not-manager = Isso exige a permissão Gerenciar servidor.
refused-servers-only = Isso só funciona em um servidor ou grupo.
refused-cannot-post = Antes, o bot precisa destas permissões neste canal: { $missing }.
refused-not-saved = Não deu para salvar, então nada mudou. Tente de novo e, se continuar, avise quem administra o bot.
refused-unknown-button = Esse botão não funciona mais.
refused-try-again = Demorou demais. Toque de novo.
refused-too-fast = Rápido demais. Espere um pouco.
unexpected-error = Algo deu errado. Quem administra o bot encontra o erro no log como `{ $reference }`.
permission-view_channel = Ver canal
permission-send_messages = Enviar mensagens
permission-send_messages_in_threads = Enviar mensagens em tópicos
permission-attach_files = Anexar arquivos
