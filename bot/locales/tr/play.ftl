### Opening, pausing, shelving and leaving a table, and the commands for these.
###
### Slash commands and their replies. `command-<name>` is a description (100 characters at most), and
### `command-<name>-name` is what people type: lower case, no spaces, 32 characters at most.

## Commands

command-uno = Uno oyna
command-start = Bu kanalda bir masa aç
command-start-name = başlat
command-start-target = Hedef puan: 50 ile 1000 arası, tek tur için 0
command-start-target-name = hedef
command-start-computers = Masaya kaç bilgisayar otursun
command-start-computers-name = bilgisayar
command-start-preset = Kayıtlı ev kuralları ve Özel Jokerler
command-start-preset-name = şablon
command-hand = Kartlarını burada gör (yalnızca sana görünür)
command-hand-name = kartlarım
command-table = Masayı kanalın en altına getir
command-table-name = masa
command-scores = Bu maçın puanlarını tur tur göster
command-scores-name = puanlar
command-leave = Masadan ayrıl
command-leave-name = ayrıl
command-kick = Bir oyuncuyu masadan çıkar (kurucu ya da moderatör)
command-kick-name = çıkar
command-kick-player = Kim çıkarılsın
command-kick-player-name = oyuncu
command-pause = Maça en fazla 30 gün ara ver (kurucu ya da moderatör)
command-pause-name = duraklat
command-pause-shelve = Kanalı da başka bir masa için boşalt
command-pause-shelve-name = rafa-kaldır
command-resume = Duraklatılmış bir maça devam et
command-resume-name = devam
command-stop = Maçı şu anki durumuyla bitir (kurucu ya da moderatör)
command-stop-name = bitir
command-start-deck = Hangi kartlarla oynansın
command-start-deck-name = deste
label-deck-classic = Klasik
label-deck-no_mercy = Acımasız
command-start-invite = Davet edilecek kişiler: her birini @ ile seç
command-start-invite-name = davet

## Replies

paused-match-here = Bu kanalda duraklatılmış bir maç var. Oyuncuları devam edebilir ya da sen maçı rafa kaldırabilirsin: süresi dolana kadar saklanır, `/uno devam` ile geri gelir.
done-shelved = Maç rafa kaldırıldı. `/uno devam` ile geri gelir.
done-paused = Maç duraklatıldı. 30 gün saklanacak.
done-resumed = Maç devam ediyor.
done-stopped = Masa kapatıldı.
done-kicked = Oyuncu masadan çıkarıldı.
done-rematch = { $channel } kanalındaki rövanşta yerin hazır.

## The rules in force, read during play

table-rules-title = Bu masanın kuralları
table-rules-deck = Destenin kendi kuralları
table-rules-come-first = Bu masanın kuralları farklıysa onlar geçerlidir.
label-close = Kapat

## Limits and access

refused-too-many-seats = { $most } açık masada oturuyorsun; sınır bu kadar. Rafa kaldırılan maçlar da sayılır. Birinin kanalında `/uno ayrıl` ya da `/uno bitir` ile yer açabilirsin. En uzun süredir kullanılmayanlar: { $channels }.
refused-too-many-tables = Bu sunucuda { $most } açık masa var; sınır bu kadar. Rafa kaldırılan maçlar da sayılır. Bir kurucu ya da moderatör, masanın kanalında `/uno bitir` ile yer açabilir.
refused-no-access = Şu anda { $channel } kanalını kullanamıyorsun, bu yüzden orada hiçbir şey değişmedi.
refused-access-unknown = Discord, { $channel } kanalını kullanıp kullanamadığını bildirmedi; hiçbir şey değişmedi. Birazdan tekrar dene.
refused-channel-gone = Bot o masanın kanalını bulamıyor. Başka bir kanalda `/uno başlat` ile masa açabilirsin.
refused-bot-not-in-thread = Bot, { $channel } özel alt başlığında değil; bu yüzden orada masayı güncel tutamaz. Eklemek için alt başlıkta { $bot } diye etiketle, sonra tekrar dene.
refused-cannot-post-there = Önce bota { $channel } kanalında şu izinler verilmeli: { $missing }.
refused-lobbies-too-fast = Son bir saatte { $most } masa açtın, sınır bu kadar. Yine de bir masaya katılabilirsin.

## Rematches

refused-another-match = { $channel } kanalında başka bir maç sürüyor. Masasındaki Katıl düğmesine dokun ya da maç bitince rövanş iste.
refused-another-match-yours = { $channel } kanalında başka bir maç sürüyor ve sen de o maçtasın.
done-joined-lobby = { $channel } kanalında başka bir lobi açık ve orada yerin hazır.
done-rematch-changed = { $channel } kanalında yerin hazır ama kurallar değişti. Orada oku, sonra { label-approve } düğmesine dokun.

## Shelved matches. A $match is a shelved-match.

shelved-match = { $progress } · { $names } · { $when } duraklatıldı
shelved-scores = **Raftaki maç:** { $match }
shelved-ask-stop =
    ### Raftaki bu maç bitirilsin mi?
    { $match }
    Maç olduğu gibi biter. Bu işlem geri alınamaz.
shelved-ask-leave =
    ### Raftaki bu maçtan ayrılıyor musun?
    { $match }
    Kartlarını bırakırsın; yeterli oyuncu kalmazsa maç biter. Bu işlem geri alınamaz.
shelved-which-stop = Raftaki hangi maçı bitirmek istiyorsun?
shelved-which-leave = Raftaki hangi maçtan ayrılmak istiyorsun?
shelved-which-scores = Raftaki hangi maçın puanlarını görmek istiyorsun?
shelved-which-resume = Hangi maça devam etmek istiyorsun?
shelved-more = Yer açılınca gösterilecek daha eski maçlar: { $count }
shelved-kept = Vazgeçildi: bu işlem maçı değiştirmedi.
label-shelved-stop = Bu maçı bitir
label-shelved-leave = Bu maçtan ayrıl
label-shelved-choose = Bir maç seç

## Pings

refused-bad-invite = Davet etmek için @ ile en az 1, en fazla { $most } kişi seç. Bir rol davet edilemez. Lobi açılmadı.
invite-if-anew = Yeniden başlarsan şunlar davet edilir: { $mentions }
not-invited = Şunlara davet gitmedi: { $mentions }. Bot yalnızca bu kanalı görebilen, davetlere izin veren ve yakın zamanda çok davet almamış kişileri etiketler; senin için saatte en fazla { $most } kişiyi. Buradaki herkes yine de Katıl düğmesine dokunabilir.
ping-invite = { $mentions } { $name } seni burada Uno oynamaya davet etti.
ping-joined = { $mentions } { $name } Uno lobine katıldı.
ping-rematch = { $mentions } { $name } Uno rövanşı istedi.
label-ping-off = Bunun için beni etiketleme
done-ping-off = { $kind ->
    [invite] Davetler için etiketlenmeyeceksin.
    [joined] Lobine biri katılınca etiketlenmeyeceksin.
   *[rematch] Rövanşlar için etiketlenmeyeceksin.
} `/uno ayarlar` ile yeniden açabilirsin.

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
refused-channels-gone = Bu sunucuda masalara ayrılan kanallar silinmiş. Sunucuyu Yönet izni olan biri `/uno-admin sunucu` ile başka kanallar seçebilir.
