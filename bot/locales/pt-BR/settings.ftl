### A person's settings and data, and a server's settings.

## Commands

command-settings = Escolher onde receber sua mão, seus lembretes e seu idioma
command-settings-name = ajustes
command-forget = Apagar tudo o que o bot guardou sobre você
command-forget-name = esquecer
command-admin-server = Idioma do servidor, prendas e quem pode criar Jokers
command-admin-server-name = servidor

## Settings

settings-title = Seus ajustes
setting-hand = **Onde receber sua mão** (em servidores com o bot)
setting-hand-dm = Por DM
setting-hand-channel = No canal, só para mim
setting-reminders = **Quando avisar que é sua vez** (em servidores com o bot)
setting-reminders-at_once = Na hora
setting-reminders-usual = Após alguns segundos
setting-reminders-never = Nunca
setting-language = **Seu idioma**
setting-language-discord = O mesmo do meu Discord
forget-question =
    ### Apagar seus dados?
    Em todos os servidores e grupos, você sai das mesas em que está, e o bot apaga seus resultados, ratings, retrospecto contra robôs, ajustes e modelos pessoais. Os Jokers Especiais que você criou ficam, sem o seu nome. Uma mesa que expulsou você guarda seu ID até terminar. Não dá para desfazer.
label-forget = Apagar meus dados
done-forgotten = Seus dados foram apagados.
done-not-forgotten = Nada foi apagado.
setting-pings = **Quando marcar você no canal**
setting-pings-invite = Convites
setting-pings-joined = Alguém entra na minha sala
setting-pings-rematch = Revanches
setting-pings-none = Nunca
setting-forced_moves = **Quando só houver uma jogada (comprar, por exemplo)**
setting-forced_moves-ask = Esperar meu toque
setting-forced_moves-auto = Jogar por mim, após uma pausa

## A server's settings

server-title = Uno neste servidor
server-language = **Idioma** das salas e mesas. Cada jogador vê a mão no próprio idioma.
server-language-host = O idioma de cada anfitrião
server-creators-anyone = **Criar Jokers** está liberado para todos os membros.
server-creators-role = **Criar Jokers** exige { $role } ou Gerenciar servidor.
server-creators-role-gone = **Criar Jokers** exige Gerenciar servidor, pois o cargo escolhido foi excluído.
server-creators-menu = Limitar a um cargo…
server-dares = { $dares ->
   *[on] **Prendas** e regras escritas são permitidas nos Jokers.
    [off] **Prendas** estão desativadas. Jokers com prenda ou regra escrita só aparecem nas partidas já em andamento.
}
server-footer = Cada mudança é salva na hora. `/uno regras` define as regras da casa padrão.
label-server-anyone = Liberar para todos
label-server-dares = { $dares ->
   *[on] Desativar prendas
    [off] Permitir prendas
}
server-channels-any = **Mesas** podem ser abertas em qualquer canal.
server-channels-chosen = **Mesas** só podem ser abertas nestes canais e nos tópicos deles.
server-channels-gone = **Mesas** não podem ser abertas: os canais escolhidos para elas foram excluídos.
server-channels-menu = Limitar as mesas a canais…
label-server-anywhere = Qualquer canal
server-rated = **Partidas ranqueadas.** A mudança vale para as novas salas.
server-rated-all = Todas são ranqueadas
server-rated-default_rules = Só as partidas com as regras padrão
server-rated-events = Só os eventos
server-zone = **Fuso horário:** { $zone }. Eventos, temporadas, semanas e meses seguem esse fuso.
label-server-zone = Alterar
server-zone-form = Fuso horário
server-zone-field = Cidade, país ou fuso horário

## What backups mean for `/uno forget`. One of the first three is shown, and then the last.

forget-backups-daily = Os backups não são apagados. Os diários do bot guardam seus dados até serem substituídos, normalmente em { $days ->
    [1] 1 dia
   *[other] { $days } dias
}. Qualquer outro backup guarda seus dados enquanto quem administra o bot o mantiver.
forget-backups-old = Os backups não são apagados. O bot parou de fazer os diários, mas os antigos, e quaisquer outros, guardam seus dados enquanto quem administra o bot os mantiver.
forget-backups-none = O bot não faz backups diários. Outros backups não são apagados e guardam seus dados enquanto quem administra o bot os mantiver.
