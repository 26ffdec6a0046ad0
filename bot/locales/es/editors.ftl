### Los menús privados de Jokers, reglas caseras y ajustes del servidor.

## Comandos

command-joker = Los Jokers especiales de este servidor
command-joker-name = joker
command-joker-create = Crea un Joker especial cuya regla aplica el bot
command-joker-create-name = crear
command-joker-edit = Modifica un Joker especial
command-joker-edit-name = editar
command-joker-edit-joker = Qué Joker
command-joker-edit-joker-name = joker
command-joker-delete = Elimina un Joker especial
command-joker-delete-name = eliminar
command-joker-delete-joker = Qué Joker
command-joker-delete-joker-name = joker
command-joker-list = Muestra los Jokers especiales del servidor
command-joker-list-name = lista
command-joker-export = Descarga los Jokers y las plantillas del servidor
command-joker-export-name = exportar
command-joker-import = Añade Jokers y plantillas de un archivo (Gestionar servidor)
command-joker-import-name = importar
command-joker-import-file = Un archivo de /uno joker exportar
command-joker-import-file-name = archivo
command-rules = Consulta o cambia las reglas caseras y los Jokers de la baraja
command-rules-name = reglas
command-server = Idioma del servidor, retos y quién puede crear Jokers (Gestionar servidor)
command-server-name = servidor

## Cualquier editor

label-save = Guardar
label-delete = Eliminar
label-page-back = Atrás
label-page-on = Más ({ $page }/{ $pages })
editor-cancelled = No se cambió nada.
refused-editor-closed = Este editor se cerró. Ábrelo de nuevo para seguir.
refused-dares-off = Los retos están desactivados en este servidor. Quita los retos y las reglas escritas, y luego guarda.

## El editor de Jokers

joker-editor-empty = Un Joker es un comodín con los efectos que elijas. Ocurren en orden, y «tú» es quien lo juega.
joker-editor-kinds = Elige un efecto…
joker-editor-gallery = O usa uno ya hecho…
label-effect-add = Añadir efecto
label-effect-remove = Quitar efecto
label-effect-up = Subir
label-joker-write = { $dares ->
    [0] Nombre
   *[other] Nombre y reto
}
joker-form-title = Escribe en la carta
joker-form-name = Nombre
joker-form-emoji = Emoji, como 🔥 o :fire:
joker-bad-name = ⚠️ El nombre debe tener de 1 a 32 caracteres visibles.
joker-bad-emoji = ⚠️ Eso no es un único emoji estándar, así que se omitió. No valen los emojis propios de un servidor.
joker-saved = Guardado. Para usarlo en una partida, el anfitrión de la sala toca **Reglas** y luego **Jokers**.
joker-copies-changed = También se actualizó en las reglas predeterminadas y las plantillas del servidor.
joker-copies-kept = Las reglas predeterminadas o las plantillas del servidor conservan la carta anterior hasta que las cambie alguien con Gestionar servidor.
refused-joker-needs-role = En este servidor, para crear Jokers hace falta el rol { $role }.
refused-joker-not-yours = Solo quien lo creó, o alguien con Gestionar servidor, puede cambiar ese Joker.
refused-joker-gone = Ese Joker se eliminó.
refused-joker-unknown = Este servidor no tiene ningún Joker con ese nombre. `/uno joker lista` los muestra todos.
refused-joker-name-taken = Este servidor ya tiene un Joker con ese nombre. Ponle otro a este.
refused-member-jokers-full = Ya tienes { $most } Jokers en este servidor. Edita o elimina alguno.
refused-server-jokers-full = Un servidor puede guardar { $most } Jokers. Elimina alguno para hacer espacio.

## Ver y eliminar Jokers

joker-list-title = Jokers de este servidor ({ $count }/{ $most })
joker-list-empty = Nadie ha creado ninguno todavía. Los ya hechos están en **Reglas**, en cualquier sala.
joker-list-author = de { $author }
joker-list-dare-off = Tiene un reto o una regla escrita, y los retos están desactivados en este servidor.
joker-list-edit = Editar un Joker…
label-joker-create = Crear un Joker
joker-delete-question = ¿Eliminar este Joker para siempre? Las mesas que ya lo tienen conservan su copia.
joker-deleted = Se eliminó **{ $name }**.

## Exportar e importar

exchange-jokers = { $jokers ->
    [one] 1 Joker
   *[other] { $jokers } Jokers
}
exchange-presets = { $presets ->
    [one] 1 plantilla
   *[other] { $presets } plantillas
}
exported = { exchange-jokers } y { exchange-presets }. `/uno joker importar` lee este archivo en cualquier servidor.
imported = Se importaron { exchange-jokers } y { exchange-presets }.
import-replaced = { $count ->
    [one] 1 reemplazó a otro con el mismo nombre.
   *[other] { $count } reemplazaron a otros con el mismo nombre.
}
import-dares-off = Los que tienen un reto o una regla escrita no se pueden jugar mientras los retos estén desactivados en `/uno servidor`.
import-nothing = No se importó nada.
refused-export-empty = Este servidor aún no tiene sus propios Jokers ni plantillas. Prueba `/uno joker crear`.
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

## El editor de reglas

setup-title-table = Reglas de esta mesa
setup-title-default = Reglas predeterminadas del servidor
setup-official = Las reglas oficiales, sin reglas caseras.
setup-jokers = Jokers especiales en la baraja
setup-no-jokers = Ninguno.
setup-read-only-table = El anfitrión puede cambiarlas hasta que empiece la partida.
setup-read-only-default = Las mesas nuevas empiezan con estas. El anfitrión puede cambiarlas en la sala.
setup-footer-table = Nada cambia hasta que guardes. Después, toda la mesa tendrá que aceptar.
setup-footer-default = Nada cambia hasta que guardes. Después, las mesas nuevas empezarán con estas.
setup-switches = Activar reglas caseras…
setup-joker-add = Añadir un Joker a la baraja…
setup-joker-out = Quitar este Joker
setup-saved-table = { $waiting ->
    [0] Guardado.
    [one] Guardado. Falta que acepte 1 jugador.
   *[other] Guardado. Falta que acepten { $waiting } jugadores.
}
setup-saved-default = Guardadas como predeterminadas del servidor. Las mesas nuevas empiezan con estas reglas.
label-tab-rules = Reglas
label-tab-jokers = Jokers
label-tab-presets = Plantillas
label-setup-reset = Reglas oficiales
label-setup-default = Fijar para el servidor
label-setup-server = Editar las del servidor

## Plantillas

preset-menu = Cargar una plantilla…
preset-none = Este servidor aún no tiene plantillas. Puedes guardar estas reglas y Jokers para ti o, con Gestionar servidor, para todos.
preset-form-title = Guardar como plantilla
preset-form-name = Nombre
preset-loaded = Se cargó **{ $name }**.
preset-saved = Se guardó la plantilla **{ $name }**. `/uno iniciar` la ofrece desde ahora.
preset-replaced = La plantilla **{ $name }** tiene ahora estas reglas.
preset-deleted = Plantilla eliminada. Sus reglas siguen aquí, por si quieres volver a guardarla.
label-preset-save = Guardar plantilla
label-preset-delete = Eliminar { $name }
refused-preset-name = El nombre debe tener de 1 a 32 caracteres visibles.
refused-presets-full = Un servidor puede guardar { $most } plantillas. Elimina alguna para hacer espacio.

## Ajustes del servidor

server-title = Uno en este servidor
server-language = **Idioma** de las salas y las mesas. Cada jugador ve su mano en el suyo.
server-language-host = El idioma de cada anfitrión
server-creators-anyone = **Crear Jokers** está abierto a todos los miembros.
server-creators-role = **Crear Jokers** requiere { $role } o Gestionar servidor.
server-creators-role-gone = **Crear Jokers** requiere Gestionar servidor, porque se eliminó el rol al que estaba limitado.
server-creators-menu = Limitarlo a un rol…
server-dares = { $dares ->
   *[on] Los **retos** y las reglas escritas están permitidos en los Jokers.
    [off] Los **retos** están desactivados. No se reparten Jokers con retos o reglas escritas, salvo en partidas en curso.
}
server-footer = Cada cambio se guarda al instante. `/uno reglas` fija las reglas caseras predeterminadas.
label-server-anyone = Permitir a todos
label-server-dares = { $dares ->
   *[on] Desactivar retos
    [off] Permitir retos
}

refused-changed-meanwhile = Eso acaba de cambiar, así que tu elección no se guardó. Míralo y vuelve a elegir.
changed-meanwhile-question = Esto cambió mientras editabas, y guardar desharía ese cambio. Ahora es así:
label-save-mine = Guardar lo mío
label-keep-theirs = Mantener el cambio
