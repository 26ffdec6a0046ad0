welcome =
    ## Lust auf Uno?
    Eröffne einen Tisch für deine Freunde oder trainiere gegen den Computer. `/uno hilfe` erklärt den Rest.
label-welcome-play = Spielen
label-welcome-practise = Trainieren
label-challenge-person = Zu Uno herausfordern
lobby-challenge = { $host } fordert { $rival } heraus
label-call-off = Absagen
challenge-off = Die Herausforderung ist abgesagt
refused-challenge-a-person = Fordere eine andere Person heraus. Gegen den Computer spielst du mit `/uno training`.
refused-cannot-challenge = { $player } kann hier nicht spielen.
refused-not-challenged = Das ist ein Duell zwischen zwei anderen. Danach kannst du einen eigenen Tisch eröffnen.
refused-needs-the-bot = Das geht nur auf einem Server, der den Bot hinzugefügt hat.
refused-slow-needs-the-bot = Züge ab einer Stunde gehen nur auf einem Server, der den Bot hinzugefügt hat. Hier könnte er niemanden erinnern.
refused-joker-authors-only = Diesen Joker darf nur bearbeiten, wer ihn erstellt hat. Löschen dürfen ihn hier alle.
refused-guest-seats = Du sitzt an { $most } Tischen in Gruppen und auf Servern ohne den Bot, mehr geht nicht. Beende oder verlasse erst einen.
refused-guest-tables-full = Der Bot nimmt in Gruppen und auf Servern ohne ihn gerade keine Tische mehr an. Versuch es in ein paar Minuten oder nutze `/uno training`.
refused-uno-denied = Dieser Server erlaubt dir `/uno` in diesem Kanal nicht.
lobby-consent-guest = Deine Hand erscheint hier, privat.
