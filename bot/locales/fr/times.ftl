refused-time-unreadable = Ce n’est pas une heure. Écris-la comme `20:30` ou `20h30`, sans jour ni fuseau horaire.
refused-time-ambiguous = Cela peut être `{ $first }` ou `{ $second }`. Écris l’heure que tu veux dire.
refused-date-unreadable = Ce n’est pas un jour du calendrier. Écris-le comme `{ $example }`, `31 janvier` ou `vendredi`.
refused-date-ambiguous = Cela peut être `{ $first }` ou `{ $second }`, dans l’ordre année, mois, jour. Écris la date que tu veux dire.
refused-date-other-weekday = Cette date tombe un autre jour de la semaine.
refused-zone-unknown = Je ne connais ni ce lieu ni ce fuseau horaire. Tape ton pays ou une grande ville proche.
refused-zone-ambiguous = Plusieurs fuseaux horaires sont possibles : { $zones }. Tape l’un d’eux, ou une grande ville proche.

server-zone = **Fuseau horaire :** { $zone }. Les événements, les saisons, les semaines et les mois le suivent.
label-server-zone = Modifier
server-zone-form = Fuseau horaire
server-zone-field = Ville, pays ou fuseau horaire
