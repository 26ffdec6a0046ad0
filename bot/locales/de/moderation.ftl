### /uno-mod.

## Commands

command-uno-mod = Spieler und Joker moderieren
command-uno-admin = Einstellungen, Saisons und Ergebnisse dieses Servers
command-admin-void = Eine Partie aus der Wertung nehmen
command-admin-void-name = annullieren
command-admin-void-match = Die Nummer der Partie in /uno verlauf
command-admin-void-match-name = partie
command-admin-reset = Einen Spieler zurücksetzen oder ausblenden
command-admin-reset-name = zurücksetzen
command-admin-reset-player = Wen
command-admin-reset-player-name = spieler
command-mod-ban = Für Tische und das Erstellen von Jokern sperren
command-mod-ban-name = sperren
command-mod-ban-player = Wen
command-mod-ban-player-name = spieler
command-mod-unban = Eine Sperre aufheben
command-mod-unban-name = entsperren
command-mod-unban-player = Für wen
command-mod-unban-player-name = spieler
command-mod-blank = Einen anstößigen Joker zur einfachen Farbwahlkarte machen
command-mod-blank-name = leeren
command-mod-blank-joker = Welcher Joker
command-mod-blank-joker-name = joker
command-admin-export = Ergebnisse und Rangliste als CSV herunterladen
command-admin-export-name = export
command-admin-export-before = Nur Partien vor dieser Nummer
command-admin-export-before-name = vor
command-mod-log = Sehen, wer was getan hat
command-mod-log-name = protokoll

## Moderating

refused-sanction-yourself = Bei dir selbst geht das nicht. Bitte jemand anderen, der hier moderiert.
refused-sanction-upward = { $player } hat auf diesem Server mehr Rechte als du, deshalb geht das nicht.
refused-rank-unknown = Discord hat nicht gesagt, welche Rechte { $player } hat, also wurde nichts geändert. Versuch es gleich noch einmal.
refused-exports-too-fast = Du hast in der letzten Stunde { $most }-mal exportiert, mehr geht nicht. Versuch es später noch einmal.
refused-banned-here = Ein Mod hat dich auf diesem Server für Uno-Tische und das Erstellen von Jokern gesperrt.
refused-sanctions-full = Die Liste dieses Servers ist voll: Sie fasst { $most } Personen. Nimm erst jemanden herunter.
refused-not-moderator = Dafür brauchst du die Berechtigung „Nachrichten verwalten“ auf dem ganzen Server, über eine Rolle.
label-void-offer = Annullieren…
label-void = Partie #{ NUMBER($number, useGrouping: 0) } annullieren
void-question = **Diese Partie annullieren?** Alle bekommen den Stand, den sie ohne diese Partie hätten. War es ein Turnierspiel, bleiben die Punkte und der Titel dieses Turniers. Das lässt sich nicht rückgängig machen.
void-counting = Partie #{ NUMBER($number, useGrouping: 0) } ist annulliert. Die Rangliste wird neu berechnet…
void-done = Partie #{ NUMBER($number, useGrouping: 0) } ist annulliert, und die Rangliste wurde ohne sie neu berechnet.
refused-already-void = Partie #{ NUMBER($number, useGrouping: 0) } ist schon annulliert.
refused-recount-later = Die Partie ist annulliert, aber die neue Rangliste konnte nicht gespeichert werden. Der Bot versucht es innerhalb einer Stunde erneut.
reset-question = **{ $player } zurücksetzen?** Die Platzierungen und Titel dieser Person auf diesem Server werden gelöscht, auch in früheren Saisons. Die Ratings der anderen bleiben. Das lässt sich nicht rückgängig machen.
reset-or-hide = Oder blende die Person in der Rangliste aus: Sie behält ihre Bilanz, hat aber keinen Rang, bis du sie wieder einblendest.
reset-hidden = Die Person ist in der Rangliste gerade ausgeblendet.
label-reset = Zurücksetzen
label-hide = In Rangliste ausblenden
label-unhide = In Rangliste einblenden
reset-done = { $player } fängt von vorn an.
hide-done = { $player } ist in der Rangliste ausgeblendet. Mit `/uno-admin zurücksetzen` blendest du die Person wieder ein.
unhide-done = { $player } steht wieder in der Rangliste.
ban-done = { $player } ist auf diesem Server für Tische und das Erstellen von Jokern gesperrt. `/uno-mod entsperren` hebt das auf.
ban-unseated = { $count ->
    [one] Die Person wurde von ihrem Tisch entfernt.
   *[other] Die Person wurde von { $count } Tischen entfernt.
}
unban-done = { $player } darf wieder spielen und Joker erstellen.
ban-in-a-season = Ihr wart in dieser Saison Gegner, darum kannst du den Saisontitel nicht mehr gewinnen.
ban-of-a-rival = Ihr wart Gegner in einem Turnier, darum kannst du es nicht mehr gewinnen.
refused-not-banned = { $player } ist nicht gesperrt.
label-blank = Leeren
blank-question = { $joker } **leeren?** Der Joker wird von diesem Server gelöscht und ist an jedem Tisch eine einfache Farbwahlkarte, auch in laufenden Partien. Das lässt sich nicht rückgängig machen.
blank-done = Der Joker ist an jedem Tisch geleert und von diesem Server gelöscht.
gallery-blanked = Geleerter Joker
gallery-blanked-text = (von einem Mod entfernt)
csv-separator = ;
csv-done = Die Ergebnisse und die Rangliste dieses Servers.
csv-older = Ältere Partien passten nicht hinein. Du bekommst sie mit `/uno-admin export vor:{ $before }`.
csv-standings-cut = Die Rangliste war zu lang für eine Datei, ihr Ende fehlt.
refused-no-results = Hier wurde noch keine Partie beendet.
mod-log-title = Moderationsprotokoll
mod-log-empty = Noch keine Einträge.
mod-log-void = { $moderator } hat Partie #{ NUMBER($number, useGrouping: 0) } annulliert
mod-log-reset = { $moderator } hat { $player } zurückgesetzt
mod-log-hide = { $moderator } hat { $player } in der Rangliste ausgeblendet
mod-log-unhide = { $moderator } hat { $player } in der Rangliste wieder eingeblendet
mod-log-ban = { $moderator } hat { $player } gesperrt
mod-log-unban = { $moderator } hat { $player } entsperrt
mod-log-blank = { $moderator } hat einen Joker von { $player } geleert
mod-log-export = { $moderator } hat die Ergebnisse exportiert
mod-log-season-start = { $moderator } hat die Saison **{ $season }** gestartet
mod-log-season-end = { $moderator } hat die Saison **{ $season }** beendet
mod-log-event-remove = { $moderator } hat { $player } aus einem Turnier entfernt
mod-log-event-cancel = { $moderator } hat ein Turnier abgesagt
mod-log-win-limit = { $player } hat dieselben Gegner in 24 Stunden { $number }-mal besiegt, mehr wird nicht gewertet. `/uno verlauf` zeigt die Partien
