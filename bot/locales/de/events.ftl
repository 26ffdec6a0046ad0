### Tournament nights, which players call events.

## Commands

command-event = Den Turnierabend dieses Kanals zeigen
command-event-name = turnier
command-uno-event = Turnierabende
command-event-create = Die Anmeldung für einen Turnierabend posten
command-event-create-name = erstellen
command-event-create-time = Etwa 20:30 oder 20 Uhr
command-event-create-time-name = uhrzeit
command-event-create-date = Etwa Freitag oder 31.01.; Standard: in den nächsten 24 Stunden
command-event-create-date-name = datum
command-event-create-zone = Die Zeitzone des Servers; wird gespeichert
command-event-create-zone-name = zeitzone
command-event-create-weekly = Jede Woche wiederholen
command-event-create-weekly-name = wöchentlich
command-event-create-title = Wie das Turnier heißt
command-event-create-title-name = titel
command-event-create-games = Spiele vor dem Finale; Standard: 3
command-event-create-games-name = spiele
command-event-create-minutes = Minuten pro Spiel; Standard: 8
command-event-create-minutes-name = minuten
command-event-create-preset = Gespeicherte Regeln fürs Turnier
command-event-create-preset-name = vorlage
command-event-move = Den Beginn ändern
command-event-move-name = verlegen
command-event-move-time = Neue Uhrzeit
command-event-move-time-name = uhrzeit
command-event-move-date = Neuer Tag
command-event-move-date-name = datum
command-event-start = Das Turnier in diesem Kanal früher starten
command-event-start-name = start
command-event-remove = Jemanden aus dem Turnier nehmen
command-event-remove-name = entfernen
command-event-remove-player = Wer gehen muss
command-event-remove-player-name = spieler
command-event-cancel = Das Turnier in diesem Kanal absagen
command-event-cancel-name = absagen

## A night

label-event-sign-up = Anmelden
label-event-here = Bin da
label-event-cancel = Turnier absagen
label-event-cancel-once = Diese Woche absagen
label-event-cancel-all = Alle Termine absagen
label-event-remove = Entfernen
label-event-stop = Spiel abbrechen
event-usual-name = Uno-Abend
event-starts = Beginn: { $date }, { $when }.
event-weekly = Jede Woche um { $time } Uhr ({ $zone }).
event-format = **{ $games ->
    [one] Ein Spiel
   *[other] { $games } Spiele
}** von höchstens { $minutes } { $minutes ->
    [1] Minute
   *[other] Minuten
    }, an Tischen mit drei bis fünf Personen. Bei mehreren Tischen spielen die besten vier danach ein Finale.
event-official = Offizielle Regeln
event-jokers = Spezialjoker: { $jokers }
event-points = Jedes Spiel bringt Punkte nach Platz: von { $most } für den ersten bis { $least } für den letzten.
event-ties = Bei Gleichstand zählen mehr Siege, dann das bessere letzte Spiel, dann die frühere Anmeldung.
event-final-decides = Das Finale entscheidet über die vorderen Plätze. Die Punkte stammen aus den Spielen davor.
event-signed-up = **{ $count } angemeldet** · für { $least } bis { $most } Personen
event-confirm = **Es geht los.** Tippe auf **Bin da**, um einen Platz zu bekommen.
event-deal-at = Ausgeteilt wird { $when } oder sobald alle da sind.
event-roll-call = **{ $event }** beginnt. Tippe auf **Bin da**, um einen Platz zu bekommen.
event-call-to-table = **{ $game }**: Du spielst an diesem Tisch. Deine Hand kommt per DM, oder tippe unten auf **{ label-my-hand }**.
event-game = Spiel { $game } von { $games }
event-table = Tisch { $number }
event-final = Finale
event-gone = abwesend
event-interfered = hat eingegriffen und kann nicht gewinnen
event-next-at = Das nächste Spiel beginnt { $when }.
event-final-at = Das Finale beginnt { $when }.
event-standing = { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }, Platz { $rank } von { $entrants }
event-removals = { $count ->
        [one] Eine Person wurde
       *[other] { $count } Personen wurden
    } entfernt. Ins Finale rückt dafür niemand nach.
event-blocked = ⚠️ Ein Tisch bekommt keinen Thread. Der Bot braucht hier „Öffentliche Threads erstellen“ und „Nachrichten in Threads senden“, und der Server Platz für einen weiteren Thread. Sonst wird das Turnier { $when } abgesagt.
event-champion = { $champion } ist Champion!
event-ended-played = Es gibt keinen Champion. Ein Titel muss erspielt werden und darf nicht von einem Abbruch oder Ausschluss abhängen.
event-ended-cancelled = Dieses Turnier wurde abgesagt.
event-ended-too_few = Abgesagt: Es kamen weniger als { $least } Personen.
event-ended-missed = Abgesagt: Der Bot war zum Start offline.
event-ended-no_threads = Abgesagt: Ein Tisch bekam keinen Thread.
event-again = Für nächste Woche gibt es eine eigene Anmeldung.
event-moved = **{ $event }** wurde verlegt.
event-absent = **{ $event }** hat ohne dich begonnen.
event-dropped = Du hast Züge verpasst oder deinen Platz verloren und setzt bei **{ $event }** aus.
event-you-sit-out = ⚠️ Du warst am Ende abwesend, bekommst für dieses Spiel nichts und setzt aus.
event-way-back = Tippe auf **{ label-event-here }**, um mitzuspielen.
event-removed = Du wurdest aus **{ $event }** entfernt.
event-finalists = **Das Finale** spielen { $names }. Zuschauen kannst du über { $channel }. Du erfährst, wer gewinnt.
event-game-cut-short = Das Spiel endete vorzeitig
event-game-moved = Der Thread wurde gelöscht
event-others-playing = Andere Tische spielen noch, die Plätze können sich also ändern.
event-then-next_game = Spiel { $game } folgt nach einer kurzen Pause. Du wirst an deinem Tisch gepingt.
event-then-final = Die besten vier spielen nach einer kurzen Pause das Finale und werden gepingt.
event-then-new_thread = Das Spiel geht mit denselben Karten in einem neuen Thread weiter.
event-then-champion = Das Turnier ist vorbei. Wer Champion ist, steht in { $channel }.
event-then-no_champion = { event-ended-played }
event-then-called_off = Das Turnier wurde abgesagt.
event-as-of-now = Das ist der jetzige Stand. [Diese Nachricht]({ $link }) bleibt aktuell.
event-cancel-question = **{ $event }** ({ $date }) absagen? Die Spiele enden, und niemand bekommt den Titel. Das lässt sich nicht rückgängig machen.
event-remove-question = **{ $player } entfernen?** Die Person kann nicht in dieses Turnier zurück.
event-kick-question = **{ $player } aus diesem Spiel nehmen?** Die Person bekommt dafür keine Punkte.
event-stop-question = **Dieses Spiel abbrechen?** Es wird nach den jetzigen Händen gewertet.
event-leave-question = **Das Turnier verlassen?** Du gibst deinen Platz in diesem Spiel auf und bekommst dafür keine Punkte.
event-costs-your-title = Du nimmst selbst teil und würdest damit auf Finale und Titel verzichten.
event-bars-you = Wenn du später mitspielst, kannst du dieses Turnier nicht gewinnen.
event-may-cost-the-title = Wenn das über den Titel entscheiden könnte, bekommt ihn niemand.
event-removed-by-player = { $organiser } spielt bei **{ $event }** mit und hat { $player } daraus entfernt.
event-cancelled-by-player = { $organiser } hat bei **{ $event }** mitgespielt und das Turnier abgesagt.
history-event = Turnierspiel
done-event-created = Turnierbeginn: { $local } ({ $zone }). Bei dir ist das { $date }. Es läuft von selbst, und mit `/uno-event start` beginnt es früher.
done-event-moved = Neuer Turnierbeginn: { $local } ({ $zone }). Bei dir ist das { $date }. Alle Angemeldeten bekommen Bescheid.
done-event-roll-call = Alle werden gerade um Bestätigung gebeten. Nutze den Befehl noch mal, um mit denen zu starten, die schon da sind.
done-event-started = Das erste Spiel wird ausgeteilt.
done-event-removed = Die Person ist aus diesem Turnier raus und kann sich nicht wieder anmelden.
done-event-cancelled = Das Turnier ist abgesagt.
done-event-signed-up = Du bist angemeldet. Beginn: { $date }. Wirst du zum Start gepingt, tippe auf **Bin da**, um einen Platz zu bekommen.
done-event-here = Du hast einen Platz. Du wirst an deinem Tisch gepingt.
done-event-seated = Dein Tisch ist { $channel }.
done-event-next-game = Du bist im nächsten Spiel dabei und wirst an deinem Tisch gepingt.
done-event-no-more = Du bist als anwesend eingetragen. Außer einem Finale der besten vier steht kein Spiel mehr aus.
done-event-game-stopped = Das Spiel an diesem Tisch ist abgebrochen und wird nach den jetzigen Händen gewertet. Das Turnier läuft weiter: `/uno-event absagen` beendet es.
done-event-left = Du hast das Turnier verlassen.
refused-event-not-organiser = Dafür brauchst du die Berechtigung „Events verwalten“ oder „Server verwalten“.
refused-event-needs-text-channel = Ein Turnier braucht einen normalen Textkanal, in dem seine Tische Threads bekommen können.
refused-event-no-zone = Wähle mit der Option `zeitzone` die Zeitzone des Servers, etwa `Europe/Berlin`. Sie wird gespeichert.
refused-event-out-of-range = Der Start muss in der Zukunft liegen, höchstens { $most } Tage entfernt.
refused-event-clocks-change = Wegen der Zeitumstellung gibt es diese Uhrzeit doppelt oder gar nicht. Wähle eine andere.
refused-event-here-already = In diesem Kanal gibt es schon ein Turnier. Sag es ab oder nimm einen anderen Kanal.
refused-event-too-many = Ein Server kann { $most } Turniere gleichzeitig haben.
refused-event-none = Auf diesem Server gibt es kein Turnier. `/uno-event erstellen` legt eins an.
refused-event-elsewhere = In diesem Kanal gibt es kein Turnier. Nutze den Befehl in { $channels }.
refused-event-over = Dieses Turnier ist vorbei.
refused-event-under-way = Das Turnier hat schon begonnen.
refused-event-move-to = Gib eine neue Uhrzeit, einen neuen Tag oder beides an.
refused-event-too-few = Zum Start braucht es { $least } Personen. Bisher dabei: { $count }.
refused-event-full = Das Turnier ist voll: Es hat { $most } Plätze.
refused-event-too-late = Das letzte Spiel ist schon ausgeteilt, zum Einsteigen ist es zu spät.
refused-event-removed = Die Turnierleitung hat dich aus diesem Turnier genommen.
refused-event-not-in = Du nimmst an diesem Turnier nicht teil.
refused-event-they-are-not-in = Die Person nimmt an diesem Turnier nicht teil.
refused-event-table = Ein Turniertisch hat keinen Host und lässt sich nicht pausieren. Turnierleitung und Mods können `/uno kicken` und `/uno stopp` nutzen.
refused-event-rivals-table = Du spielst in diesem Turnier mit und kannst an den anderen Tischen weder kicken noch abbrechen. Die Turnierleitung kann `/uno-event entfernen` nutzen.
refused-event-thread = Dieser Thread gehört zu einem Turnier, bis es endet. Eröffne einen Tisch in { $channel }.

## Typed times, dates and time zones

refused-time-unreadable = Das ist keine Uhrzeit. Schreib zum Beispiel `20:30` oder `20 Uhr`, ohne Tag und Zeitzone.
refused-time-ambiguous = Das kann `{ $first }` oder `{ $second }` sein. Welche Uhrzeit meinst du?
refused-date-unreadable = Das ist kein gültiges Datum. Schreib zum Beispiel `{ $example }`, `31. Januar` oder `Freitag`.
refused-date-ambiguous = Das kann `{ $first }` oder `{ $second }` sein, in der Reihenfolge Jahr, Monat, Tag. Welches Datum meinst du?
refused-date-other-weekday = Dieses Datum fällt auf einen anderen Wochentag.
refused-zone-unknown = Diesen Ort oder diese Zeitzone kenne ich nicht. Gib dein Land oder eine große Stadt in deiner Nähe ein.
refused-zone-ambiguous = Das passt zu mehreren Zeitzonen: { $zones }. Gib eine davon ein oder eine große Stadt in deiner Nähe.
