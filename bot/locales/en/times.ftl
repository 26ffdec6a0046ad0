### Typed times, dates and time zones.

refused-time-unreadable = That is not a time of day. Write it like `20:30` or `8:30 pm`, with no day or time zone.
refused-time-ambiguous = That could be `{ $first }` or `{ $second }`. Write the one that you mean.
refused-date-unreadable = That is not a day in the calendar. Write it like `{ $example }`, `31 January` or `Friday`.
refused-date-ambiguous = That could be `{ $first }` or `{ $second }`, in the order year, month, day. Write the one that you mean.
refused-date-other-weekday = That date falls on another day of the week.
refused-zone-unknown = That is not a place or time zone that I know. Type your country or a large city near you.
refused-zone-ambiguous = That could be more than one time zone: { $zones }. Type one of them, or a large city near you.

server-zone = **Time zone:** { $zone }. Events, seasons, weeks and months follow it.
label-server-zone = Change
server-zone-form = Time zone
server-zone-field = A city, country or time zone
