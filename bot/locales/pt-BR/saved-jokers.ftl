joker-note-ready-made = pronto
joker-note-in-deck = no baralho
joker-unsaved = Este Joker ainda não foi salvo. Toque em **Salvar** quando estiver do seu jeito.
joker-delete-in-use = Ele também sai das regras padrão e dos modelos do servidor.
joker-copies-removed = Ele também saiu das regras padrão e dos modelos do servidor.
setup-joker-blanked = **{ $name }** fica em branco enquanto as prendas estiverem desativadas neste servidor. Volta junto com elas.

label-replace = Substituir
label-keep = Manter
preset-delete-question = Excluir o modelo **{ $name }** de vez?
preset-replace-question = Já existe um modelo chamado **{ $name }**. Substituir as regras e os Jokers dele por estes?
default-replace-question = Substituir **as regras e os Jokers padrão deste servidor** por estes? Os atuais são: { $gist }
refused-preset-gone = Esse modelo foi excluído.

setup-footer-presets = O que você fez na aba Modelos já está salvo. O resto só muda quando você salvar.
editor-gone = Este editor foi fechado.
editor-cancelled-after = Fechado sem salvar. O que você fez na aba Modelos continua valendo:
editor-did-preset-saved = Você salvou o modelo **{ $name }**.
editor-did-preset-deleted = Você excluiu o modelo **{ $name }**.
editor-did-default = Você substituiu as regras padrão deste servidor.

import-question = Este arquivo substitui o que o servidor tem com estes nomes. Importar?
import-question-jokers = Jokers: { $names }
import-question-presets = Modelos: { $names }
import-question-more = mais { $count }
import-linked = A cópia de um Joker em um modelo era diferente da que está em `jokers`, e esta foi usada nos dois: { $names }.
refused-import-bad-emoji = `{ $place }` não pode ser `{ $value }`. Use um emoji padrão, como 🔥 ou `:fire:`, ou `""` para nenhum.
