### /uno rules: choosing house rules, a deck of Jokers and presets.

## Commands

command-rules = Hausregeln und Joker im Deck ansehen oder ändern
command-rules-name = regeln

## Any editor

label-save = Speichern
label-delete = Löschen
label-page-back = Zurück
label-page-on = Mehr ({ $page }/{ $pages })
editor-cancelled = Es wurde nichts geändert.
refused-editor-closed = Dieser Editor ist geschlossen. Öffne ihn neu, um weiterzumachen.
refused-dares-off = Mutproben sind auf diesem Server aus. Entferne alle Mutproben und eigenen Regeln und speichere dann.
refused-changed-meanwhile = Das wurde gerade geändert, deshalb wurde deine Wahl nicht gespeichert. Sieh es dir an und wähle noch einmal.
changed-meanwhile-question = Das wurde geändert, während du es bearbeitet hast, und Speichern würde die Änderung rückgängig machen. Jetzt gilt:
label-save-mine = Meins speichern
label-keep-theirs = Änderung behalten
label-replace = Ersetzen
label-keep = Behalten
editor-gone = Dieser Editor ist geschlossen.
editor-cancelled-after = Ohne Speichern geschlossen. Was du unter „Vorlagen“ getan hast, gilt weiter:

## The rules editor

setup-title-table = Regeln dieses Tisches
setup-title-default = Standardregeln
setup-official = Die offiziellen Regeln, ohne Hausregeln.
setup-jokers = Spezialjoker im Deck
setup-no-jokers = Keine.
setup-read-only-table = Der Host kann sie bis zum Start der Partie ändern.
setup-read-only-default = Neue Tische starten damit. Der Host kann sie in der Lobby ändern.
setup-footer-table = Änderungen gelten erst nach dem Speichern. Dann werden alle am Tisch um Zustimmung gebeten.
setup-footer-default = Änderungen gelten erst nach dem Speichern. Neue Tische starten dann damit.
setup-switches = Hausregeln einschalten…
setup-joker-add = Joker ins Deck legen…
setup-joker-out = Diesen Joker herausnehmen
setup-saved-table = { $waiting ->
    [0] Gespeichert.
    [one] Gespeichert. 1 Spieler muss noch zustimmen.
   *[other] Gespeichert. { $waiting } Spieler müssen noch zustimmen.
}
setup-saved-default = Als Standard gespeichert. Neue Tische starten mit diesen Regeln.
label-tab-rules = Hausregeln
label-tab-jokers = Joker
label-tab-presets = Vorlagen
label-setup-reset = Offizielle Regeln
label-setup-default = Als Standard
label-setup-server = Standard ändern
label-section-playing = Legen
label-section-answering = Strafen
label-section-drawing = Ziehen
label-section-ending = Ende
label-section-match = Deck und Zeit
setup-joker-blanked = **{ $name }** bleibt blanko, solange Mutproben auf diesem Server aus sind.

## Presets

preset-menu = Vorlage laden…
preset-none = Hier gibt es noch keine Vorlagen. Du kannst diese Regeln und Joker als Vorlage speichern.
preset-form-title = Als Vorlage speichern
preset-form-name = Name
preset-loaded = **{ $name }** geladen.
preset-saved = Vorlage **{ $name }** gespeichert. `/uno start` bietet sie ab jetzt an.
preset-replaced = Die Vorlage **{ $name }** enthält jetzt diese Regeln.
preset-deleted = Vorlage gelöscht. Die Regeln stehen noch hier, falls du sie wieder speichern willst.
label-preset-save = Als Vorlage speichern
label-preset-delete = { $name } löschen
refused-preset-name = Ein Name braucht 1 bis 32 sichtbare Zeichen.
refused-presets-full = Hier ist Platz für { $most } Vorlagen. Lösche welche, um Platz zu schaffen.
preset-delete-question = Die Vorlage **{ $name }** endgültig löschen?
preset-replace-question = Es gibt schon eine Vorlage namens **{ $name }**. Mit diesen Regeln und Jokern überschreiben?
default-replace-question = **Die Standardregeln und Joker** durch diese ersetzen? Bisher gilt: { $gist }
refused-preset-gone = Diese Vorlage wurde gelöscht.
setup-footer-presets = Was du unter „Vorlagen“ getan hast, ist schon gespeichert. Alles andere gilt erst nach dem Speichern.
editor-did-preset-saved = Du hast die Vorlage **{ $name }** gespeichert.
editor-did-preset-deleted = Du hast die Vorlage **{ $name }** gelöscht.
editor-did-default = Du hast die Standardregeln ersetzt.

## Filling a deck with Jokers, reading them, and "everyone brings one"

label-surprise = Überrasch mich
label-surprise-ten = Überrasch mich: 10 Joker
label-deck-more = Alle Joker
label-deck-read = Joker ansehen
label-deck-done = Fertig
label-deck-bring = { $on ->
   *[0] Joker mitbringen: aus
    [1] Joker mitbringen: an
}
deck-title = Joker im Deck ({ $count }/{ $most })
deck-hint = Das offizielle Deck hat drei. Alles darüber ist eine Hausregel.
deck-bring-on = Alle dürfen in der Lobby einen dazulegen, solange im Deck Platz ist.
deck-own = { $page ->
    [1] Eure Joker
   *[other] Eure Joker ({ $page })
}
deck-remove = Joker herausnehmen…
deck-too-long = Die Beschreibungen passen nicht hierher. Tippe auf **Joker ansehen**.
deck-joker-blanked = Er bleibt blanko, solange Mutproben auf diesem Server aus sind.
deck-joker-brought = { $joker } (von { $by })
rule-many-jokers-label = { $value } Spezialjoker
rule-many-jokers-hint = Das offizielle Deck hat drei.
rule-bring-one-label = Joker mitbringen
rule-bring-one-hint = Alle dürfen in der Lobby einen Joker dazulegen, wenn die anderen zustimmen.
label-bring = Joker mitbringen
label-bring-back = Meinen zurücknehmen
bring-how = Leg einen Joker ins Deck dieses Tisches. Die anderen werden dann um Zustimmung gebeten.
bring-yours = Du hast **{ $joker }** mitgebracht. Wählst du einen anderen, wird er ersetzt.
bring-copy = Der Tisch behält eine Kopie. Änderst du deinen Joker, wähle ihn noch mal aus.
bring-write = Mit `/uno joker erstellen` baust du deinen eigenen.
bring-own = Einen eigenen wählen…
bring-veto = Joker von anderen herausnehmen…
refused-bringing-off = An diesem Tisch werden keine Joker mitgebracht. Der Host kann es unter „Regeln“ erlauben.
refused-deck-full = Das Deck ist voll: Es fasst { $most } Joker. Der Host kann einen herausnehmen.
refused-deck-overfull = Mit den mitgebrachten sind das { $count } Joker. Ein Deck fasst { $most }, nimm also welche heraus.
refused-approve-first = Jemand hat einen Joker mitgebracht, dem du noch nicht zugestimmt hast. Lies ihn und tippe erst auf „Zustimmen“.

## A member's own presets

label-own-preset-save = Für mich speichern
own-preset-menu = Eigene Vorlage laden…
own-preset-delete-menu = Eigene Vorlage löschen…
own-preset-form-title = Eigene Vorlage (bis zu { $most })
own-preset-saved = Die Vorlage **{ $name }** ist für dich gespeichert. Hier bietet `/uno start` sie unter `vorlage` an.
own-preset-replace-question = Du hast schon eine Vorlage namens **{ $name }**. Mit diesen Regeln und Jokern überschreiben?
refused-own-presets-full = Du kannst hier { $most } eigene Vorlagen haben. Lösche eine oder speichere unter einem ihrer Namen.
