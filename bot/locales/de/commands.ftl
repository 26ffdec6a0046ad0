# Slash commands and their replies.

command-uno = Uno spielen
command-start = Einen Tisch in diesem Kanal eröffnen
command-start-name = start
command-start-target = Punkteziel: 50 bis 1000, oder 0 für eine Runde
command-start-target-name = ziel
command-start-computers = Wie viele Computer mitspielen
command-start-computers-name = computer
command-start-preset = Gespeicherte Hausregeln und Spezialjoker
command-start-preset-name = vorlage
command-hand = Deine Hand hier zeigen, nur für dich
command-hand-name = hand
command-table = Den Tisch im Kanal nach unten holen
command-table-name = tisch
command-scores = Den Punktestand Runde für Runde zeigen
command-scores-name = punkte
command-leave = Den Tisch verlassen
command-leave-name = verlassen
command-kick = Jemanden vom Tisch kicken (Host oder Mod)
command-kick-name = kicken
command-kick-player = Wer gehen muss
command-kick-player-name = spieler
command-pause = Die Partie bis zu 30 Tage pausieren (Host oder Mod)
command-pause-name = pause
command-pause-shelve = Auch den Kanal für einen anderen Tisch freigeben
command-pause-shelve-name = parken
command-resume = Eine pausierte Partie fortsetzen
command-resume-name = fortsetzen
command-stop = Die Partie beim jetzigen Stand abbrechen (Host oder Mod)
command-stop-name = stopp
command-leaderboard = Die Rangliste dieses Servers zeigen
command-leaderboard-name = rangliste
command-leaderboard-by = Wonach sortiert wird
command-leaderboard-by-name = nach
command-leaderboard-period = Welche Partien zählen
command-leaderboard-period-name = zeitraum
command-stats = Eine Spielerbilanz auf diesem Server zeigen
command-stats-name = bilanz
command-stats-player = Wessen Bilanz, wenn nicht deine
command-stats-player-name = spieler
command-help = So wird gespielt
command-help-name = hilfe
command-settings = Einstellen, wohin deine Hand kommt, dazu Erinnerungen und Sprache
command-settings-name = einstellungen
command-forget = Alles löschen, was der Bot über dich gespeichert hat
command-forget-name = vergessen

## Replies

paused-match-here = In diesem Kanal pausiert eine Partie. Wer mitspielt, kann sie fortsetzen. Oder du parkst sie: Dann bleibt sie erhalten, bis sie verfällt, und `/uno fortsetzen` holt sie zurück.
done-shelved = Die Partie ist geparkt. `/uno fortsetzen` holt sie zurück.
done-paused = Die Partie ist pausiert. Sie bleibt 30 Tage erhalten.
done-resumed = Die Partie geht weiter.
done-stopped = Der Tisch ist geschlossen.
done-kicked = Die Person sitzt nicht mehr am Tisch.
done-rematch = Du hast einen Platz bei der Revanche in { $channel }.

## Standings

board-title = 🏆 Rangliste
board-page = Seite { $number } von { $pages }
board-empty = Noch wurde keine Partie gewertet.
board-unranked = { $name } hat hier noch keinen Rang.
board-figure-rating = { NUMBER($count, useGrouping: 0) }
board-figure-wins = { $count ->
    [one] 1 Sieg
   *[other] { $count } Siege
}
board-figure-points = { $count } Pkt.
board-played = { $count ->
    [one] 1 Partie
   *[other] { $count } Partien
}
label-by-rating = Rating
label-by-wins = Siege
label-by-points = Punkte
label-period-all = Gesamt
label-period-month = Dieser Monat
label-period-week = Diese Woche
label-previous = Zurück
label-next = Weiter
stats-none = { $name } hat hier noch keine Bilanz. Sie beginnt mit einer gewerteten Partie, die gegen einen Menschen zu Ende gespielt wird.
stats-rating = Rating: **{ NUMBER($rating, useGrouping: 0) }**
stats-matches = Gewonnene Partien: **{ $wins }** von { $matches }
stats-rounds = Gewonnene Runden: **{ $rounds_won }** von { $rounds }
stats-points = Punkte: **{ $points }** (beste Runde: { $best_round })
stats-streak = Siegesserie: **{ $streak }** (Rekord: { $best_streak })
stats-bluffs = Bluffs: **{ $bluffs }**
stats-challenges = Zu Recht angezweifelt: **{ $challenges_won }** von { $challenges }
stats-catches = Andere erwischt: **{ $catches }**

## Settings

settings-title = Deine Einstellungen
setting-hand = **Wohin deine Hand kommt**
setting-hand-dm = Per DM
setting-hand-channel = In den Kanal, nur für mich
setting-reminders = **Erinnerung, wenn du dran bist**
setting-reminders-at_once = Sofort
setting-reminders-usual = Nach ein paar Sekunden
setting-reminders-never = Nie
setting-language = **Deine Sprache**
setting-language-discord = Wie in meinem Discord
forget-question =
    ### Deine Daten löschen?
    Du verlässt auf allen Servern deine Tische, und der Bot löscht deine Ergebnisse, Ratings, Einstellungen, eigenen Vorlagen und deine Bilanz gegen Computer. Deine Spezialjoker bleiben, aber ohne deinen Namen. Ein Tisch, von dem du gekickt wurdest, behält deine ID, bis er schließt. Das lässt sich nicht rückgängig machen.
label-forget = Meine Daten löschen
done-forgotten = Deine Daten wurden gelöscht.
done-not-forgotten = Es wurde nichts gelöscht.

## Help

label-help-playing = Ablauf
label-help-cards = Karten
label-help-commands = Befehle
help-first =
    ## Uno spielen
    - `/uno start` eröffnet einen Tisch im Kanal. Deine Freunde tippen auf **Mitspielen**, du auf **Start**.
    - `/uno training` startet eine private Runde gegen den Computer, mit Tipps.
    - `/uno hand` zeigt deine Karten, falls du sie aus den Augen verlierst.
    - `/uno verlassen` gibt deinen Platz frei.
    -# Gespielt wird mit Buttons. Unten findest du die Regeln, die Karten und weitere Befehle.
help-playing =
    ## So wird gespielt
    1. `/uno start` eröffnet einen Tisch. Alle tippen auf **Mitspielen**, der Host auf **Start**.
    2. Deine Hand kommt per DM. **Meine Hand** am Tisch öffnet sie im Kanal, nur für dich sichtbar.
    3. Bist du dran, tippe auf eine Karte, die in Farbe, Zahl oder Symbol zur obersten passt, oder auf eine Farbwahlkarte. Passt nichts, tippe auf **Ziehen**.
    4. Tippe auf **UNO!**, bevor du deine vorletzte Karte legst, oder gleich danach. Sonst können die anderen auf **Erwischt** tippen, und du ziehst 2.
    5. Wer zuerst alle Karten los ist, gewinnt die Runde und bekommt die Punkte für die Karten der anderen. Wer zuerst 500 Punkte hat, gewinnt die Partie, sofern der Tisch keine andere Länge wählt.
    -# Läuft deine Zeit zweimal in Folge ab, spielt ein Computer für dich, bis du wieder tippst.
help-cards =
    ## Die Karten
    In Klammern steht, was eine Karte am Rundenende zählt.
    - **Zahlen** zählen ihren Wert.
    - **Aussetzen** (20): Der nächste Spieler setzt aus.
    - **Retour** (20): Richtungswechsel, es geht andersherum weiter.
    - **+2** (20): Der nächste Spieler zieht 2 und setzt aus.
    - **Farbwahl** (50): Passt auf alles, und du wünschst dir eine Farbe.
    - **Farbwahl +4** (50): Der nächste Spieler zieht 4 und setzt aus. Hast du die aktuelle Farbe auf der Hand, ist das ein Bluff. Fliegt er durch **Anzweifeln** auf, ziehst du die 4. Wer zu Unrecht zweifelt, zieht 6.
    - **Karten mischen** (40): Eine Farbwahlkarte, bei der alle Hände gemischt und neu verteilt werden.
    - **Spezialjoker** (40): Farbwahlkarten mit eigener Regel, die der Bot ausführt. Du kannst selbst welche erstellen.
help-commands =
    ## Befehle
    - **Spielen:** `/uno start`, `/uno training`, `/uno hand`, `/uno verlassen`
    - **Während der Partie:** `/uno tisch`, `/uno punkte`, `/uno fortsetzen`
    - **Für den Host:** `/uno pause`, `/uno stopp`, `/uno kicken`
    - **Hausregeln und Spezialjoker:** `/uno regeln`, `/uno joker`
    - **Ergebnisse:** `/uno rangliste`, `/uno bilanz`, `/uno verlauf`
    - **Deine Einstellungen und Daten:** `/uno einstellungen`, `/uno vergessen`
    - **Für Turnierleitung und Mods:** `/uno turnier`, `/uno saison`, `/uno mod`, `/uno server`
    -# Gib `/uno` ein, dann erklärt Discord jeden Befehl.
