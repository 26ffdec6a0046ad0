### Exporting and importing Jokers and presets.

## Export and import

exchange-jokers = { $jokers ->
    [one] 1 Joker
   *[other] { $jokers } Jokers
}
exchange-presets = { $presets ->
    [one] 1 plantilla
   *[other] { $presets } plantillas
}
exported = { exchange-jokers } y { exchange-presets }. `/uno-admin importar` lee este archivo en cualquier servidor que tenga el bot.
imported = Se importaron { exchange-jokers } y { exchange-presets }.
import-replaced = { $count ->
    [one] 1 reemplazó a otro con el mismo nombre.
   *[other] { $count } reemplazaron a otros con el mismo nombre.
}
import-dares-off = Los que tienen un reto o una regla escrita no se pueden jugar mientras los retos estén desactivados en `/uno-admin servidor`.
import-nothing = No se importó nada.
refused-export-empty = Aquí aún no hay Jokers ni plantillas. Prueba `/uno joker crear`.
refused-import-not-fetched = Discord no entregó el archivo. Inténtalo de nuevo.
refused-import-empty = Ese archivo no contiene Jokers ni plantillas.
refused-import-not-text = Ese archivo no es texto UTF-8 ni UTF-16. Guárdalo de nuevo como UTF-8.
refused-import-too-deep = Ese archivo tiene demasiados niveles anidados.
refused-import-foreign = Ese archivo no parece venir de `/uno joker exportar`.
refused-import-newer = Ese archivo es de una versión más reciente del bot.
refused-import-twice = `{ $name }` aparece dos veces en ese archivo, y solo puede estar una.
refused-import-missing = Falta `{ $place }`.
refused-import-unknown-key = `{ $place }` no es una clave conocida. Las válidas son: `{ $allowed }`.
refused-import-unknown-effect = `{ $place }` necesita un `effect` de entre estos: { $effects }.
refused-import-blank = `{ $place }` está en blanco.
refused-import-too-long = `{ $place }` tiene más de { $most } caracteres.
refused-import-too-many = `{ $place }` tiene más de { $most } elementos.
refused-import-bad-value = `{ $place }` no puede ser `{ $value }`. Admite: `{ $allowed }`.
refused-upload-failed = El archivo no llegó a Discord. Inténtalo de nuevo en un momento.
exported-one = Solo **{ $name }**. `/uno-admin importar` lee este archivo en cualquier servidor que tenga el bot.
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
import-question = Este archivo reemplaza lo que el servidor tiene con estos nombres. ¿Importarlo?
import-question-jokers = Jokers: { $names }
import-question-presets = Plantillas: { $names }
import-question-more = { $count } más
import-linked = La copia de un Joker en una plantilla no coincidía con la de `jokers`, que se usó en ambos casos: { $names }.
refused-import-bad-emoji = `{ $place }` no puede ser `{ $value }`. Admite un emoji estándar, como 🔥 o `:fire:`, o `""` para ninguno.
