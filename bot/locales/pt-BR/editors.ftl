## Commands

command-joker = Os Jokers Especiais deste servidor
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
command-joker-list = Ver os Jokers Especiais deste servidor
command-joker-list-name = listar
command-joker-export = Baixar os Jokers e modelos deste servidor em um arquivo
command-joker-export-name = exportar
command-joker-import = Adicionar Jokers e modelos de um arquivo (Gerenciar servidor)
command-joker-import-name = importar
command-joker-import-file = Um arquivo de /uno joker exportar
command-joker-import-file-name = arquivo
command-rules = Ver ou mudar as regras da casa e os Jokers do baralho
command-rules-name = regras
command-server = Idioma do servidor, prendas e quem pode criar Jokers (Gerenciar servidor)
command-server-name = servidor

## Any editor

label-save = Salvar
label-delete = Excluir
label-page-back = Voltar
label-page-on = Mais ({ $page }/{ $pages })
editor-cancelled = Nada foi alterado.
refused-editor-closed = Este editor foi fechado. Abra de novo para continuar.
refused-dares-off = As prendas estão desativadas neste servidor. Tire as prendas e regras escritas e depois salve.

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
joker-copies-changed = As regras padrão e os modelos do servidor também foram atualizados.
joker-copies-kept = As regras padrão ou os modelos do servidor mantêm a carta antiga até alguém com Gerenciar servidor alterá-los.
refused-joker-needs-role = Neste servidor, criar Jokers exige o cargo { $role }.
refused-joker-not-yours = Só quem criou esse Joker, ou alguém com Gerenciar servidor, pode alterá-lo.
refused-joker-gone = Esse Joker foi excluído.
refused-joker-unknown = Este servidor não tem Joker com esse nome. Veja todos com `/uno joker listar`.
refused-joker-name-taken = Este servidor já tem um Joker com esse nome. Escolha outro.
refused-member-jokers-full = Você já tem { $most } Jokers neste servidor. Edite ou exclua um deles.
refused-server-jokers-full = Um servidor pode ter até { $most } Jokers. Exclua alguns para abrir espaço.

## Listing and deleting Jokers

joker-list-title = Jokers deste servidor ({ $count }/{ $most })
joker-list-empty = Ninguém criou nenhum ainda. Os prontos ficam em **Regras**, em qualquer sala.
joker-list-author = por { $author }
joker-list-dare-off = Ele tem prenda ou regra escrita, e as prendas estão desativadas neste servidor.
joker-list-edit = Editar um Joker…
label-joker-create = Criar um Joker
joker-delete-question = Excluir este Joker de vez? As mesas que já o usam ficam com uma cópia.
joker-deleted = Joker **{ $name }** excluído.

## Export and import

exchange-jokers = { $jokers ->
    [1] 1 Joker
   *[other] { $jokers } Jokers
}
exchange-presets = { $presets ->
    [1] 1 modelo
   *[other] { $presets } modelos
}
exported = { exchange-jokers } e { exchange-presets }. `/uno joker importar` lê este arquivo em qualquer servidor.
imported = Importados: { exchange-jokers } e { exchange-presets }.
import-replaced = { $count ->
    [1] 1 substituiu outro de mesmo nome.
   *[other] { $count } substituíram outros de mesmo nome.
}
import-dares-off = Os que têm prenda ou regra escrita não podem ser jogados enquanto as prendas estiverem desativadas em `/uno servidor`.
import-nothing = Nada foi importado.
refused-export-empty = Este servidor ainda não tem Jokers nem modelos próprios. Experimente `/uno joker criar`.
refused-import-not-fetched = O Discord não entregou o arquivo. Tente de novo.
refused-import-empty = Esse arquivo não tem Jokers nem modelos.
refused-import-not-text = Esse arquivo não é um texto em UTF-8 ou UTF-16. Salve de novo como UTF-8.
refused-import-too-deep = Esse arquivo tem níveis demais de aninhamento.
refused-import-foreign = Esse arquivo não parece ter vindo de `/uno joker exportar`.
refused-import-newer = Esse arquivo é de uma versão mais nova deste bot.
refused-import-twice = `{ $name }` aparece duas vezes nesse arquivo, onde só pode aparecer uma.
refused-import-missing = Falta `{ $place }`.
refused-import-unknown-key = `{ $place }` não é uma chave conhecida. As válidas são: `{ $allowed }`.
refused-import-unknown-effect = `{ $place }` precisa de um `effect`, um destes: { $effects }.
refused-import-blank = `{ $place }` está em branco.
refused-import-too-long = `{ $place }` tem mais de { $most } caracteres.
refused-import-too-many = `{ $place }` tem mais de { $most } itens.
refused-import-bad-value = `{ $place }` não pode ser `{ $value }`. Valores aceitos: `{ $allowed }`.

## The rules editor

setup-title-table = Regras desta mesa
setup-title-default = Regras padrão deste servidor
setup-official = As regras oficiais, sem regras da casa.
setup-jokers = Jokers Especiais no baralho
setup-no-jokers = Nenhum.
setup-read-only-table = O anfitrião pode mudar as regras até a partida começar.
setup-read-only-default = As novas mesas começam com estas regras. O anfitrião pode mudá-las na sala.
setup-footer-table = Nada muda até você salvar. Depois, todos na mesa precisam aprovar.
setup-footer-default = Nada muda até você salvar. Depois, as novas mesas começam com estas regras.
setup-switches = Ativar regras da casa…
setup-joker-add = Pôr um Joker no baralho…
setup-joker-out = Tirar este Joker
setup-saved-table = { $waiting ->
    [0] Salvo.
    [1] Salvo. Falta 1 jogador aprovar.
   *[other] Salvo. Falta a aprovação de { $waiting } jogadores.
}
setup-saved-default = Salvo como padrão deste servidor. As novas mesas começam com estas regras.
label-tab-rules = Regras
label-tab-jokers = Jokers
label-tab-presets = Modelos
label-setup-reset = Regras oficiais
label-setup-default = Tornar padrão do servidor
label-setup-server = Editar padrão do servidor

## Presets

preset-menu = Carregar um modelo…
preset-none = Este servidor ainda não tem modelos. Você pode salvar estas regras e Jokers para você ou, com Gerenciar servidor, para todos.
preset-form-title = Salvar como modelo
preset-form-name = Nome
preset-loaded = Modelo **{ $name }** carregado.
preset-saved = Modelo **{ $name }** salvo. Agora ele aparece em `/uno iniciar`.
preset-replaced = O modelo **{ $name }** agora tem estas regras.
preset-deleted = Modelo excluído. As regras dele continuam aqui, caso você queira salvar de novo.
label-preset-save = Salvar como modelo
label-preset-delete = Excluir { $name }
refused-preset-name = O nome precisa ter de 1 a 32 caracteres visíveis.
refused-presets-full = Um servidor pode ter até { $most } modelos. Exclua alguns para abrir espaço.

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

refused-changed-meanwhile = Isso acabou de mudar, então sua escolha não foi salva. Confira e escolha de novo.
changed-meanwhile-question = Isto mudou enquanto você editava, e salvar desfaria essa mudança. Agora está assim:
label-save-mine = Salvar a minha
label-keep-theirs = Manter a mudança
