### Distinguir Jokers, y preguntar antes de eliminar o reemplazar algo guardado.

joker-note-ready-made = ya hecho
joker-note-in-deck = en la baraja
joker-unsaved = Este Joker aún no está guardado. Toca **Guardar** cuando esté a tu gusto.
joker-delete-in-use = También saldrá de las reglas predeterminadas y las plantillas del servidor.
joker-copies-removed = También salió de las reglas predeterminadas y las plantillas del servidor.
setup-joker-blanked = **{ $name }** queda en blanco mientras los retos estén desactivados en este servidor. Volverá con ellos.

label-replace = Reemplazar
label-keep = Conservar
preset-delete-question = ¿Eliminar la plantilla **{ $name }** para siempre?
preset-replace-question = Ya hay una plantilla llamada **{ $name }**. ¿Reemplazar sus reglas y Jokers por estos?
default-replace-question = ¿Reemplazar **las reglas y los Jokers predeterminados del servidor** por estos? Ahora son: { $gist }
refused-preset-gone = Esa plantilla se eliminó.

setup-footer-presets = Lo que hiciste en la pestaña Plantillas ya está guardado. Nada más cambia hasta que guardes.
editor-gone = Este editor se cerró.
editor-cancelled-after = Cerrado sin guardar. Lo que hiciste en la pestaña Plantillas se mantiene:
editor-did-preset-saved = Guardaste la plantilla **{ $name }**.
editor-did-preset-deleted = Eliminaste la plantilla **{ $name }**.
editor-did-default = Reemplazaste las reglas predeterminadas del servidor.

import-question = Este archivo reemplaza lo que el servidor tiene con estos nombres. ¿Importarlo?
import-question-jokers = Jokers: { $names }
import-question-presets = Plantillas: { $names }
import-question-more = { $count } más
import-linked = La copia de un Joker en una plantilla no coincidía con la de `jokers`, que se usó en ambos casos: { $names }.
refused-import-bad-emoji = `{ $place }` no puede ser `{ $value }`. Admite un emoji estándar, como 🔥 o `:fire:`, o `""` para ninguno.
