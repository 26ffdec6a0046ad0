# Whether a match is rated. The first lines stand in a lobby's small print, and under a result.

rated = Reytingli
lobby-is-rated = Bu maç reytingli
lobby-rated-from-two = 2+ kişiyle reytingli
unrated-casual = Reytingsiz: dostluk maçı
unrated-other_rules = Reytingsiz: bu sunucuda yalnızca varsayılan kurallar sayılır
unrated-not_an_event = Reytingsiz: bu sunucuda yalnızca etkinlikler sayılır
unrated-too_few_people = Reytingsiz: en az iki kişi gerekir, bilgisayarlar sıralamaya girmez
unrated-no_round = Reytingsiz: hiçbir tur bitmedi
unrated-interrupted = Reytingsiz: ayrılarak, durdurarak ya da oyuncu çıkararak kimse kazanç sağlayamaz
rated-in-part = Yalnızca reytingi gösterilenler için sayıldı: ayrılarak, durdurarak ya da oyuncu çıkararak kimse kazanç sağlayamaz
rated-as-a-loss = Hiçbir tur bitmediği için kimsenin kazancı yok. Maçı yarıda bırakmak yenilgi sayılır
label-play-casual = Dostluk maçı
play-casual-means = Reytingi etkilemez. Katılmış olan herkesten onay istenir.
label-play-rated = Reytingli
play-rated-means = Sıralamaya sayılır. Katılmış olan herkesten onay istenir.
stop-or-last-round = Maçı durdurmak kendi reytingini asla yükseltmez. Maçın herkes için adil bitmesini istersen kartlarının altında önce **Diğer**, sonra **Son tur** düğmesine dokun.

## /uno server

server-rated = **Reytingli maçlar.** Değişiklik yeni lobilerde geçerli olur.
server-rated-all = Tüm maçlar reytingli
server-rated-default_rules = Yalnızca varsayılan kurallarla oynananlar
server-rated-events = Yalnızca etkinlikler reytingli
