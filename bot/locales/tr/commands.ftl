# Slash commands and their replies. `command-<name>` is a description (100 characters at most), and
# `command-<name>-name` is what people type: lower case, no spaces, 32 characters at most.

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
command-leaderboard = Bu sunucunun sıralamasını göster
command-leaderboard-name = sıralama
command-leaderboard-by = Neye göre sıralansın
command-leaderboard-by-name = ölçüt
command-leaderboard-period = Hangi maçlar sayılsın
command-leaderboard-period-name = dönem
command-stats = Bir oyuncunun bu sunucudaki istatistiklerini göster
command-stats-name = istatistik
command-stats-player = Kimin istatistikleri (boş bırakırsan seninkiler)
command-stats-player-name = oyuncu
command-help = Nasıl oynanır
command-help-name = yardım
command-settings = Kartlarının nereye geleceğini, hatırlatmaları ve dilini seç
command-settings-name = ayarlar
command-forget = Botun senin hakkında sakladığı her şeyi sil
command-forget-name = unut

## Replies

paused-match-here = Bu kanalda duraklatılmış bir maç var. Oyuncuları devam edebilir ya da sen maçı rafa kaldırabilirsin: süresi dolana kadar saklanır, `/uno devam` ile geri gelir.
done-shelved = Maç rafa kaldırıldı. `/uno devam` ile geri gelir.
done-paused = Maç duraklatıldı. 30 gün saklanacak.
done-resumed = Maç devam ediyor.
done-stopped = Masa kapatıldı.
done-kicked = Oyuncu masadan çıkarıldı.
done-rematch = { $channel } kanalındaki rövanşta yerin hazır.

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
stats-matches = Kazandığı maç: { $matches } maçta **{ $wins }**
stats-rounds = Kazandığı tur: { $rounds } turda **{ $rounds_won }**
stats-points = Puan: **{ $points }** (en iyi turunda { $best_round })
stats-streak = Galibiyet serisi: **{ $streak }** (rekoru { $best_streak })
stats-bluffs = Blöf: **{ $bluffs }**
stats-challenges = Haklı çıktığı itiraz: { $challenges } itirazda **{ $challenges_won }**
stats-catches = Yakalama: **{ $catches }**

## Settings

settings-title = Ayarların
setting-hand = **Kartların nereye gelsin?**
setting-hand-dm = Özel mesajla
setting-hand-channel = Kanala, bana özel
setting-reminders = **Sıran gelince ne zaman hatırlatılsın?**
setting-reminders-at_once = Hemen
setting-reminders-usual = Birkaç saniye sonra
setting-reminders-never = Hiçbir zaman
setting-language = **Dilin**
setting-language-discord = Discord dilimle aynı
forget-question =
    ### Verilerin silinsin mi?
    Tüm sunucularda, oturduğun masalardan ayrılırsın; bot sonuçlarını, reytinglerini, bilgisayarlara karşı karneni, ayarlarını ve kendi şablonlarını siler. Yazdığın Özel Jokerler kalır ama üzerlerinde adın olmaz. Çıkarıldığın bir masa, kapanana kadar kimlik numaranı saklar. Bu işlem geri alınamaz.
label-forget = Verilerimi sil
done-forgotten = Verilerin silindi.
done-not-forgotten = Hiçbir şey silinmedi.

## Help

label-help-playing = Oynanış
label-help-cards = Kartlar
label-help-commands = Komutlar
help-first =
    ## Uno oyna
    - `/uno başlat` kanalda bir masa açar. Arkadaşların **Katıl**, sen de **Başlat** düğmesine dokunursun.
    - `/uno alıştırma` ile bilgisayara karşı, kimse görmeden, ipuçlarıyla bir tur oynarsın.
    - `/uno kartlarım` gözden kaybettiğin kartlarını gösterir.
    - `/uno ayrıl` ile masadan kalkarsın.
    -# Maç düğmelerle oynanır. Kurallar, kartlar ve diğer komutlar aşağıda.
help-playing =
    ## Nasıl oynanır?
    1. `/uno başlat` bir masa açar. Arkadaşların **Katıl**, kurucu da **Başlat** düğmesine dokunur.
    2. Kartların özel mesajla gelir. Masadaki **Kartlarım** düğmesi onları kanalda, yalnızca sana gösterir.
    3. Sıran gelince rengi, sayısı ya da simgesi yerdeki kartla aynı olan bir karta veya bir Jokere dokun. Yoksa **Kart çek** düğmesine dokun.
    4. Sondan ikinci kartını oynamadan önce ya da hemen sonra **UNO!** düğmesine dokun. Unutursan biri **Yakala** düğmesine dokunabilir, sen de 2 kart çekersin.
    5. Elini ilk bitiren turu kazanır ve diğer ellerde kalan kartların puanını alır. Masa başka bir maç uzunluğu seçmediyse 500 puana ilk ulaşan maçı kazanır.
    -# Hamle süren üst üste iki kez dolarsa, sen yeniden bir düğmeye dokunana kadar yerine bilgisayar oynar.
help-cards =
    ## Kartlar
    Parantez içinde, kartın tur sonunda ettiği puan yazar.
    - **Sayı kartları** üzerlerindeki sayı kadar puan eder.
    - **Atla** (20): sonraki oyuncunun sırası atlanır.
    - **Yön Değiştir** (20): oyunun yönü değişir.
    - **+2** (20): sonraki oyuncu 2 kart çeker ve sırası atlanır.
    - **Joker** (50): her kartın üstüne oynanır, rengi sen seçersin.
    - **Joker +4** (50): sonraki oyuncu 4 kart çeker ve sırası atlanır. Elinde geçerli renk varken oynarsan blöf yapmış olursun. O oyuncu **İtiraz et** düğmesiyle blöfünü yakalarsa 4 kartı sen çekersin; yanılırsa o 6 kart çeker.
    - **Elleri Karıştır** (40): tüm elleri toplayıp yeniden dağıtan bir Joker.
    - **Özel Jokerler** (40): kendi kuralı olan Jokerler. Kuralı bot uygular. Sen de oluşturabilirsin.
help-commands =
    ## Komutlar
    - **Oynamak için:** `/uno başlat`, `/uno alıştırma`, `/uno kartlarım`, `/uno ayrıl`
    - **Maç sırasında:** `/uno masa`, `/uno puanlar`, `/uno devam`
    - **Kurucu için:** `/uno duraklat`, `/uno bitir`, `/uno çıkar`
    - **Ev kuralları ve Özel Jokerler:** `/uno kurallar`, `/uno joker`
    - **Sonuçlar:** `/uno sıralama`, `/uno istatistik`, `/uno geçmiş`
    - **Ayarların ve verilerin:** `/uno ayarlar`, `/uno unut`
    - **Yöneticiler ve moderatörler için:** `/uno etkinlik`, `/uno sezon`, `/uno mod`, `/uno sunucu`
    -# `/uno` yazınca Discord her birinin ne yaptığını gösterir.
