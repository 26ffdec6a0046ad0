### /uno rules: choosing house rules, a deck of Jokers and presets.

## Commands

command-rules = Ver ou mudar as regras da casa e os Jokers do baralho
command-rules-name = regras

## Any editor

label-save = Salvar
label-delete = Excluir
label-page-back = Voltar
label-page-on = Mais ({ $page }/{ $pages })
editor-cancelled = Nada foi alterado.
refused-editor-closed = Este editor foi fechado. Abra de novo para continuar.
refused-dares-off = As prendas estão desativadas neste servidor. Tire as prendas e regras escritas e depois salve.
refused-changed-meanwhile = Isso acabou de mudar, então sua escolha não foi salva. Confira e escolha de novo.
changed-meanwhile-question = Isto mudou enquanto você editava, e salvar desfaria essa mudança. Agora está assim:
label-save-mine = Salvar minha versão
label-keep-theirs = Manter a mudança
label-replace = Substituir
label-keep = Manter
editor-gone = Este editor foi fechado.
editor-cancelled-after = Fechado sem salvar. O que você fez na aba Modelos continua valendo:

## The rules editor

setup-title-table = Regras desta mesa
setup-title-default = Regras padrão daqui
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
setup-saved-default = Salvo como padrão daqui. As novas mesas começam com estas regras.
label-tab-rules = Regras
label-tab-jokers = Jokers
label-tab-presets = Modelos
label-setup-reset = Regras oficiais
label-setup-default = Tornar padrão
label-setup-server = Editar padrão
label-section-playing = Jogadas
label-section-answering = Punições
label-section-drawing = Compras
label-section-ending = Final
label-section-match = Baralho e tempo
setup-joker-blanked = **{ $name }** fica em branco enquanto as prendas estiverem desativadas neste servidor. Volta junto com elas.

## Presets

preset-menu = Carregar um modelo…
preset-none = Aqui ainda não há modelos. Você pode salvar estas regras e Jokers como um modelo.
preset-form-title = Salvar como modelo
preset-form-name = Nome
preset-loaded = Modelo **{ $name }** carregado.
preset-saved = Modelo **{ $name }** salvo. Agora ele aparece em `/uno iniciar`.
preset-replaced = O modelo **{ $name }** agora tem estas regras.
preset-deleted = Modelo excluído. As regras dele continuam aqui, caso você queira salvar de novo.
label-preset-save = Salvar como modelo
label-preset-delete = Excluir { $name }
refused-preset-name = O nome precisa ter de 1 a 32 caracteres visíveis.
refused-presets-full = Aqui cabem até { $most } modelos. Exclua alguns para abrir espaço.
preset-delete-question = Excluir o modelo **{ $name }** de vez?
preset-replace-question = Já existe um modelo chamado **{ $name }**. Substituir as regras e os Jokers dele por estes?
default-replace-question = Substituir **as regras e os Jokers padrão daqui** por estes? Os atuais são: { $gist }
refused-preset-gone = Esse modelo foi excluído.
setup-footer-presets = O que você fez na aba Modelos já está salvo. O resto só muda quando você salvar.
editor-did-preset-saved = Você salvou o modelo **{ $name }**.
editor-did-preset-deleted = Você excluiu o modelo **{ $name }**.
editor-did-default = Você substituiu as regras padrão daqui.

## Filling a deck with Jokers, reading them, and "everyone brings one"

label-surprise = Sortear
label-surprise-ten = Sortear dez
label-deck-more = Todos os Jokers
label-deck-read = Ler os Jokers
label-deck-done = Pronto
label-deck-bring = { $on ->
   *[0] Cada um traz o seu: não
    [1] Cada um traz o seu: sim
}
deck-title = Jokers no baralho ({ $count }/{ $most })
deck-hint = O baralho oficial tem três. Mais que isso é regra da casa.
deck-bring-on = Cada jogador pode trazer um na sala, enquanto couber no baralho.
deck-own = { $page ->
    [1] Jokers daqui
   *[other] Jokers daqui ({ $page })
}
deck-remove = Tirar um Joker…
deck-too-long = As descrições não cabem aqui. Toque em **Ler os Jokers**.
deck-joker-blanked = Fica em branco enquanto as prendas estiverem desativadas neste servidor. Volta junto com elas.
deck-joker-brought = { $joker } (de { $by })
rule-many-jokers-label = { $value } Jokers Especiais
rule-many-jokers-hint = O baralho oficial tem três.
rule-bring-one-label = Cada um traz o seu
rule-bring-one-hint = Cada jogador pode trazer um Joker na sala, para os outros aprovarem.
label-bring = Trazer um Joker
label-bring-back = Retirar o meu
bring-how = Ponha um Joker no baralho desta mesa. Depois, os outros precisam aprovar.
bring-yours = Você trouxe **{ $joker }**. Se escolher outro, ele entra no lugar.
bring-copy = A mesa fica com uma cópia. Se editar seu Joker, escolha-o de novo.
bring-write = Crie o seu com `/uno joker criar`.
bring-own = Escolha um dos seus…
bring-veto = Tirar o de outra pessoa…
refused-bringing-off = Nesta mesa os jogadores não trazem Jokers. O anfitrião pode liberar em Regras.
refused-deck-full = O baralho está cheio: cabem { $most } Jokers. O anfitrião pode tirar um para abrir espaço.
refused-deck-overfull = Com os que os jogadores trouxeram, são { $count } Jokers. No baralho cabem { $most }, então tire alguns.
refused-approve-first = Alguém trouxe um Joker que você não aprovou. Leia e toque em Aprovar primeiro.

## A member's own presets

label-own-preset-save = Salvar para mim
own-preset-menu = Carregar um dos seus…
own-preset-delete-menu = Excluir um dos seus…
own-preset-form-title = Um modelo só seu (até { $most })
own-preset-saved = Modelo **{ $name }** salvo para você. Aqui, ele aparece na opção `modelo` de `/uno iniciar`.
own-preset-replace-question = Você já tem um modelo chamado **{ $name }**. Substituir as regras e os Jokers dele por estes?
refused-own-presets-full = Você pode ter até { $most } modelos seus aqui. Exclua um ou salve com o nome de um deles.
