### /uno rules: choosing house rules, a deck of Jokers and presets.

## Commands

command-rules = Consulta o cambia las reglas caseras y los Jokers de la baraja
command-rules-name = reglas

## Cualquier editor

label-save = Guardar
label-delete = Eliminar
label-page-back = Atrás
label-page-on = Más ({ $page }/{ $pages })
editor-cancelled = No se cambió nada.
refused-editor-closed = Este editor se cerró. Ábrelo de nuevo para seguir.
refused-dares-off = Los retos están desactivados en este servidor. Quita los retos y las reglas escritas, y luego guarda.
refused-changed-meanwhile = Eso acaba de cambiar, así que tu elección no se guardó. Míralo y vuelve a elegir.
changed-meanwhile-question = Esto cambió mientras editabas, y guardar desharía ese cambio. Ahora es así:
label-save-mine = Guardar mi versión
label-keep-theirs = Mantener el cambio
label-replace = Reemplazar
label-keep = Conservar
editor-gone = Este editor se cerró.
editor-cancelled-after = Cerrado sin guardar. Lo que hiciste en la pestaña Plantillas se mantiene:

## El editor de reglas

setup-title-table = Reglas de esta mesa
setup-title-default = Reglas predeterminadas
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
setup-saved-default = Guardadas como predeterminadas. Las mesas nuevas empiezan con estas reglas.
label-tab-rules = Reglas
label-tab-jokers = Jokers
label-tab-presets = Plantillas
label-setup-reset = Reglas oficiales
label-setup-default = Fijar como predeterminadas
label-setup-server = Editar las predeterminadas
label-section-playing = Jugar
label-section-answering = Penalizaciones
label-section-drawing = Robar
label-section-ending = Final
label-section-match = Baraja y tiempo
setup-joker-blanked = **{ $name }** queda en blanco mientras los retos estén desactivados en este servidor. Volverá con ellos.

## Plantillas

preset-menu = Cargar una plantilla…
preset-none = Aquí aún no hay plantillas. Puedes guardar estas reglas y Jokers como una.
preset-form-title = Guardar como plantilla
preset-form-name = Nombre
preset-loaded = Se cargó **{ $name }**.
preset-saved = Se guardó la plantilla **{ $name }**. `/uno iniciar` la ofrece desde ahora.
preset-replaced = La plantilla **{ $name }** tiene ahora estas reglas.
preset-deleted = Plantilla eliminada. Sus reglas siguen aquí, por si quieres volver a guardarla.
label-preset-save = Guardar plantilla
label-preset-delete = Eliminar { $name }
refused-preset-name = El nombre debe tener de 1 a 32 caracteres visibles.
refused-presets-full = Aquí caben { $most } plantillas. Elimina alguna para hacer espacio.
preset-delete-question = ¿Eliminar la plantilla **{ $name }** para siempre?
preset-replace-question = Ya hay una plantilla llamada **{ $name }**. ¿Reemplazar sus reglas y Jokers por estos?
default-replace-question = ¿Reemplazar **las reglas y los Jokers predeterminados** por estos? Ahora son: { $gist }
refused-preset-gone = Esa plantilla se eliminó.
setup-footer-presets = Lo que hiciste en la pestaña Plantillas ya está guardado. Nada más cambia hasta que guardes.
editor-did-preset-saved = Guardaste la plantilla **{ $name }**.
editor-did-preset-deleted = Eliminaste la plantilla **{ $name }**.
editor-did-default = Reemplazaste las reglas predeterminadas.

## Llenar una baraja de Jokers, leerlos, y «cada uno trae el suyo»

label-surprise = Sorpréndeme
label-surprise-ten = Sorpréndeme con diez
label-deck-more = Todos los Jokers
label-deck-read = Leer los Jokers
label-deck-done = Listo
label-deck-bring = { $on ->
   *[0] Cada uno trae el suyo: no
    [1] Cada uno trae el suyo: sí
}
deck-title = Jokers en la baraja ({ $count }/{ $most })
deck-hint = La baraja oficial tiene tres. Poner más es una regla casera.
deck-bring-on = Cada jugador puede añadir uno en la sala, mientras quepa en la baraja.
deck-own = { $page ->
    [1] Jokers de aquí
   *[other] Jokers de aquí ({ $page })
}
deck-remove = Quitar un Joker…
deck-too-long = Sus descripciones no caben aquí. Toca **Leer los Jokers**.
deck-joker-blanked = Queda en blanco mientras los retos estén desactivados en este servidor. Volverá con ellos.
deck-joker-brought = { $joker } (de { $by })
rule-many-jokers-label = { $value } Jokers especiales
rule-many-jokers-hint = La baraja oficial tiene tres.
rule-bring-one-label = Cada uno trae el suyo
rule-bring-one-hint = Cada jugador puede añadir un Joker en la sala, y los demás deben aceptarlo.
label-bring = Traer un Joker
label-bring-back = Retirar el mío
bring-how = Añade un Joker a la baraja de esta mesa. Después, los demás tendrán que aceptarlo.
bring-yours = Trajiste **{ $joker }**. Si eliges otro, lo reemplaza.
bring-copy = La mesa guarda una copia. Si editas tu Joker, vuelve a elegirlo.
bring-write = Con `/uno joker crear` haces uno propio.
bring-own = Elige uno de los tuyos…
bring-veto = Quitar el de otra persona…
refused-bringing-off = A esta mesa no se traen Jokers. El anfitrión puede permitirlo en Reglas.
refused-deck-full = La baraja está llena: admite { $most } Jokers. El anfitrión puede quitar uno para hacer espacio.
refused-deck-overfull = Con los que trajeron los jugadores, son { $count } Jokers. Una baraja admite { $most }, así que quita alguno.
refused-approve-first = Alguien trajo un Joker que no has aceptado. Primero léelo y toca Aceptar.

## Plantillas propias

label-own-preset-save = Guardar para mí
own-preset-menu = Cargar una de las tuyas…
own-preset-delete-menu = Eliminar una de las tuyas…
own-preset-form-title = Una plantilla propia (hasta { $most })
own-preset-saved = Se guardó **{ $name }** para ti. Aquí, `/uno iniciar` la ofrece en `plantilla`.
own-preset-replace-question = Ya tienes una plantilla llamada **{ $name }**. ¿Reemplazar sus reglas y Jokers por estos?
refused-own-presets-full = Puedes guardar { $most } plantillas propias aquí. Elimina una, o guarda con el nombre de alguna.
