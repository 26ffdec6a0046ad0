### Tournament nights, which players call events.

## Commands

command-event = Ver a noite de torneio deste canal
command-event-name = evento
command-uno-event = Noites de torneio
command-event-create = Abrir as inscrições para uma noite de torneio
command-event-create-name = criar
command-event-create-time = Como 20:30 ou 20h30
command-event-create-time-name = hora
command-event-create-date = Como sexta ou 31 de janeiro; padrão: as próximas 24 horas
command-event-create-date-name = data
command-event-create-zone = O fuso horário do servidor; fica salvo
command-event-create-zone-name = fuso
command-event-create-weekly = Repetir toda semana
command-event-create-weekly-name = semanal
command-event-create-title = O nome do evento
command-event-create-title-name = título
command-event-create-games = Jogos antes da final; padrão: 3
command-event-create-games-name = jogos
command-event-create-minutes = Minutos por jogo; padrão: 8
command-event-create-minutes-name = minutos
command-event-create-preset = Regras salvas para usar
command-event-create-preset-name = modelo
command-event-move = Mudar o início
command-event-move-name = remarcar
command-event-move-time = Novo horário
command-event-move-time-name = hora
command-event-move-date = Novo dia
command-event-move-date-name = data
command-event-start = Começar mais cedo o evento deste canal
command-event-start-name = iniciar
command-event-remove = Tirar alguém do evento
command-event-remove-name = remover
command-event-remove-player = Quem vai sair
command-event-remove-player-name = jogador
command-event-cancel = Cancelar o evento deste canal
command-event-cancel-name = cancelar

## A night

label-event-sign-up = Participar
label-event-here = Cheguei
label-event-cancel = Cancelar o evento
label-event-cancel-once = Cancelar esta semana
label-event-cancel-all = Cancelar todas as semanas
label-event-remove = Remover
label-event-stop = Encerrar o jogo
event-usual-name = Noite de Uno
event-starts = Início: { $date }, { $when }.
event-weekly = Toda semana às { $time }, no fuso { $zone }.
event-format = **{ $games ->
    [1] Um jogo
   *[other] { $games } jogos
}** de até { $minutes } { $minutes ->
    [1] minuto
   *[other] minutos
    }, em mesas de três a cinco. Com mais de uma mesa, os quatro melhores jogam a final.
event-official = Regras oficiais
event-jokers = Jokers Especiais: { $jokers }
event-points = Cada jogo dá pontos por colocação: de { $most } para o primeiro até { $least } para o último.
event-ties = Desempate: mais vitórias, depois o melhor resultado no último jogo, depois a inscrição mais antiga.
event-final-decides = A final decide as primeiras posições. Os pontos são dos jogos anteriores.
event-signed-up = **{ $count ->
    [1] 1 inscrição
   *[other] { $count } inscrições
}** · de { $least } a { $most } pessoas
event-confirm = **Vai começar.** Toque em **Cheguei** para garantir seu lugar.
event-deal-at = O primeiro jogo começa { $when }, ou assim que todos chegarem.
event-roll-call = **{ $event }** vai começar. Toque em **Cheguei** para garantir seu lugar.
event-call-to-table = **{ $game }**: você joga nesta mesa. Sua mão chega por DM, ou toque em **{ label-my-hand }** abaixo.
event-game = Jogo { $game } de { $games }
event-table = Mesa { $number }
event-final = Final
event-gone = ausente
event-interfered = interferiu, então não pode vencer
event-next-at = O próximo jogo começa { $when }.
event-final-at = A final começa { $when }.
event-standing = { $points ->
        [one] { $points } ponto
       *[other] { $points } pontos
    }, { $rank }º de { $entrants }
event-removals = { $count ->
        [one] { $count } pessoa foi removida
       *[other] { $count } pessoas foram removidas
    }. Ninguém herda vaga na final.
event-blocked = ⚠️ Não foi possível criar o tópico de uma mesa. O bot precisa de Criar tópicos públicos e Enviar mensagens em tópicos aqui, e o servidor precisa de espaço para mais um tópico. Se isso não for resolvido, o evento será cancelado { $when }.
event-champion = O título é de { $champion }!
event-ended-played = Não há campeão. O título se ganha jogando, sem que um jogo interrompido ou uma remoção o decida.
event-ended-cancelled = Este evento foi cancelado.
event-ended-too_few = Cancelado: vieram menos de { $least } pessoas.
event-ended-missed = Cancelado: o bot estava offline na hora de começar.
event-ended-no_threads = Cancelado: não foi possível criar o tópico de uma mesa.
event-again = A próxima semana tem inscrição própria.
event-moved = **{ $event }** mudou de horário.
event-absent = **{ $event }** começou sem você.
event-dropped = Você perdeu a vez ou o lugar na mesa, então está de fora de **{ $event }**.
event-you-sit-out = ⚠️ Você estava ausente no fim, então não pontua neste jogo e fica de fora.
event-way-back = Toque em **{ label-event-here }** para continuar jogando.
event-removed = Tiraram você de **{ $event }**.
event-finalists = **A final** é entre { $names }. Acompanhe por { $channel }. O bot avisa quem vencer.
event-game-cut-short = O jogo terminou antes da hora
event-game-moved = O tópico foi excluído
event-others-playing = Outras mesas ainda estão jogando, então as posições podem mudar.
event-then-next_game = O jogo { $game } vem depois de um breve intervalo. Você receberá uma menção na sua mesa.
event-then-final = Os quatro melhores jogam a final depois de um breve intervalo e serão mencionados.
event-then-new_thread = O jogo continua em um novo tópico, com as mesmas cartas.
event-then-champion = O evento terminou. O campeão é anunciado em { $channel }.
event-then-no_champion = { event-ended-played }
event-then-called_off = O evento foi cancelado.
event-as-of-now = Esta é a situação agora. [Esta mensagem]({ $link }) fica atualizada.
event-cancel-question = Cancelar **{ $event }** de { $date }? Os jogos param, e ninguém fica com o título. Não dá para desfazer.
event-remove-question = **Remover { $player }?** Essa pessoa não poderá voltar a este evento.
event-kick-question = **Tirar { $player } deste jogo?** Essa pessoa não pontua nele.
event-stop-question = **Encerrar este jogo?** Ele é pontuado com as mãos como estão.
event-leave-question = **Sair do evento?** Você perde seu lugar neste jogo e não pontua nele.
event-costs-your-title = Você também participa, então abriria mão da final e do título.
event-bars-you = Se você entrar depois, não poderá vencer este evento.
event-may-cost-the-title = Se isso puder decidir o título, ninguém fica com ele.
event-removed-by-player = { $organiser }, que participa de **{ $event }**, removeu { $player } do evento.
event-cancelled-by-player = { $organiser }, que participava de **{ $event }**, cancelou o evento.
history-event = jogo de evento
done-event-created = Início do evento: { $local }, no fuso { $zone }. Para você: { $date }. O bot cuida do resto. Para começar antes, use `/uno-event iniciar`.
done-event-moved = Novo início do evento: { $local }, no fuso { $zone }. Para você: { $date }. O bot avisa quem se inscreveu.
done-event-roll-call = Os inscritos estão sendo chamados para confirmar. Use este comando de novo para começar com quem já confirmou.
done-event-started = O primeiro jogo está começando.
done-event-removed = Essa pessoa está fora do evento e não pode se inscrever nele de novo.
done-event-cancelled = Evento cancelado.
done-event-signed-up = Inscrição feita para { $date }. Se o bot marcar você no início, toque em **Cheguei** para garantir seu lugar.
done-event-here = Seu lugar está garantido. O bot vai marcar você na sua mesa.
done-event-seated = Sua mesa é { $channel }.
done-event-next-game = Você entra no próximo jogo, e o bot vai marcar você na sua mesa.
done-event-no-more = Presença confirmada. Não há mais jogos para entrar, a não ser uma final entre os quatro melhores.
done-event-game-stopped = O jogo desta mesa foi encerrado e pontuado com as mãos como estavam. O evento continua: para terminá-lo, use `/uno-event cancelar`.
done-event-left = Você saiu do evento.
refused-event-not-organiser = Isso exige a permissão Gerenciar eventos ou Gerenciar servidor.
refused-event-needs-text-channel = Um evento precisa de um canal de texto comum, onde as mesas possam ter tópicos.
refused-event-no-zone = Escolha o fuso horário do servidor na opção `fuso`, como `America/Sao_Paulo`. Ele fica salvo.
refused-event-out-of-range = O início tem que ser no futuro, daqui a no máximo { $most } dias.
refused-event-clocks-change = Os relógios mudam nessa hora, então esse horário se repete ou não existe. Escolha outro.
refused-event-here-already = Este canal já tem um evento. Cancele-o ou use outro canal.
refused-event-too-many = Um servidor pode ter até { $most } eventos ao mesmo tempo.
refused-event-none = Este servidor não tem evento. Crie um com `/uno-event criar`.
refused-event-elsewhere = Este canal não tem evento. Use o comando em { $channels }.
refused-event-over = Esse evento já terminou.
refused-event-under-way = O evento já começou.
refused-event-move-to = Informe um novo horário, um novo dia ou os dois.
refused-event-too-few = São necessárias { $least } pessoas para começar. Até agora: { $count }.
refused-event-full = O evento está lotado: são { $most } vagas.
refused-event-too-late = O último jogo já começou, então não dá mais para entrar.
refused-event-removed = Um organizador tirou você deste evento.
refused-event-not-in = Você não está neste evento.
refused-event-they-are-not-in = Essa pessoa não está neste evento.
refused-event-table = Mesa de evento não tem anfitrião e não pode ser pausada. Um organizador ou moderador pode usar `/uno expulsar` e `/uno encerrar`.
refused-event-rivals-table = Você está jogando neste evento, então não pode expulsar ninguém nem encerrar as outras mesas. Um organizador pode usar `/uno-event remover`.
refused-event-thread = Este tópico pertence a um evento até ele terminar. Abra uma mesa em { $channel }.

## Typed times, dates and time zones

refused-time-unreadable = Isso não é um horário. Escreva como `20:30` ou `20h30`, sem dia nem fuso horário.
refused-time-ambiguous = Pode ser `{ $first }` ou `{ $second }`. Escreva o horário que você quer dizer.
refused-date-unreadable = Isso não é um dia do calendário. Escreva como `{ $example }`, `31 de janeiro` ou `sexta`.
refused-date-ambiguous = Pode ser `{ $first }` ou `{ $second }`, na ordem ano, mês, dia. Escreva a data que você quer dizer.
refused-date-other-weekday = Essa data cai em outro dia da semana.
refused-zone-unknown = Não conheço esse lugar nem esse fuso horário. Digite seu país ou uma cidade grande perto de você.
refused-zone-ambiguous = Pode ser mais de um fuso horário: { $zones }. Digite um deles ou uma cidade grande perto de você.
