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
refused-channels-gone = Neste servidor, as mesas ficam em canais que foram excluídos. Quem tem Gerenciar servidor pode escolher outros em `/uno servidor`.
server-channels-any = **Mesas** podem ser abertas em qualquer canal.
server-channels-chosen = **Mesas** só podem ser abertas nestes canais e nos tópicos deles.
server-channels-gone = **Mesas** não podem ser abertas: os canais escolhidos para elas foram excluídos.
server-channels-menu = Limitar as mesas a canais…
label-server-anywhere = Qualquer canal
