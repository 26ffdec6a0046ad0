refused-time-unreadable = Das ist keine Uhrzeit. Schreib sie wie `20:30` oder `20 Uhr`, ohne Tag und Zeitzone.
refused-time-ambiguous = Das kann `{ $first }` oder `{ $second }` sein. Schreib, was du meinst.
refused-date-unreadable = Das ist kein Tag im Kalender. Schreib ihn wie `{ $example }`, `31. Januar` oder `Freitag`.
refused-date-ambiguous = Das kann `{ $first }` oder `{ $second }` sein, in der Reihenfolge Jahr, Monat, Tag. Schreib, was du meinst.
refused-date-other-weekday = Dieses Datum fällt auf einen anderen Wochentag.
refused-zone-unknown = Diesen Ort oder diese Zeitzone kenne ich nicht. Gib dein Land oder eine große Stadt in deiner Nähe ein.
refused-zone-ambiguous = Das passt zu mehreren Zeitzonen: { $zones }. Gib eine davon ein oder eine große Stadt in deiner Nähe.

server-zone = **Zeitzone:** { $zone }. Events, Saisons, Wochen und Monate richten sich danach.
label-server-zone = Ändern
server-zone-form = Zeitzone
server-zone-field = Stadt, Land oder Zeitzone
