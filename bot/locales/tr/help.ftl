### /uno help.

## Commands

command-help = Nasıl oynanır
command-help-name = yardım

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
    2. Kartlarını yalnızca sen görürsün. Masadaki **Kartlarım** düğmesiyle açılır.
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
    - **Sonuçlar:** `/uno sıralama`, `/uno istatistik`, `/uno geçmiş`, `/uno etkinlik`
    - **Ayarların ve verilerin:** `/uno ayarlar`, `/uno unut`
    - **Botun eklendiği sunucularda, yöneticiler ve moderatörler için:** `/uno-event`, `/uno-mod`, `/uno-admin`
    -# `/uno` yazınca Discord her birinin ne yaptığını gösterir.
label-help-no_mercy = Acımasız
help-no_mercy =
    ## Acımasız destenin kartları
    Sayılar, **Atla**, **Yön Değiştir** ve **+2** klasik destedeki gibidir; ancak **7** oynayan elini istediği kişiyle takas eder, **0** oynanınca herkes elini yanındakine verir.
    - **+4** (20): renkli bir karttır. Sonraki oyuncu 4 kart çeker ve sırası atlanır.
    - **Hepsini At** (20): elindeki aynı renkten diğer kartlar da onunla gider.
    - **Herkesi Atla** (20): yeniden sen oynarsın.
    - **Joker Yön Değiştir +4** (50): yön değişir, sonraki oyuncuya 4 kart ceza gelir. İki kişiyken ceza sana döner.
    - **Joker +6** ve **Joker +10** (50): sonraki oyuncu o kadar kart çeker ve sırası atlanır.
    - **Renk Ruleti** (50): sonraki oyuncu bir renk seçer, o renk gelene kadar açık kart çeker ve sırası atlanır.

    Ceza kartına en az onun kadar çektiren bir kartla karşılık verebilirsin. İtiraz yoktur. Uyan kartın varsa oynamak zorundasın, yoksa bulana kadar çekersin. Masa başka bir sınır seçmediyse 25 karta ulaşan turdan elenir.

## Help at a table

help-here-title = Bu masada nasıl oynanır?
help-here-hand = Katıldığın maç başlayınca kartların, `/uno ayarlar` seçimine göre özel mesajla ya da kanala gelir. Masadaki **Kartlarım** onları burada açar.
help-here-practice = Bu bir alıştırma: başkası görmez, **İpucu** hamle önerir. İstediğin an ara ver; `/uno alıştırma` ile 30 gün içinde dönebilirsin.
help-here-turn = Sıran gelince yerdeki kartla rengi, sayısı ya da simgesi aynı olan bir karta veya bir Jokere dokun. Yoksa kart çek.
help-here-call = Sondan ikinci kartını oynamadan önce ya da hemen sonra **UNO!** de. Demeden yakalanırsan { $count } kart çekersin.
help-here-goal-round = Tek tur oynanır. Kartlarını ilk bitiren kazanır.
help-here-goal-last = Puanlar ne olursa olsun bu tur sonuncu. Sonunda en { $best ->
    [lowest] düşük
   *[other] yüksek
} toplam kazanır.
help-here-goal-target = Turu kazanan, diğer ellerde kalan kartların puanını alır. { NUMBER($target, useGrouping: 0) } puana ilk ulaşan kazanır.
help-here-goal-lowest = Elinde kalan kartlar sana yazılır. Biri { NUMBER($target, useGrouping: 0) } puana ulaşınca en düşük toplam kazanır.
help-here-goal-knockout = Elinde kalan kartlar sana yazılır. { NUMBER($target, useGrouping: 0) } puana ulaşan elenir, sona kalan kazanır.
help-here-match-clock = { $count } dakika dolunca maç o turla biter.
help-here-round-clock = { $count } dakika süren tur orada biter.
help-here-rules = Ev kuralları (önce bunlar geçerlidir)
help-here-timer = { $timer }. Süren üst üste iki kez dolarsa, sen dokunana kadar yerine bilgisayar oynar.
help-contact = Sorun bildirmek için: { $contact }
