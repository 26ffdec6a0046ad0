### Whether a match is rated.

rated = Gewertet
lobby-rated-from-two = Gewertet ab 2 Personen
unrated-casual = Ungewertet: nur zum Spaß
unrated-other_rules = Ungewertet: Dieser Server wertet nur seine Standardregeln
unrated-not_an_event = Ungewertet: Dieser Server wertet nur Turniere
unrated-too_few_people = Ungewertet: Dafür braucht es zwei Personen, Computer zählen nicht
unrated-no_round = Ungewertet: Keine Runde wurde zu Ende gespielt
unrated-interrupted = Ungewertet: Es haben keine zwei Personen bis zum Ende gespielt
unrated-no_play = Ungewertet: Ihr habt zu wenige Karten selbst gelegt
unrated-same_opponents = Ungewertet: Jemand hat die anderen in 24 Stunden schon 5-mal besiegt
rated-in-part = Nicht für alle gewertet: Gehen, Abbrechen oder Kicken bringt niemandem etwas
rated-as-a-loss = Nicht zu Ende gespielt, also gewinnt niemand dazu. Der Abbruch zählt als Niederlage
label-play-casual = Nur zum Spaß
play-casual-means = Ungewertet. Alle am Tisch werden um Zustimmung gebeten.
label-play-rated = Gewertet
play-rated-means = Zählt für die Rangliste. Alle am Tisch werden um Zustimmung gebeten.
leaving-is-final = Wer eine gewertete Partie mitten in der Runde verlässt, kann ihr nicht wieder beitreten.
refused-left-for-good = Du hast diese gewertete Partie mitten in der Runde verlassen, und das ist endgültig. Bei der nächsten kannst du mitspielen.
refused-no-newcomers = Diese gewertete Partie nimmt niemanden mehr auf. Bei der nächsten kannst du mitspielen.
ratings-are-all-time = Gesamt-Ratings
ask-stop = Diese Partie abbrechen?
stopping-costs = Eine abgebrochene Partie gewinnt niemand, und wer sie abbricht, kann Rating verlieren.
stop-or-last-round = Für ein faires Ende tippe bei deiner Hand auf **Mehr** und dann auf **Letzte Runde**.
