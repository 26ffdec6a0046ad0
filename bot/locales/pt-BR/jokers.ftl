### /uno joker: writing, trying, listing and deleting Jokers.

## Commands

command-joker = Os Jokers Especiais daqui
command-joker-name = joker
command-joker-create = Criar um Joker Especial, com uma regra que o bot aplica
command-joker-create-name = criar
command-joker-edit = Alterar um Joker Especial
command-joker-edit-name = editar
command-joker-edit-joker = Qual Joker
command-joker-edit-joker-name = joker
command-joker-delete = Excluir um Joker Especial
command-joker-delete-name = excluir
command-joker-delete-joker = Qual Joker
command-joker-delete-joker-name = joker
command-joker-list = Ver os Jokers Especiais daqui
command-joker-list-name = listar
command-joker-export = Baixar os Jokers e modelos daqui em um arquivo
command-joker-export-name = exportar
command-admin-import = Adicionar Jokers e modelos de um arquivo
command-admin-import-name = importar
command-admin-import-file = Um arquivo de /uno joker exportar
command-admin-import-file-name = arquivo
command-joker-export-joker = Só este Joker
command-joker-export-joker-name = joker

## The Joker editor

joker-editor-empty = Um Joker é um coringa com os efeitos que você escolher. Eles acontecem em ordem, e “você” é quem joga a carta.
joker-editor-kinds = Escolha um efeito…
joker-editor-gallery = Ou pegue um Joker pronto…
label-effect-add = Novo efeito
label-effect-remove = Tirar efeito
label-effect-up = Subir efeito
label-joker-write = { $dares ->
    [0] Nome
   *[other] Nome e prenda
}
joker-form-title = Escreva na carta
joker-form-name = Nome
joker-form-emoji = Emoji, como 🔥 ou :fire:
joker-bad-name = ⚠️ O nome precisa ter de 1 a 32 caracteres visíveis.
joker-bad-emoji = ⚠️ Isso não é um único emoji padrão, então ficou de fora. Emojis do servidor não podem ser usados.
joker-saved = Salvo. Para usar em uma partida, o anfitrião da sala toca em **Regras** e depois em **Jokers**.
joker-copies-changed = As regras padrão e os modelos também foram atualizados.
joker-copies-kept = As regras padrão ou os modelos do servidor mantêm a carta antiga até alguém com Gerenciar servidor alterá-los.
refused-joker-needs-role = Neste servidor, criar Jokers exige o cargo { $role }.
refused-joker-not-yours = Só quem criou esse Joker, ou alguém com Gerenciar servidor, pode alterá-lo.
refused-joker-gone = Esse Joker foi excluído.
refused-joker-unknown = Aqui não há Joker com esse nome. Veja todos com `/uno joker listar`.
refused-joker-name-taken = Aqui já existe um Joker com esse nome. Escolha outro.
refused-member-jokers-full = Você já tem { $most } Jokers aqui. Edite ou exclua um deles em `/uno joker listar`.
refused-server-jokers-full = Aqui cabem até { $most } Jokers. Exclua alguns para abrir espaço.

## Listing and deleting Jokers

joker-list-title = Jokers daqui ({ $count }/{ $most })
joker-list-empty = Ninguém criou nenhum ainda. Os prontos ficam em **Regras**, em qualquer sala.
joker-list-author = por { $author }
joker-list-dare-off = Ele tem prenda ou regra escrita, e as prendas estão desativadas neste servidor.
joker-list-edit = Editar um Joker…
joker-delete-question = Excluir este Joker de vez? As mesas que já o usam ficam com uma cópia.
joker-deleted = Joker **{ $name }** excluído.
joker-note-ready-made = pronto
joker-note-in-deck = no baralho
joker-unsaved = Este Joker ainda não foi salvo. Toque em **Salvar** quando estiver do seu jeito.
joker-delete-in-use = Ele também sai das regras padrão e dos modelos.
joker-copies-removed = Ele também saiu das regras padrão e dos modelos.

## The Joker editor behind "More"

label-joker-more = Mais
label-joker-less = Menos
label-joker-words = Nome e textos
label-joker-answer = Resposta a compras
label-answer-remove = Tirar resposta
label-way = Opção { $number }
label-way-yes = Se sim
label-way-no = Se não
label-way-heads = Cara
label-way-tails = Coroa
label-way-add = Nova opção
label-way-remove = Tirar opção
joker-editor-further-kinds = Ou um efeito avançado…
joker-editor-other-kinds = Outros efeitos…
joker-editor-other-values = Outras escolhas…
joker-editor-choose = Escolha o que ele faz…
joker-editor-in-way = -# Você está definindo o que acontece em **{ $way }**.
joker-editor-answer = -# A resposta é jogada quando você leva uma carta de compra. Nesse caso, os outros efeitos da carta não acontecem.
joker-more-to-write = Ainda não foi salvo: há mais textos do que cabem em um formulário. Toque em **Salvar** de novo.
joker-bad-words = ⚠️ { $effect ->
    [dare] A prenda
   *[other] A regra
} precisa ter de 1 a { $most } caracteres visíveis.

## Why a part of a card can do nothing

joker-idle-nobody-before = nenhum efeito anterior atinge um jogador, então “o mesmo” não é ninguém.
joker-idle-nothing-moved = nenhuma carta se move logo antes, então a quantidade é zero.
joker-idle-one-player = os dois lados são o mesmo jogador, então nada acontece.
joker-idle-own-hand = você já vê a própria mão.
joker-idle-nobody-lacks = todo mundo tem alguma carta, então não atinge ninguém.
joker-idle-no-such-card = quem não tem essas cartas não tem como descartá-las.
joker-idle-undone = desfaz o efeito anterior.
joker-idle-repeated = a carta já faz isso, e repetir não muda nada.
joker-idle-too-multiplied = não dá para multiplicar tanto os pontos de uma rodada.
joker-idle-empty-branch = as opções estão vazias. Toque em uma para dar um efeito a ela.
joker-idle-ways-alike = todas as opções fazem o mesmo, então não decide nada.
joker-idle-foregone = esta condição dá sempre o mesmo resultado, então uma das opções nunca acontece.

## The Joker editor's Try it. $verdict is more, less, or unclear for a gap within its margin of error

label-joker-try = Testar
try-title = Testando { $joker }
try-turn = Em uma rodada de exemplo
try-answer = Contra uma carta de compra
try-hands = Cartas na mão:
try-waiting = Os robôs estão jogando algumas centenas de rodadas com ele. Os números vão aparecer aqui.
try-rounds = Em { $rounds } rodadas entre robôs
try-wins = { $verdict ->
    [more] Ajuda quem o tem
    [less] Prejudica quem o tem
   *[unclear] Sem vantagem ou desvantagem clara para quem o tem
}: { $joker }% das rodadas vencidas, contra { $blank }% com um coringa comum (margem de { $margin }).
try-turns = { $verdict ->
    [more] As rodadas ficam mais longas
    [less] As rodadas ficam mais curtas
   *[unclear] Sem mudança clara na duração
}: { $joker } turnos, contra { $blank } (margem de { $margin }).
try-method = Quatro robôs de nível Normal jogam { $deals } distribuições com as regras oficiais, uma vez com cada carta em uma das mãos. “Margem” é a margem de erro da diferença, com 95% de confiança. Pontos, prendas e regras escritas não são medidos, e pessoas jogam de outro jeito.
try-failed = Não deu para jogar as rodadas entre robôs. Quem administra o bot encontra o motivo no log.
refused-trial-running = Os robôs ainda estão jogando seu último teste. Teste este quando eles terminarem.
refused-trial-rationed = Você pode pedir rodadas entre robôs { $most } vezes por hora. Tente mais tarde para ver os números.
refused-trial-busy = Os robôs estão ocupados com os Jokers de outras pessoas. Tente mais tarde para ver os números.
refused-trial-too-long = As rodadas entre robôs demoraram demais e foram interrompidas, então não há números.
