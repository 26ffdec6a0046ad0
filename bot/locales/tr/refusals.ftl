### Refusals that several features share.

## Moves

refused-round-over = O tur bitti.
refused-not-in-round = Oyuna sonraki turda gireceksin.
refused-calls-off = Bu masada UNO demek gerekmiyor.
refused-cannot-call = Tek kartın kalınca ya da sondan ikinci kartını oynamadan hemen önce UNO diyebilirsin.
refused-nobody-exposed = Yakalanacak kimse yok.
refused-not-your-turn = Sıra sende değil.
refused-not-held = O kart artık elinde değil.
refused-not-playable = O kart şu an oynanamaz.
refused-must-play = Bu masada uyan kartın varsa oynamak zorundasın.
refused-not-asked = Oyun şu an başka bir hamle bekliyor.
refused-stale = O ekran güncel değildi, bu yüzden hiçbir şey değişmedi.
refused-too-early = Çok erken: UNO demek için iki saniyesi var. Tekrar dene!
refused-already-held = Hamlen zaten alındı.
refused-beaten-to-it = Başkası senden önce davrandı.
refused-already-dealt = Yeni turun kartları zaten dağıtıldı.
refused-no-next-round = Başlatılacak yeni bir tur yok.

## Seats and tables

refused-partners-need-four = Eşli oyun için tam dört oyuncu gerekir.
refused-too-few-players = En az iki oyuncu gerekir. Bir arkadaşını bekle ya da Bilgisayar ekle düğmesine dokun.
refused-not-started = Bu maç henüz başlamadı.
refused-already-started = Bu maç zaten başladı.
refused-not-seated = Bu masada değilsin.
refused-already-seated = Zaten bu masadasın.
refused-they-are-not-seated = O kişi bu masada değil.
refused-kicked = Bu masadan çıkarıldın, yeniden katılamazsın.
refused-no-late-seats = Bu maça yeni oyuncu alınmıyor. Bir sonrakine katıl!
refused-table-full = Masa dolu: en fazla { $most } kişi oynayabilir.
refused-rules-changed = Kurallar az önce değişti. Okuyup tekrar dokun.
refused-awaiting-approval = Yeni kuralları henüz herkes onaylamadı.
refused-paused = Maç duraklatıldı. Oynamak için Devam et düğmesine dokun.
refused-not-paused = Maç duraklatılmış değil.
refused-table-over = O masa kapandı. `/uno başlat` ile yenisini açabilirsin.
refused-no-table = Bu kanalda masa yok. `/uno başlat` ile açabilirsin.
refused-nothing-to-resume = Bu kanalda duraklatılmış bir maçın yok.
refused-channel-busy = Bu kanalda zaten bir masa var. `/uno masa` ile görebilirsin.
refused-channel-taken = { $channel } kanalında başka bir masa açık. Bu maç saklanıyor; o masa bitince ya da duraklatılınca devam edebilirsin.
refused-shelved = Buradaki maç rafa kaldırılmış. `/uno devam` ile geri gelir.
refused-other-rules = { $channel } kanalında başka kurallarla bir masa açık. Oradan katılabilirsin.
refused-paused-there = { $channel } kanalında duraklatılmış bir maç var. Orada `/uno başlat` ile maça devam edebilir ya da onu rafa kaldırabilirsin.
refused-no-such-preset = Burada { $name } adında bir şablon yok.
refused-bad-target = Hedef { $least } ile { NUMBER($most, useGrouping: 0) } puan arasında olmalı. Tek tur için 0 yaz.

## Rights and faults

refused-not-host = Buna kurucu karar verir.
refused-not-manager = Bunun için Sunucuyu Yönet izni gerekir.
refused-servers-only = Bu yalnızca bir sunucuda ya da grupta çalışır.
refused-cannot-post = Önce bota bu kanalda şu izinler verilmeli: { $missing }.
refused-not-saved = Kaydedilemedi, bu yüzden hiçbir şey değişmedi. Tekrar dene; sorun sürerse botu çalıştıran kişiye haber ver.
refused-unknown-button = O düğme artık çalışmıyor.
refused-try-again = İşlem çok uzun sürdü. Lütfen tekrar dokun.
refused-too-fast = Çok hızlısın. Biraz bekle.
unexpected-error = Bir şeyler ters gitti. Botu çalıştıran kişi hatayı kayıtlarda `{ $reference }` koduyla bulabilir.
permission-view_channel = Kanalı Görüntüle
permission-send_messages = Mesaj Gönder
permission-send_messages_in_threads = Alt Başlıklarda Mesaj Gönder
permission-attach_files = Dosya Ekle
