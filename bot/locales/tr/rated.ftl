### Whether a match is rated.

rated = Reytingli
lobby-rated-from-two = 2+ kişiyle reytingli
unrated-casual = Reytingsiz: dostluk maçı
unrated-other_rules = Reytingsiz: bu sunucuda yalnızca varsayılan kurallar sayılır
unrated-not_an_event = Reytingsiz: bu sunucuda yalnızca etkinlikler sayılır
unrated-too_few_people = Reytingsiz: en az iki kişi gerekir, bilgisayarlar sıralamaya girmez
unrated-no_round = Reytingsiz: hiçbir tur bitmedi
unrated-interrupted = Reytingsiz: maçı iki kişi sonuna kadar oynamadı
unrated-no_play = Reytingsiz: oyuncular çok az kart oynadı
unrated-same_opponents = Reytingsiz: biriniz diğerlerini 24 saatte 5 kez yendi
rated-in-part = Herkes için sayılmadı: ayrılmak, maçı bitirmek ya da oyuncu çıkarmak kimseye kazandırmaz
rated-as-a-loss = Maç sonuna kadar oynanmadığı için kimsenin kazancı yok. Maçı yarıda bırakmak yenilgi sayılır
label-play-casual = Dostluk maçı
play-casual-means = Reytingi etkilemez. Katılmış olan herkesten onay istenir.
label-play-rated = Reytingli
play-rated-means = Sıralamaya sayılır. Katılmış olan herkesten onay istenir.
leaving-is-final = Reytingli maçtan tur ortasında ayrılmanın dönüşü yok: maça yeniden katılamazsın.
refused-left-for-good = Bu reytingli maçtan tur ortasında ayrıldın ve bunun dönüşü yok. Sonraki maça katılabilirsin.
refused-no-newcomers = Bu reytingli maça yeni oyuncu alınmıyor. Sonraki maça katılabilirsin.
ratings-are-all-time = tüm zamanların reytingi
ask-stop = Bu maç bitirilsin mi?
stopping-costs = Yarıda bitirilen maçı kimse kazanmaz; bitiren oyuncu reyting de kaybedebilir.
stop-or-last-round = Maçın herkes için adil bitmesini istersen kartlarının altında önce **Diğer**, sonra **Son tur** düğmesine dokun.
