### A player's private screen, its questions and its reminders.

## The hand

ask-turn = Sıra sende
ask-drawn = **{ $card }** çektin, bu kartı oynayabilirsin.
ask-penalty = Sana +{ $count } geldi
ask-stack = Üstüne bir ceza kartı oynayıp cezayı devredebilirsin.
ask-challenge = İtiraz eder misin? { $name } elinde **{ $colour }** varken oynadıysa { $count } kartı o çeker. Yanılırsan sen { $more } çekersin.
ask-colour = Bir renk seç
ask-colour-for = **{ $card }** oynuyorsun.
ask-player = Bir oyuncu seç
ask-swap = Elini onunla takas edeceksin.
ask-pick =
    { $count ->
        [one] Bir kart seç
       *[other] { $count } kart seç
    }
ask-give = Seçtiklerini { $name } alacak.
ask-discard = Seçtiklerin atılacak.
picked = Seçtiklerin: { $cards }
ask-dare = Sana bir görev var
ask-vote = Oy ver
ask-held = Hamlen alındı
ask-held-why = Birazdan oynanacak.
may-jump-in = ⚡ Aynı kart sende de var: araya gir!
your-cards = Kartların: { $cards }
shown-to-you = 🔍 { $name } sana şunları gösterdi: { $cards }
you-are-away = 💤 Yerine bilgisayar oynuyor. Devralmak için Döndüm düğmesine dokun.
you-join-next = Oyuna sonraki turda gireceksin.
you-left = Bu masadan ayrıldın.
dms-closed = Sana özel mesaj ulaşmadığı için kartların burada. Onları yalnızca sen görüyorsun.
channel-blocked = Bot kanaldaki masayı güncelleyemiyor. Oyun buradan sürüyor.
reminder = Uno masasında sıra sende: { $place }
reminder-mention = { $mention } sıra sende.
held-joker = Elindeki { $joker }
bluff-warning = ⚠️ **Bu bir blöf:** elinde { $colour } kart var. İtiraz edilirse kartları sen çekersin.
backfire-warning = ⚠️ **İki oyuncu varken bu kart sana döner:** +{ $count } sana gelir.
table-keeps-vanishing = Masa sürekli silindiği için bot onu göndermeyi bıraktı. Oyun buradan sürüyor. `/uno masa` yeniden dener.
awaiting-run = { $name } seriyi sürdürebilir
ask-run = Bir { $number } daha?
ask-run-how = Bir { $number } daha oyna ya da pas geçip sıranı bitir.
ask-drawn-forced = **{ $card }** çektin, bu kartı oynamalısın.
ask-return = Yön Değiştir cezayı geri gönderir.
ask-pass-on = Atla cezayı sonraki oyuncuya aktarır.
ask-roulette = O renk gelene kadar açık kart çekersin ve sıran geçer.
ask-colour-then-play = Ardından sıra sende.
label-more-cards = Başka bir kart oyna…
cannot-finish-no_wild = 🚫 { $card } oynayamazsın: bu masada Jokerle bitilmez.
cannot-finish-number = 🚫 { $card } oynayamazsın: bu masada yalnızca sayı kartıyla bitilir.
sheds = { $card } ile { $count } kart daha gider.
limit-near = ⚠️ **Elinde { $count } kart var.** { $limit } kartta turdan elenirsin.
limit-if-taken = ⚠️ **{ $count } kart çekersen turdan elenirsin:** sınır { $limit } kart.
catch-costs = Yakalanan { $count } kart çeker.
known-as = Diğerleri seni { $name } olarak görüyor.

## What was done to the reader

news-gained = Eline gelenler: { $cards }
news-lost = Elinden gidenler: { $cards }
news-hand-from = { $name } elini sana devretti.
news-drew-fit = **{ $card }** çektin, yere uyuyordu.
news-drew-misfit = **{ $card }** çektin, yere uymadı.
news-drawn-for-you = Senin yerine çekildi: { $cards }
news-drew-several = Uyan bir kart gelene kadar çektin: { $cards }
news-drew-several-misfits = { $cards } çektin, hiçbiri uymadı.

## More

label-more = Diğer
label-page-rules = Kurallar
label-page-cards = Kartlar
label-page-moves = Hamleler
label-page-scores = Puanlar
label-page-settings = Ayarlar
label-more-leave = Bu maçtan ayrıl
label-more-stay = Kal
more-moves-title = Son hamleler
more-no-moves = Henüz gösterilecek hamle yok.
more-as-of = Bu sayfa { $when } hazırlandı.
more-ask-leave =
    ### Bu maçtan ayrılıyor musun?
    { $place } · { $progress } · { $names }
    Kartlarını bırakırsın ve kalanların altında sıralanırsın. Yeterli oyuncu kalmazsa maç biter.

## Kartların güncel tutulmayan kopyası

hand-moved-dm = Kartların özel mesajlarına taşındı.
hand-moved-channel = Kartların [masanın kanalına]({ $link }) taşındı. Orada **{ label-my-hand }** düğmesiyle açılır.
hand-moved-copy = Kartların bu kanaldaki başka bir mesaja taşındı.
hand-moved-nowhere = Kartlarının bu kopyası artık güncellenmiyor.
label-hand-back = Buraya geri getir

## Slow tables

reminder-result = Uno masasında tur bitti. Sonuca bak ve Sonraki tur düğmesine dokun: { $place }
reminder-result-mention = { $mention } tur bitti. Sonuca bak ve Sonraki tur düğmesine dokun.
warning = Uno masasında hamle süren dolmak üzere: { $place }
warning-mention = { $mention } hamle süren dolmak üzere.
warning-result = Uno masasında diğerleri yakında yeni turu başlatabilecek. Sonuca bak ve Sonraki tur düğmesine dokun: { $place }
warning-result-mention = { $mention } diğerleri yakında yeni turu başlatabilecek. Sonuca bak ve Sonraki tur düğmesine dokun.
next-deal-slow = Yeni tur herkes hazır olunca başlar. Bekleme süresinin sonu: { $when }. Ondan sonra **Sonraki tur** düğmesine yeniden dokunursan kimse beklenmez.
unseen-result = 🏁 **{ $number }. tur** · kazanan: { $name } · toplamlar: { $totals }

## Why a match is paused

paused-asked = Maça `/uno duraklat` ile ara verildi.
paused-all_away = Maçta kalan herkes üst üste iki kez süresini doldurduğu ya da ayrıldığı için maça ara verildi.
paused-idle = En az bir gün boyunca kimse oynamadığı için maça ara verildi.
paused-unattended = Uzun süre kimse dokunmadan kendi kendine sürdüğü için maça ara verildi.
