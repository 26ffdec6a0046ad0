### /uno joker: writing, trying, listing and deleting Jokers.

## Commands

command-joker = Los Jokers especiales de aquí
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
command-joker-list = Muestra los Jokers especiales de aquí
command-joker-list-name = lista
command-joker-export = Descarga los Jokers y las plantillas
command-joker-export-name = exportar
command-admin-import = Añade Jokers y plantillas de un archivo
command-admin-import-name = importar
command-admin-import-file = Un archivo de /uno joker exportar
command-admin-import-file-name = archivo
command-joker-export-joker = Solo este Joker
command-joker-export-joker-name = joker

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
joker-copies-changed = También se actualizó en las reglas predeterminadas y las plantillas.
joker-copies-kept = Las reglas predeterminadas o las plantillas del servidor conservan la carta anterior hasta que las cambie alguien con Gestionar servidor.
refused-joker-needs-role = En este servidor, para crear Jokers hace falta el rol { $role }.
refused-joker-not-yours = Solo quien lo creó, o alguien con Gestionar servidor, puede cambiar ese Joker.
refused-joker-gone = Ese Joker se eliminó.
refused-joker-unknown = Aquí no hay ningún Joker con ese nombre. `/uno joker lista` los muestra todos.
refused-joker-name-taken = Aquí ya hay un Joker con ese nombre. Ponle otro a este.
refused-member-jokers-full = Ya tienes { $most } Jokers aquí. Edita o elimina alguno en `/uno joker lista`.
refused-server-jokers-full = Aquí caben { $most } Jokers. Elimina alguno para hacer espacio.

## Ver y eliminar Jokers

joker-list-title = Jokers de aquí ({ $count }/{ $most })
joker-list-empty = Nadie ha creado ninguno todavía. Los ya hechos están en **Reglas**, en cualquier sala.
joker-list-author = de { $author }
joker-list-dare-off = Tiene un reto o una regla escrita, y los retos están desactivados en este servidor.
joker-list-edit = Editar un Joker…
joker-delete-question = ¿Eliminar este Joker para siempre? Las mesas que ya lo tienen conservan su copia.
joker-deleted = Se eliminó **{ $name }**.
joker-note-ready-made = ya hecho
joker-note-in-deck = en la baraja
joker-unsaved = Este Joker aún no está guardado. Toca **Guardar** cuando esté a tu gusto.
joker-delete-in-use = También saldrá de las reglas predeterminadas y las plantillas.
joker-copies-removed = También salió de las reglas predeterminadas y las plantillas.

## El editor de Jokers, tras «Más»

label-joker-more = Más
label-joker-less = Menos
label-joker-words = Nombre y textos
label-joker-answer = Responder a un robo
label-answer-remove = Quitar respuesta
label-way = Opción { $number }
label-way-yes = Si se cumple
label-way-no = Si no
label-way-heads = Cara
label-way-tails = Cruz
label-way-add = Añadir opción
label-way-remove = Quitar opción
joker-editor-further-kinds = O un efecto avanzado…
joker-editor-other-kinds = Otros efectos…
joker-editor-other-values = Otros valores…
joker-editor-choose = Elige qué hace…
joker-editor-in-way = -# Estás escribiendo lo que pasa en **{ $way }**.
joker-editor-answer = -# Una respuesta se juega cuando te cae una carta de robo. En ese caso no ocurren los demás efectos de la carta.
joker-more-to-write = Aún sin guardar: hay más textos de los que caben en un formulario. Toca **Guardar** otra vez.
joker-bad-words = ⚠️ { $effect ->
    [dare] Un reto
   *[other] Una regla
} debe tener de 1 a { $most } caracteres visibles.

## Por qué una parte de la carta no hace nada

joker-idle-nobody-before = ningún efecto anterior recae en un jugador, así que «el mismo» no es nadie.
joker-idle-nothing-moved = justo antes no se mueve ninguna carta, así que la cantidad es cero.
joker-idle-one-player = las dos partes son el mismo jugador, así que no pasa nada.
joker-idle-own-hand = tu propia mano ya la ves.
joker-idle-nobody-lacks = todos tienen alguna carta, así que no recae en nadie.
joker-idle-no-such-card = quien no tiene esas cartas no puede descartarlas.
joker-idle-undone = deshace el efecto anterior.
joker-idle-repeated = la carta ya hace esto, y repetirlo no añade nada.
joker-idle-too-multiplied = los puntos de una ronda no se pueden multiplicar tanto.
joker-idle-empty-branch = sus opciones están vacías. Toca una para darle un efecto.
joker-idle-ways-alike = todas sus opciones hacen lo mismo, así que no decide nada.
joker-idle-foregone = esta condición siempre da lo mismo, así que una opción nunca ocurre.

## «Probar», en el editor de Jokers

label-joker-try = Probar
try-title = Probando { $joker }
try-turn = En una ronda de ejemplo
try-answer = Contra una carta de robo
try-hands = Cartas en mano:
try-waiting = Las CPU están jugando unos cientos de rondas con él. Las cifras aparecerán aquí.
try-rounds = En { $rounds } rondas entre CPU
try-wins = { $verdict ->
    [more] Ayuda a quien lo tiene
    [less] Perjudica a quien lo tiene
   *[unclear] No está claro que ayude ni perjudique a quien lo tiene
}: { $joker }% de rondas ganadas, frente al { $blank }% con un comodín normal (margen de { $margin }).
try-turns = { $verdict ->
    [more] Las rondas se alargan
    [less] Las rondas se acortan
   *[unclear] Sin cambio claro en la duración
}: { $joker } turnos, frente a { $blank } (margen de { $margin }).
try-method = Cuatro CPU de nivel Normal juegan { $deals } repartos con las reglas oficiales, una vez con cada carta en una mano. El «margen» es el margen de error de la diferencia, al 95%. No se miden puntos, retos ni reglas escritas, y las personas juegan de otra forma.
try-failed = No se pudieron jugar las rondas entre CPU. Quien administra el bot puede ver el motivo en el registro.
refused-trial-running = Las CPU siguen jugando tu prueba anterior. Prueba este cuando terminen.
refused-trial-rationed = Puedes pedir rondas entre CPU { $most } veces por hora. Inténtalo más tarde para ver las cifras.
refused-trial-busy = Las CPU están ocupadas con los Jokers de otras personas. Inténtalo más tarde para ver las cifras.
refused-trial-too-long = Las rondas entre CPU tardaron demasiado y se detuvieron, así que no hay cifras.
