### A person's settings and data, and a server's settings.

## Commands

command-settings = Kartlarının nereye geleceğini, hatırlatmaları ve dilini seç
command-settings-name = ayarlar
command-forget = Botun senin hakkında sakladığı her şeyi sil
command-forget-name = unut
command-admin-server = Sunucunun dili, kimlerin Joker oluşturabileceği ve görevler
command-admin-server-name = sunucu

## Settings

settings-title = Ayarların
setting-hand = **Kartların nereye gelsin?** (botun eklendiği sunucularda)
setting-hand-dm = Özel mesajla
setting-hand-channel = Kanala, bana özel
setting-reminders = **Sıran gelince ne zaman hatırlatılsın?** (botun eklendiği sunucularda)
setting-reminders-at_once = Hemen
setting-reminders-usual = Birkaç saniye sonra
setting-reminders-never = Hiçbir zaman
setting-language = **Dilin**
setting-language-discord = Discord dilimle aynı
forget-question =
    ### Verilerin silinsin mi?
    Tüm sunucularda ve gruplarda, oturduğun masalardan ayrılırsın; bot sonuçlarını, reytinglerini, bilgisayarlara karşı karneni, ayarlarını ve kendi şablonlarını siler. Yazdığın Özel Jokerler kalır ama üzerlerinde adın olmaz. Çıkarıldığın bir masa, kapanana kadar kimlik numaranı saklar. Bu işlem geri alınamaz.
label-forget = Verilerimi sil
done-forgotten = Verilerin silindi.
done-not-forgotten = Hiçbir şey silinmedi.
setting-pings = **Kanalda ne için etiketlenmek istersin?**
setting-pings-invite = Davetler
setting-pings-joined = Lobime biri katılınca
setting-pings-rematch = Rövanşlar
setting-pings-none = Hiçbiri
setting-forced_moves = **Tek hamlen varsa (kart çekmek gibi) ne olsun?**
setting-forced_moves-ask = Dokunmamı bekle
setting-forced_moves-auto = Biraz bekleyip benim yerime yap

## A server's settings

server-title = Bu sunucuda Uno
server-language = Lobilerin ve masaların **dili**. Her oyuncu kartlarını kendi dilinde görür.
server-language-host = Masayı kuranın dili
server-creators-anyone = **Joker oluşturmak** tüm üyelere açık.
server-creators-role = **Joker oluşturmak** için { $role } rolü ya da Sunucuyu Yönet izni gerekir.
server-creators-role-gone = Seçilen rol silindiğinden **Joker oluşturmak** için Sunucuyu Yönet izni gerekir.
server-creators-menu = Bir rolle sınırla…
server-dares = { $dares ->
   *[on] Jokerlerde **görevler** ve yazılı kurallar açık.
    [off] **Görevler** kapalı. Süren maçlar dışında, görev ya da yazılı kural içeren Jokerler dağıtılmaz.
}
server-footer = Her değişiklik hemen kaydedilir. Varsayılan ev kurallarını `/uno kurallar` ile seçebilirsin.
label-server-anyone = Herkese aç
label-server-dares = { $dares ->
   *[on] Görevleri kapat
    [off] Görevleri aç
}
server-channels-any = **Masalar** her kanalda açılabilir.
server-channels-chosen = **Masalar** yalnızca bu kanallarda ve alt başlıklarında açılır.
server-channels-gone = **Masa** açılamıyor: masalara ayrılan kanallar silinmiş.
server-channels-menu = Masaları kanallarla sınırla…
label-server-anywhere = Her kanal
server-rated = **Reytingli maçlar.** Değişiklik yeni lobilerde geçerli olur.
server-rated-all = Tüm maçlar reytingli
server-rated-default_rules = Yalnızca varsayılan kurallarla oynananlar
server-rated-events = Yalnızca etkinlikler reytingli
server-zone = **Saat dilimi:** { $zone }. Etkinlikler, sezonlar, haftalar ve aylar buna göre işler.
label-server-zone = Değiştir
server-zone-form = Saat dilimi
server-zone-field = Şehir, ülke ya da saat dilimi

## What backups mean for `/uno forget`. One of the first three is shown, and then the last.

forget-backups-daily = Yedekler silinmez. Botun günlük yedekleri, yerlerine yenileri gelene kadar (normalde { $days } gün) verilerini saklar. Başka yedek varsa, botu çalıştıran kişi onu tuttuğu sürece verilerin orada kalır.
forget-backups-old = Yedekler silinmez. Bot artık günlük yedek almıyor; ama botu çalıştıran kişi eskilerini ya da başka yedekleri tuttuğu sürece verilerin onlarda kalır.
forget-backups-none = Bot günlük yedek almıyor. Başka yedek varsa silinmez; botu çalıştıran kişi onu tuttuğu sürece verilerin orada kalır.
