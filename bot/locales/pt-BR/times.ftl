refused-time-unreadable = Isso não é um horário. Escreva como `20:30` ou `20h30`, sem dia nem fuso horário.
refused-time-ambiguous = Pode ser `{ $first }` ou `{ $second }`. Escreva o horário que você quer dizer.
refused-date-unreadable = Isso não é um dia do calendário. Escreva como `{ $example }`, `31 de janeiro` ou `sexta`.
refused-date-ambiguous = Pode ser `{ $first }` ou `{ $second }`, na ordem ano, mês, dia. Escreva a data que você quer dizer.
refused-date-other-weekday = Essa data cai em outro dia da semana.
refused-zone-unknown = Não conheço esse lugar nem esse fuso horário. Digite seu país ou uma cidade grande perto de você.
refused-zone-ambiguous = Pode ser mais de um fuso horário: { $zones }. Digite um deles ou uma cidade grande perto de você.

server-zone = **Fuso horário:** { $zone }. Eventos, temporadas, semanas e meses seguem esse fuso.
label-server-zone = Alterar
server-zone-form = Fuso horário
server-zone-field = Cidade, país ou fuso horário
