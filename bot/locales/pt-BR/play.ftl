### Opening, pausing, shelving and leaving a table, and the commands for these.

## Commands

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
command-start-deck = Com quais cartas jogar
command-start-deck-name = baralho
label-deck-classic = Clássico
label-deck-no_mercy = No Mercy
command-start-invite = Quem convidar: marque cada pessoa com @
command-start-invite-name = convidar

## Replies

paused-match-here = Há uma partida pausada neste canal. Os jogadores podem retomá-la, ou você pode guardá-la: ela fica salva até expirar, e `/uno retomar` a traz de volta.
done-shelved = Partida guardada. Use `/uno retomar` para continuar.
done-paused = Partida pausada. Ela fica salva por 30 dias.
done-resumed = A partida continua.
done-stopped = Mesa encerrada.
done-kicked = Essa pessoa está fora da mesa.
done-rematch = Você tem lugar na revanche em { $channel }.

## The rules in force, read during play

table-rules-title = As regras desta mesa
table-rules-deck = As regras do próprio baralho
table-rules-come-first = Se as regras desta mesa disserem outra coisa, valem as da mesa.
label-close = Fechar

## Limits and access

refused-too-many-seats = Você está em { $most } mesas abertas, que é o limite. Partidas guardadas contam. Libere uma com `/uno sair` ou `/uno encerrar` no canal dela. As que estão paradas há mais tempo ficam em { $channels }.
refused-too-many-tables = Este servidor tem { $most } mesas abertas, que é o limite. Partidas guardadas contam. Um anfitrião ou moderador pode liberar uma com `/uno encerrar` no canal dela.
refused-no-access = Você não pode usar { $channel } no momento, então nada mudou lá.
refused-access-unknown = O Discord não informou se você pode usar { $channel }, então nada mudou. Tente de novo daqui a pouco.
refused-channel-gone = O bot não encontra o canal dessa mesa. Abra uma mesa em outro com `/uno iniciar`.
refused-bot-not-in-thread = O bot não está no tópico privado { $channel }, então não pode manter uma mesa lá. Mencione { $bot } no tópico para adicioná-lo e tente de novo.
refused-cannot-post-there = Antes, o bot precisa destas permissões em { $channel }: { $missing }.
refused-lobbies-too-fast = Você abriu { $most } mesas na última hora, que é o limite. Ainda dá para entrar em uma.

## Rematches

refused-another-match = Há outra partida rolando em { $channel }. Toque em Entrar na mesa dela, ou em Revanche quando ela terminar.
refused-another-match-yours = Há outra partida rolando em { $channel }, e você está nela.
done-joined-lobby = Há outra sala aberta em { $channel }, e você tem lugar nela.
done-rematch-changed = Você tem lugar em { $channel }, mas as regras mudaram. Leia lá e toque em { label-approve }.

## Shelved matches

shelved-match = { $progress } · { $names } · pausada { $when }
shelved-scores = **A partida guardada:** { $match }
shelved-ask-stop =
    ### Encerrar esta partida guardada?
    { $match }
    Ela termina como está. Não dá para desfazer.
shelved-ask-leave =
    ### Sair desta partida guardada?
    { $match }
    Você entrega suas cartas, e a partida termina se sobrarem poucos jogadores. Não dá para desfazer.
shelved-which-stop = Qual partida guardada você quer encerrar?
shelved-which-leave = De qual partida guardada você quer sair?
shelved-which-scores = De qual partida guardada você quer ver o placar?
shelved-which-resume = Qual partida você quer retomar?
shelved-more = Mais antigas, que aparecem quando houver espaço: { $count }
shelved-kept = Cancelado: isso não mudou a partida.
label-shelved-stop = Encerrar a partida
label-shelved-leave = Sair da partida
label-shelved-choose = Escolha uma partida

## Pings

refused-bad-invite = Para convidar, marque de 1 a { $most } pessoas com @. Não dá para convidar cargos. Nenhuma sala foi aberta.
invite-if-anew = Se você abrir outra partida, o convite vai para { $mentions }.
not-invited = O convite não foi enviado para { $mentions }. O bot só marca quem vê este canal, aceita convites e não recebeu vários há pouco, e até { $most } por hora para você. Quem está aqui ainda pode tocar em Entrar.
ping-invite = { $mentions } { $name } convidou você para jogar Uno aqui.
ping-joined = { $mentions } { $name } entrou na sua sala de Uno.
ping-rematch = { $mentions } { $name } pediu revanche no Uno.
label-ping-off = Não me marcar para isso
done-ping-off = { $kind ->
    [invite] O bot não vai marcar você em convites.
    [joined] O bot não vai marcar você quando alguém entrar na sua sala.
   *[rematch] O bot não vai marcar você em revanches.
} Para reativar, use `/uno ajustes`.

## A table in a thread

label-thread-table = Nova mesa em um tópico
thread-name = Uno com { $name }
done-thread-table = Você tem lugar na mesa em { $channel }.
invite-if-thread = Se você abrir a mesa em um tópico, o convite vai para { $mentions }.
permission-create_public_threads = Criar tópicos públicos
refused-no-threads = Para abrir sozinho uma mesa em um tópico, o bot precisa de: { $missing }. Quem gerencia o servidor pode liberar isso em Configurações do servidor > Cargos, ou nas permissões deste canal.
refused-threads-too-fast = Você pediu { $most } tópicos para mesas na última hora, que é o limite. `/uno iniciar` funciona em qualquer tópico sem mesa.
refused-threads-used-up = Este servidor já tem o máximo de tópicos ativos que o Discord permite. `/uno iniciar` funciona em qualquer tópico sem mesa.
refused-thread-not-made = O Discord não confirmou o tópico, então nenhuma mesa foi aberta. Tente de novo ou use `/uno iniciar` em um tópico sem mesa.

## Chosen channels

refused-other-channels = Neste servidor, as mesas ficam em { $channels }, incluindo os tópicos. `/uno treino` funciona em qualquer lugar.
refused-channels-gone = Neste servidor, as mesas ficam em canais que foram excluídos. Quem tem Gerenciar servidor pode escolher outros em `/uno-admin servidor`.
