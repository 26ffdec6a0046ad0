### /uno-mod.

## Commands

command-uno-mod = Moderar jogadores e Jokers
command-uno-admin = Configurações, temporadas e resultados deste servidor
command-admin-void = Desfazer o efeito de uma partida no ranking
command-admin-void-name = anular
command-admin-void-match = O número dela em /uno histórico
command-admin-void-match-name = partida
command-admin-reset = Zerar um jogador ou ocultá-lo do ranking
command-admin-reset-name = zerar
command-admin-reset-player = Quem
command-admin-reset-player-name = jogador
command-mod-ban = Banir das mesas e da criação de Jokers
command-mod-ban-name = banir
command-mod-ban-player = Quem
command-mod-ban-player-name = jogador
command-mod-unban = Retirar um banimento
command-mod-unban-name = desbanir
command-mod-unban-player = Quem
command-mod-unban-player-name = jogador
command-mod-blank = Transformar um Joker ofensivo em coringa comum
command-mod-blank-name = limpar
command-mod-blank-joker = Qual Joker
command-mod-blank-joker-name = joker
command-admin-export = Baixar os resultados e o ranking em CSV
command-admin-export-name = exportar
command-admin-export-before = Só as partidas antes deste número
command-admin-export-before-name = antes
command-mod-log = Ver quem fez o quê
command-mod-log-name = registro

## Moderating

refused-sanction-yourself = Você não pode fazer isso com a sua própria conta. Peça a outra pessoa que modere aqui.
refused-sanction-upward = { $player } tem mais permissões que você neste servidor, então você não pode fazer isso.
refused-rank-unknown = O Discord não informou as permissões de { $player }, então nada mudou. Tente de novo em instantes.
refused-exports-too-fast = Você exportou { $most } vezes na última hora, que é o limite. Tente de novo mais tarde.
refused-banned-here = Um moderador baniu você das mesas de Uno e da criação de Jokers neste servidor.
refused-sanctions-full = A lista deste servidor está cheia: cabem { $most } pessoas. Tire alguém dela primeiro.
refused-not-moderator = Isso exige a permissão Gerenciar mensagens no servidor inteiro, por um cargo.
label-void-offer = Anular…
label-void = Anular a partida nº { NUMBER($number, useGrouping: 0) }
void-question = **Anular esta partida?** O ranking de todos fica como se ela não tivesse acontecido. Se foi um jogo de evento, os pontos e o título daquela noite são mantidos. Não dá para desfazer.
void-counting = A partida nº { NUMBER($number, useGrouping: 0) } foi anulada. Recalculando o ranking…
void-done = A partida nº { NUMBER($number, useGrouping: 0) } foi anulada, e o ranking foi recalculado sem ela.
refused-already-void = A partida nº { NUMBER($number, useGrouping: 0) } já foi anulada.
refused-recount-later = A partida foi anulada, mas não deu para salvar o novo ranking. O bot tenta de novo em até uma hora.
reset-question = **Zerar { $player }?** Os resultados e títulos dessa pessoa neste servidor são apagados, inclusive os de temporadas passadas. O rating dos outros não muda. Não dá para desfazer.
reset-or-hide = Ou oculte a pessoa do ranking: ela mantém o retrospecto, mas fica sem posição até você voltar a mostrá-la.
reset-hidden = No momento, essa pessoa está oculta no ranking.
label-reset = Zerar
label-hide = Ocultar do ranking
label-unhide = Mostrar no ranking
reset-done = { $player } recomeça do zero.
hide-done = { $player } não aparece mais no ranking. Para voltar a mostrar, use `/uno-admin zerar`.
unhide-done = { $player } voltou ao ranking.
ban-done = Você baniu { $player } das mesas e da criação de Jokers neste servidor. Para desfazer, use `/uno-mod desbanir`.
ban-unseated = { $count ->
    [1] A pessoa foi tirada da mesa em que estava.
   *[other] A pessoa foi tirada de { $count } mesas.
}
unban-done = { $player } pode voltar a jogar e criar Jokers.
ban-in-a-season = Essa pessoa era sua rival nesta temporada, então você não pode mais ganhar o título.
ban-of-a-rival = Essa pessoa era sua rival em um evento, então você não pode mais vencê-lo.
refused-not-banned = { $player } não está na lista de banidos.
label-blank = Limpar
blank-question = **Limpar** { $joker }? Ele é excluído deste servidor e vira um coringa comum em todas as mesas, inclusive nas partidas em andamento. Não dá para desfazer.
blank-done = Esse Joker ficou em branco em todas as mesas e foi excluído deste servidor.
gallery-blanked = Joker Removido
gallery-blanked-text = (removido por um moderador)
csv-separator = ;
csv-done = Os resultados e o ranking deste servidor.
csv-older = As partidas mais antigas não couberam. Para baixá-las, use `/uno-admin exportar antes:{ $before }`.
csv-standings-cut = O ranking não coube em um arquivo, e o final ficou de fora.
refused-no-results = Nenhuma partida terminou aqui ainda.
mod-log-title = Registro da moderação
mod-log-empty = Nada foi feito ainda.
mod-log-void = { $moderator } anulou a partida nº { NUMBER($number, useGrouping: 0) }
mod-log-reset = { $moderator } zerou { $player }
mod-log-hide = { $moderator } ocultou { $player } do ranking
mod-log-unhide = { $moderator } pôs { $player } de volta no ranking
mod-log-ban = { $moderator } baniu { $player }
mod-log-unban = { $moderator } desbaniu { $player }
mod-log-blank = { $moderator } limpou um Joker de { $player }
mod-log-export = { $moderator } exportou os resultados
mod-log-season-start = { $moderator } iniciou a temporada **{ $season }**
mod-log-season-end = { $moderator } encerrou a temporada **{ $season }**
mod-log-event-remove = { $moderator } removeu { $player } de um evento
mod-log-event-cancel = { $moderator } cancelou um evento
mod-log-win-limit = { $player } venceu os mesmos adversários { $number } vezes em 24 horas, que é o limite. `/uno histórico` mostra as partidas
