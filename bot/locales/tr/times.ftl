refused-time-unreadable = Bu bir saat değil. Gün ve saat dilimi olmadan, `20:30` ya da `akşam 8` gibi yaz.
refused-time-ambiguous = Bu `{ $first }` ya da `{ $second }` olabilir. Hangisini kastediyorsan onu yaz.
refused-date-unreadable = Takvimde böyle bir gün yok. `{ $example }`, `31 Ocak` ya da `cuma` gibi yaz.
refused-date-ambiguous = Bu, yıl-ay-gün sırasıyla `{ $first }` ya da `{ $second }` olabilir. Hangisini kastediyorsan onu yaz.
refused-date-other-weekday = O tarih haftanın başka bir gününe denk geliyor.
refused-zone-unknown = Böyle bir yer ya da saat dilimi bilmiyorum. Ülkeni ya da yakınındaki büyük bir şehri yaz.
refused-zone-ambiguous = Bu birden çok saat dilimi olabilir: { $zones }. Birini ya da yakınındaki büyük bir şehri yaz.

server-zone = **Saat dilimi:** { $zone }. Etkinlikler, sezonlar, haftalar ve aylar buna göre işler.
label-server-zone = Değiştir
server-zone-form = Saat dilimi
server-zone-field = Şehir, ülke ya da saat dilimi
