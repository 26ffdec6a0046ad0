### Exporting and importing Jokers and presets.

## Export and import

exchange-jokers = { $jokers ->
    [1] 1 Joker
   *[other] { $jokers } Jokers
}
exchange-presets = { $presets ->
    [1] 1 modelo
   *[other] { $presets } modelos
}
exported = { exchange-jokers } e { exchange-presets }. `/uno-admin importar` lê este arquivo em qualquer servidor que tenha o bot.
imported = Importados: { exchange-jokers } e { exchange-presets }.
import-replaced = { $count ->
    [1] 1 substituiu outro de mesmo nome.
   *[other] { $count } substituíram outros de mesmo nome.
}
import-dares-off = Os que têm prenda ou regra escrita não podem ser jogados enquanto as prendas estiverem desativadas em `/uno-admin servidor`.
import-nothing = Nada foi importado.
refused-export-empty = Aqui ainda não há Jokers nem modelos. Experimente `/uno joker criar`.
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
refused-upload-failed = O arquivo não chegou ao Discord. Tente de novo daqui a pouco.
exported-one = Só o Joker **{ $name }**. `/uno-admin importar` lê este arquivo em qualquer servidor que tenha o bot.
refused-import-too-large = Esse arquivo tem mais de { $megabytes } MB.
refused-import-too-many-values = Esse arquivo tem mais de { $most } valores, e nenhuma exportação tem tantos.
refused-import-too-few = `{ $place }` precisa de pelo menos { $least } na lista.
refused-import-too-many-effects = `{ $place }` tem mais de { $most } efeitos, contando os da ramificação.
refused-import-two-branches = `{ $place }` tem mais de uma ramificação. Um Joker só pode ter um `if`, `chance` ou `choice`.
refused-import-branch-in-branch = `{ $place }` é uma ramificação dentro de outra. Uma ramificação só aceita efeitos simples.
refused-import-test-ways = `{ $place }` precisa de exatamente dois itens em `ways`: um para sim e um para não.
refused-import-test-of-test = `{ $place }` não pode verificar jogadores definidos por outra condição. Mude o `who`.
refused-import-one-player = `{ $place }` indica vários jogadores onde só cabe um.
refused-import-to-oneself = `{ $place }` tem que mover cartas entre você e outra pessoa.
refused-import-cancel-adds = `{ $place }` cancela o total, então não pode ter `adds`.
refused-import-clash = Em `{ $place }`, estas chaves não combinam: `{ $keys }`.
refused-import-name-twice = `{ $name }` aparece duas vezes nesse arquivo: renomeie `{ $place }`.
refused-import-syntax = Esse arquivo não é um JSON válido na linha { NUMBER($line, useGrouping: 0) }, coluna { NUMBER($column, useGrouping: 0) }, perto de `{ $near }`. { $slip ->
    [quotes] Chaves e textos precisam de aspas duplas retas (`"`) dos dois lados.
    [comment] Tire o comentário.
    [end] Ele termina antes de fechar todos os colchetes, chaves e aspas.
    [comma] Pode estar faltando uma vírgula ali.
   *[other] Confira ali os colchetes, as chaves, as vírgulas e os dois-pontos.
}
import-question = Este arquivo substitui o que o servidor tem com estes nomes. Importar?
import-question-jokers = Jokers: { $names }
import-question-presets = Modelos: { $names }
import-question-more = mais { $count }
import-linked = A cópia de um Joker em um modelo era diferente da que está em `jokers`, e esta foi usada nos dois: { $names }.
refused-import-bad-emoji = `{ $place }` não pode ser `{ $value }`. Use um emoji padrão, como 🔥 ou `:fire:`, ou `""` para nenhum.
