## Otra vez las mismas reglas

label-last-time = Como la última vez
refused-no-last-time = El anfitrión no tiene en este servidor una partida anterior de la que tomar las reglas.

## Plantillas propias

label-own-preset-save = Guardar para mí
own-preset-menu = Cargar una de las tuyas…
own-preset-delete-menu = Eliminar una de las tuyas…
own-preset-form-title = Una plantilla propia (hasta { $most })
own-preset-saved = Se guardó **{ $name }** para ti. En este servidor, `/uno iniciar` la ofrece en `plantilla`.
own-preset-replace-question = Ya tienes una plantilla llamada **{ $name }**. ¿Reemplazar sus reglas y Jokers por estos?
refused-own-presets-full = Puedes guardar { $most } plantillas propias por servidor. Elimina una, o guarda con el nombre de alguna.

## Menciones

command-start-invite = A quién invitar: elige a cada persona con @
command-start-invite-name = invitar
refused-bad-invite = Para invitar, elige de 1 a { $most } personas con @. No se puede invitar a roles. No se abrió ninguna sala.
invite-if-anew = Al empezar otra se invita a { $mentions }.
not-invited = No se invitó a { $mentions }. El bot solo menciona a quienes ven este canal, aceptan invitaciones y no han recibido varias hace poco, y hasta { $most } por hora de tu parte. Aun así, cualquiera aquí puede tocar Unirse.
ping-invite = { $mentions } { $name } te invita a jugar al Uno aquí.
ping-joined = { $mentions } { $name } se unió a tu sala de Uno.
ping-rematch = { $mentions } { $name } pide la revancha al Uno.
label-ping-off = No mencionarme por esto
done-ping-off = { $kind ->
    [invite] No recibirás menciones por invitaciones.
    [joined] No recibirás menciones cuando alguien se una a tu sala.
   *[rematch] No recibirás menciones por revanchas.
} Puedes reactivarlas en `/uno ajustes`.
setting-pings = **Mencionarme en el canal por**
setting-pings-invite = Invitaciones
setting-pings-joined = Llegadas a mi sala
setting-pings-rematch = Revanchas
setting-pings-none = Nada de esto
