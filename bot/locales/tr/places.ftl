welcome =
    ## Bir el Uno?
    Arkadaşların için masa aç ya da bilgisayara karşı alıştırma yap. Gerisini `/uno yardım` anlatır.
label-welcome-play = Oyna
label-welcome-practise = Alıştırma yap
label-challenge-person = Uno için meydan oku
lobby-challenge = Meydan okuma: { $host } – { $rival }
label-call-off = Vazgeç
challenge-off = Meydan okuma iptal edildi
refused-challenge-a-person = Başka bir kişiye meydan oku. Bilgisayara karşı oynamak için `/uno alıştırma` kullan.
refused-cannot-challenge = { $player } burada oynayamaz.
refused-not-challenged = Bu, başka iki kişi arasındaki bir meydan okuma. Bitince kendi masanı açabilirsin.
refused-needs-the-bot = Bunun için botun eklendiği bir sunucu gerekir.
refused-slow-needs-the-bot = Bir saat ya da daha uzun hamle süresi için botun eklendiği bir sunucu gerekir. Bot burada kimseye hatırlatma yapamaz.
refused-joker-authors-only = O Jokeri yalnızca yazarı düzenleyebilir. Buradaki herkes silebilir.
refused-guest-seats = Grup mesajlarında ve botun olmadığı sunucularda { $most } masadasın; sınır bu. Önce birini bitir ya da birinden ayrıl.
refused-guest-tables-full = Bot, grup mesajlarında ve ekli olmadığı sunucularda daha fazla masa alamıyor. Birkaç dakika sonra yeniden dene ya da `/uno alıştırma` kullan.
refused-uno-denied = Bu sunucu bu kanalda `/uno` kullanmana izin vermiyor.
lobby-consent-guest = Kartların burada yalnızca sana görünür.
