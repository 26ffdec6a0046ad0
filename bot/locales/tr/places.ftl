# Where tables may be: in a new thread, and in the channels that a server has chosen.

## A table in a thread

label-thread-table = Alt başlıkta yeni masa
thread-name = { $name } ile Uno
done-thread-table = { $channel } içindeki masada yerin hazır.
invite-if-thread = Alt başlıkta masa açarsan davet edilecekler: { $mentions }.
permission-create_public_threads = Herkese Açık Alt Başlıklar Oluştur
refused-no-threads = Botun alt başlıkta kendisi masa açabilmesi için şu izin gerekir: { $missing }. Sunucuyu yöneten biri bunu Sunucu Ayarları > Roller bölümünden ya da bu kanalın izinlerinden verebilir.
refused-threads-too-fast = Son bir saatte masalar için { $most } alt başlık açtırdın; sınır bu kadar. `/uno başlat`, masası olmayan her alt başlıkta çalışır.
refused-threads-used-up = Bu sunucu, Discord'un izin verdiği etkin alt başlık sayısına ulaştı. `/uno başlat`, masası olmayan her alt başlıkta çalışır.
refused-thread-not-made = Discord alt başlığı onaylamadığı için masa açılmadı. Yeniden dene ya da masası olmayan bir alt başlıkta `/uno başlat` yaz.

## Chosen channels

refused-other-channels = Bu sunucuda masalar yalnızca şu kanallarda ve alt başlıklarında açılır: { $channels }. `/uno alıştırma` her yerde çalışır.
refused-channels-gone = Bu sunucuda masalara ayrılan kanallar silinmiş. Sunucuyu Yönet izni olan biri `/uno sunucu` ile başka kanallar seçebilir.
server-channels-any = **Masalar** her kanalda açılabilir.
server-channels-chosen = **Masalar** yalnızca bu kanallarda ve alt başlıklarında açılır.
server-channels-gone = **Masa** açılamıyor: masalara ayrılan kanallar silinmiş.
server-channels-menu = Masaları kanallarla sınırla…
label-server-anywhere = Her kanal
