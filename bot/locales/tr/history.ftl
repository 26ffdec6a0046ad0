### Finished matches, seasons and winners.

command-history = Biten maçlara göz at
command-history-name = geçmiş
command-history-player = Yalnızca bu oyuncunun
command-history-player-name = oyuncu
command-season = Kendi sıralaması olan sezonlar
command-season-name = sezon
command-season-start = Sezon başlat (Sunucuyu Yönet)
command-season-start-name = başlat
command-season-start-title = Sezonun adı
command-season-start-title-name = ad
command-season-start-ends = Son günü, örneğin 31 Mart
command-season-start-ends-name = bitiş
command-season-end = Sezonu bitir ve şampiyonu duyur
command-season-end-name = bitir

history-title = Maç geçmişi
history-of = Oyuncu: { $player }
history-empty = Henüz biten bir maç yok.
history-match = Maç #{ NUMBER($number, useGrouping: 0) }
history-open = Bir maçın çizelgesini aç
history-players = { $players } oyuncu
history-place = { $players } oyuncu arasında { $place }.
history-tie = { $count } kişi berabere
history-void = **iptal edildi**
history-unrated = reytinge sayılmadı
history-broken-off = yarıda kaldı
history-no-winner = Reytingli galibiyet yok
history-latest-here = Burada oynanan son maç
history-unknown = Bilgisayar ya da konuk
history-counts-against_only = yalnızca kaybı sayıldı
history-counts-as_opponent = sayılmadı
history-counts-forfeited = yenik sayıldı
history-counts-left_out = sayılmadı
history-round = { $number }. tur: { $winners } · { $points } puan
history-earlier-rounds = Gösterilmeyen önceki turlar: { $count }
refused-no-such-match = Bu sunucuda öyle bir maç yok. Numaraları `/uno geçmiş` gösterir.

season-started = Yeni sezon başladı, herkes eşit başlıyor. Kimin önde olduğunu `/uno sıralama` gösterir.
season-title-needs = Unvan, bir maç kazanmış ve (bunu başaran varsa) iki farklı kişiyi yenmiş olanlar arasında en yüksek reytinge gider.
season-since = Başlangıç: { $start }
season-between = { $start } – { $end }
season-over = { $name } sona erdi
season-champion =
    { $count ->
        [one] 👑 Şampiyon: { $names }
       *[other] 👑 Ortak şampiyonlar: { $names }
    }
season-no-champion = Bu sezonun şampiyonu yok.
season-end-question = **{ $name }** bitirilip şampiyonu duyurulsun mu? Biten sezon yeniden açılamaz.
season-gives-up-title = Bu işlemin etkilediği bir sezonda oynuyorsan o sezonun unvanını kazanamazsın. Bunu oynamayan bir yönetici de yapabilir.
season-title-changed = Bir düzeltme, **{ $name }** sezonunun kazananını değiştirdi.
label-season-end = Sezonu bitir
label-season-standings = Son sıralama
refused-season-running = Zaten süren bir sezon var. `/uno sezon bitir` onu bitirir.
refused-seasons-full = Bu sunucuda { $most } sezon oynandı, daha fazlası olamaz.
refused-season-name = Sezonun adı 1 ile { $most } karakter arasında olmalı.
refused-season-name-taken = Önceki bir sezonun adı bu. Başka bir ad seç.
refused-season-date = Son gün, bugün ile { $years } yıl sonrası arasında olabilir.
refused-no-season = Süren bir sezon yok. Sunucuyu Yönet izni olan biri `/uno sezon başlat` ile başlatabilir.
refused-season-already-over = O sezon zaten bitti.

stats-rating-season = Bu sezonki reyting: **{ NUMBER($rating, useGrouping: 0) }**
label-period-season = Sezon
label-period-last-week = Geçen hafta
label-period-last-month = Geçen ay
label-period-winners = Geçmiş birinciler
board-earlier = Önceki sıralamalar ve birinciler
board-empty-past = O dönemde sayılan bir maç olmadı.
board-empty-season = Bu sezon sayılan bir maç yok.
board-unranked-past = { $name } o sıralamada yok.
board-unranked-season = { $name } bu sezonun sıralamasında yok.
winners-none = Henüz kazanılmış bir sezon, ay ya da hafta yok.
winners-week = { $start } haftası
winners-more = { $count } diğeri

stats-titles = 👑 Şampiyonluk: **{ $count }** ({ $titles })
stats-between = { $asker } karşısında: **{ $ahead }** kez önde, **{ $behind }** kez geride, { $level } kez berabere
