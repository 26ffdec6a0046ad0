refused-time-unreadable = Eso no es una hora. Escríbela como `20:30` u `8 de la tarde`, sin día ni zona horaria.
refused-time-ambiguous = Puede ser `{ $first }` o `{ $second }`. Escribe la que quieres decir.
refused-date-unreadable = Eso no es un día del calendario. Escríbelo como `{ $example }`, `31 de enero` o `viernes`.
refused-date-ambiguous = Puede ser `{ $first }` o `{ $second }`, en el orden año, mes, día. Escribe la fecha que quieres decir.
refused-date-other-weekday = Esa fecha cae en otro día de la semana.
refused-zone-unknown = No conozco ese lugar ni esa zona horaria. Escribe tu país o una ciudad grande cercana.
refused-zone-ambiguous = Puede ser más de una zona horaria: { $zones }. Escribe una de ellas o una ciudad grande cercana.

server-zone = **Zona horaria:** { $zone }. La siguen los eventos, las temporadas, las semanas y los meses.
label-server-zone = Cambiar
server-zone-form = Zona horaria
server-zone-field = Ciudad, país o zona horaria
