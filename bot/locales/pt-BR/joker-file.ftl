command-joker-export-joker = Só este Joker
command-joker-export-joker-name = joker
exported-one = Só o Joker **{ $name }**. `/uno joker importar` lê este arquivo em qualquer servidor.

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
