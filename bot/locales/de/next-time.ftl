## The same rules again

label-last-time = Wie letztes Mal
refused-no-last-time = Der Host hat auf diesem Server keine frühere Partie, deren Regeln sich übernehmen ließen.

## A member's own presets

label-own-preset-save = Für mich speichern
own-preset-menu = Eigene Vorlage laden…
own-preset-delete-menu = Eigene Vorlage löschen…
own-preset-form-title = Eigene Vorlage (bis zu { $most })
own-preset-saved = Die Vorlage **{ $name }** ist für dich gespeichert. Auf diesem Server bietet `/uno start` sie unter `vorlage` an.
own-preset-replace-question = Du hast schon eine Vorlage namens **{ $name }**. Mit diesen Regeln und Jokern überschreiben?
refused-own-presets-full = Du kannst pro Server { $most } eigene Vorlagen haben. Lösche eine oder speichere unter einem ihrer Namen.

## Pings

command-start-invite = Wen du einlädst: jeweils mit @ auswählen
command-start-invite-name = einladen
refused-bad-invite = Wähle zum Einladen 1 bis { $most } Leute mit @ aus. Rollen lassen sich nicht einladen. Es wurde keine Lobby eröffnet.
invite-if-anew = Ein Neustart lädt { $mentions } ein.
not-invited = An { $mentions } ging keine Einladung. Der Bot pingt nur Leute, die diesen Kanal sehen, Einladungen erlauben und nicht gerade erst mehrere bekommen haben, und für dich höchstens { $most } pro Stunde. Auf „Mitspielen“ können hier trotzdem alle tippen.
ping-invite = { $mentions } { $name } lädt hier zu Uno ein.
ping-joined = { $mentions } { $name } ist deiner Uno-Lobby beigetreten.
ping-rematch = { $mentions } { $name } will eine Uno-Revanche.
label-ping-off = Dafür nicht mehr pingen
done-ping-off = { $kind ->
    [invite] Du wirst bei Einladungen nicht mehr gepingt.
    [joined] Du wirst nicht mehr gepingt, wenn jemand deiner Lobby beitritt.
   *[rematch] Du wirst bei Revanchen nicht mehr gepingt.
} Mit `/uno einstellungen` schaltest du es wieder ein.
setting-pings = **Wofür du im Kanal gepingt wirst**
setting-pings-invite = Einladungen
setting-pings-joined = Beitritte zu meiner Lobby
setting-pings-rematch = Revanchen
setting-pings-none = Nichts davon
