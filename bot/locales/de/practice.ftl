### Practice, and the record against the computers.

## Commands

refused-practice-too-fast = Du hast in der letzten Stunde { $most } Trainingsrunden begonnen, mehr geht nicht. Versuch es später noch einmal.
command-practice = Eine private Runde gegen Computer spielen
command-practice-name = training
command-practice-level = Wie gut die Computer spielen
command-practice-level-name = stufe
command-practice-computers = Gegen wie viele Computer du spielst
command-practice-computers-name = computer
command-practice-style = Ein fertiger Satz Hausregeln
command-practice-style-name = spielart
command-practice-deck = Mit welchen Karten gespielt wird
command-practice-deck-name = deck
command-practice-preset = Gespeicherte Hausregeln und Spezialjoker
command-practice-preset-name = vorlage
command-practice-joker = Ein Spezialjoker zum Testen: Du bekommst ihn auf die Hand
command-practice-joker-name = joker
dm-pointer = Ich lese keine Nachrichten, aber spielen kann ich. `/uno training` startet gleich hier eine Runde gegen den Computer.
refused-needs-server = Dieser Befehl geht nur auf einem Server oder in einer Gruppe. Hier startet `/uno training` eine Runde gegen den Computer.
refused-practice-open = Du kannst nur eine Trainingsrunde auf einmal spielen. `/uno training` holt sie zurück.
refused-practice-partners = Diese Regeln sind fürs Teamspiel und brauchen genau { $count } Computer.
refused-practice-no-joker = Hier gibt es für dich keinen Joker namens „{ $name }“. Wähle einen aus der Liste.
refused-practice-gone = Diese Runde ist nicht mehr gespeichert. `/uno training` startet eine neue.

## The round

label-practice = Trainingsrunde
label-practice-again = Noch mal
label-practice-harder = Auf { $level } spielen
label-practice-go-on = Weiterspielen
label-practice-anew = Neu austeilen
label-practice-joker = Damit trainieren
label-my-record = Meine Bilanz
practice-title = Training · { $level } · { $style }
practice-won = 🏆 Du gewinnst
practice-lost = Diesmal nicht
practice-unfinished = Diese Runde wurde nicht zu Ende gespielt und zählt nicht für deine Bilanz. `/uno training` startet eine neue.
practice-not-rated = Training wird nie gewertet.
practice-move-up = Auf dieser Stufe läuft es gut. Bereit für **{ $level }**?
practice-style-menu = Noch mal in anderer Spielart…
practice-give-up =
    Du hast noch eine offene Runde: { $title }. Karten auf deiner Hand: { $count }.
    Eine neue Runde ersetzt sie, und die alte zählt nicht.
practice-moved = Diese Trainingsrunde ist in einer anderen Nachricht offen.
demo-welcome = **Neu hier?** Spiel eine Trainingsrunde mit Tipps, oder schreib einen Joker und tippe auf **Testen**. Die Lobby unten startet eine ganze Partie, in ihrem Menü findest du die Spielarten.

## The record

practice-record-title = Gegen die Computer
practice-record = Gewonnene Runden auf { $level }: **{ $wins }** von { $rounds } · Serie { $streak } (Rekord: { $best_streak })
practice-record-none = Noch keine Runde auf { $level }
practice-no-record = Du hast noch keine Runde gegen Computer zu Ende gespielt.
practice-record-apart = Das siehst nur du. Es ändert nichts an deinem Rating.
board-how-to-get-on = In die Rangliste kommst du mit einer gewerteten Partie gegen mindestens einen Menschen: `/uno start`. Runden nur gegen Computer stehen in `/uno bilanz`.

## Leaving

practice-ask-leave = Diese Trainingsrunde aufgeben? Sie zählt dann nicht. Hörst du einfach auf, holt `/uno training` sie bis zu 30 Tage lang zurück.
refused-practice-question-gone = Diese Frage ist schon beantwortet oder abgelaufen. `/uno training` zeigt deine Runde oder startet eine.
