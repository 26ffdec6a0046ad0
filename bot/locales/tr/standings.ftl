### The leaderboard, records, finished matches and seasons.

## Commands

command-leaderboard = Sıralamayı göster
command-leaderboard-name = sıralama
command-leaderboard-by = Neye göre sıralansın
command-leaderboard-by-name = ölçüt
command-leaderboard-period = Hangi maçlar sayılsın
command-leaderboard-period-name = dönem
command-stats = Bir oyuncunun buradaki istatistiklerini göster
command-stats-name = istatistik
command-stats-player = Kimin istatistikleri (boş bırakırsan seninkiler)
command-stats-player-name = oyuncu
command-history = Biten maçlara göz at
command-history-name = geçmiş
command-history-player = Yalnızca bu oyuncunun
command-history-player-name = oyuncu
command-admin-season = Kendi sıralaması olan sezonlar
command-admin-season-name = sezon
command-admin-season-start = Sezon başlat
command-admin-season-start-name = başlat
command-admin-season-start-title = Sezonun adı
command-admin-season-start-title-name = ad
command-admin-season-start-ends = Son günü, örneğin 31 Mart
command-admin-season-start-ends-name = bitiş
command-admin-season-end = Sezonu bitir ve şampiyonu duyur
command-admin-season-end-name = bitir

## Standings

board-title = 🏆 Sıralama
board-page = Sayfa { $number }/{ $pages }
board-empty = Henüz sayılan bir maç yok.
board-unranked = { $name } henüz bu sıralamada yok.
board-figure-rating = { NUMBER($count, useGrouping: 0) }
board-figure-wins = { $count } galibiyet
board-figure-points = { $count } puan
board-played = { $count } maç
label-by-rating = Reyting
label-by-wins = Galibiyet
label-by-points = Puan
label-period-all = Tüm zamanlar
label-period-month = Bu ay
label-period-week = Bu hafta
label-previous = Önceki
label-next = Sonraki
stats-none = { $name } için burada henüz istatistik yok. Bunun için başka bir kişiye karşı sonuna kadar oynanan reytingli bir maç gerekir.
stats-rating = Reyting: **{ NUMBER($rating, useGrouping: 0) }**
stats-matches = Maç galibiyeti: **{ $wins }**/{ $matches }
stats-rounds = Tur galibiyeti: **{ $rounds_won }**/{ $rounds }
stats-points = Puan: **{ $points }** (en iyi turunda { $best_round })
stats-streak = Galibiyet serisi: **{ $streak }** (rekoru { $best_streak })
stats-bluffs = Blöf: **{ $bluffs }**
stats-challenges = Haklı itiraz: **{ $challenges_won }**/{ $challenges }
stats-catches = Yakalama: **{ $catches }**
board-empty-past = O dönemde sayılan bir maç olmadı.
board-empty-season = Bu sezon sayılan bir maç yok.
board-unranked-past = { $name } o sıralamada yok.
board-unranked-season = { $name } bu sezonun sıralamasında yok.
board-empty-month = Bu ay sayılan bir maç yok.
board-empty-week = Bu hafta sayılan bir maç yok.
board-unranked-month = { $name } bu ayın sıralamasında yok.
board-unranked-week = { $name } bu haftanın sıralamasında yok.

## Finished matches, seasons and winners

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
refused-no-such-match = Burada öyle bir maç yok. Numaraları `/uno geçmiş` gösterir.
season-started = Yeni sezon açıldı, herkes sıfırdan başlıyor. Kimin önde olduğunu `/uno sıralama` gösterir.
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
refused-season-running = Zaten süren bir sezon var. `/uno-admin sezon bitir` onu bitirir.
refused-seasons-full = Bu sunucuda { $most } sezon oynandı, daha fazlası olamaz.
refused-season-name = Sezonun adı 1 ile { $most } karakter arasında olmalı.
refused-season-name-taken = Önceki bir sezonun adı bu. Başka bir ad seç.
refused-season-date = Son gün, bugün ile { $years } yıl sonrası arasında olabilir.
refused-no-season = Süren bir sezon yok. Sunucuyu Yönet izni olan biri `/uno-admin sezon başlat` ile başlatabilir.
refused-season-already-over = O sezon zaten bitti.
stats-rating-season = Bu sezonki reyting: **{ NUMBER($rating, useGrouping: 0) }**
label-period-season = Sezon
label-period-last-week = Geçen hafta
label-period-last-month = Geçen ay
label-period-winners = Geçmiş birinciler
board-earlier = Önceki sıralamalar ve birinciler
winners-none = Henüz kazanılmış bir sezon, ay ya da hafta yok.
winners-week = { $start } haftası
winners-more = { $count } kişi daha
stats-titles = 👑 Şampiyonluk: **{ $count }** ({ $titles })
stats-between = { $asker } karşısında: **{ $ahead }** kez önde, **{ $behind }** kez geride, { $level } kez berabere
