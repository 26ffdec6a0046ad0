### Compartir un Joker, y lo que puede fallar en los Jokers de un archivo.

command-joker-export-joker = Solo este Joker
command-joker-export-joker-name = joker
exported-one = Solo **{ $name }**. `/uno joker importar` lee este archivo en cualquier servidor.

refused-import-too-large = Ese archivo pesa más de { $megabytes } MB.
refused-import-too-many-values = Ese archivo tiene más de { $most } valores, y ninguna exportación tiene tantos.
refused-import-too-few = `{ $place }` necesita al menos { $least } en su lista.
refused-import-too-many-effects = `{ $place }` tiene más de { $most } efectos, contando los de su rama.
refused-import-two-branches = `{ $place }` tiene más de una rama. Un Joker admite un solo `if`, `chance` o `choice`.
refused-import-branch-in-branch = `{ $place }` es una rama dentro de otra. Una rama solo admite efectos simples.
refused-import-test-ways = `{ $place }` necesita exactamente dos `ways`: una para el sí y otra para el no.
refused-import-test-of-test = `{ $place }` no puede revisar a jugadores que salen de otra condición. Cambia su `who`.
refused-import-one-player = `{ $place }` nombra a varios jugadores donde hace falta uno solo.
refused-import-to-oneself = `{ $place }` debe mover cartas entre tú y otra persona.
refused-import-cancel-adds = `{ $place }` anula el total, así que no puede tener `adds`.
refused-import-clash = En `{ $place }`, estas claves no son compatibles: `{ $keys }`.
refused-import-name-twice = `{ $name }` aparece dos veces en ese archivo: cambia el nombre de `{ $place }`.
refused-import-syntax = Ese archivo no es un JSON válido en la línea { NUMBER($line, useGrouping: 0) }, columna { NUMBER($column, useGrouping: 0) }, cerca de `{ $near }`. { $slip ->
    [quotes] Las claves y los textos necesitan comillas dobles rectas (`"`) a ambos lados.
    [comment] Quita el comentario.
    [end] Termina antes de cerrar todos los corchetes, llaves y comillas.
    [comma] Puede que ahí falte una coma.
   *[other] Revisa ahí los corchetes, las llaves, las comas y los dos puntos.
}
