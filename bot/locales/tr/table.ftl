# Model-written, and not checked by a native speaker.
#
# No suffix may hang on a variable, since its vowel harmony is unknown. A $when reads "2 dakika içinde".
# A comma follows a $name that stands before a number: the name may be "Bilgisayar 1".
#
# round: tur · hand: el · turn: sıra, hamle · host: kurucu · dare: görev · preset: şablon
# Wild: Joker · Special Joker: Özel Joker · the Skip card: Atla · the Pass button: Pas

language-name = Türkçe
list-and = { $first } ve { $last }

## Names

you = Sen
computer-name = Bilgisayar { $number }
forgotten-name = Biri
colour-red = Kırmızı
colour-yellow = Sarı
colour-green = Yeşil
colour-blue = Mavi
card-coloured = { $colour } { $rank }
card-skip = Atla
card-reverse = Yön Değiştir
card-draw_two = +2
card-wild = Joker
card-draw_four = Joker +4
card-shuffle = Elleri Karıştır
wilds = Jokerler
deck-alt = Bir kartın arka yüzü
level-easy = Kolay
level-normal = Orta
level-hard = Zor
level-easy-means = Hangi kart uyarsa onu oynar
level-normal-means = Jokerlerini saklar, UNO demezsen yakalar
level-hard-means = Kart sayar, blöf yapar, itiraz eder

## Buttons and menus

label-join = Katıl
label-leave = Ayrıl
label-start = Başlat
label-start-without = Onlarsız başlat
label-add-computer = Bilgisayar ekle
label-remove-computer = Bu bilgisayarı çıkar
label-rules = Kurallar
label-approve = Onayla
label-my-hand = Kartlarım
label-uno = UNO!
label-catch = Yakala
label-refresh = Yenile
label-back = Döndüm
label-next-round = Sonraki tur
label-rematch = Rövanş
label-resume = Devam et
label-shelve = Rafa kaldır, yeni masa aç
label-draw = Kart çek
label-pass = Pas
label-take = { $count } kart çek
label-challenge = İtiraz et
label-cancel = Vazgeç
label-player = { $name } ({ $count })
label-they-did-it = Yaptı
label-they-failed = Yapamadı
label-who-failed = Görevi kim yapamadı?
label-nobody-failed = Herkes yaptı
label-i-did-it = Yaptım
label-forfeit =
    { $count ->
        [0] Reddet
       *[other] Reddet, { $count } kart çek
    }

## The lobby

lobby-title = Uno oynayan var mı?
lobby-players = Oyuncular ({ $count }/{ $most })
lobby-official-rules = Resmî kurallar, ev kuralı yok
lobby-house-rules = Ev kuralları
lobby-jokers =
    { $count ->
        [0] Destede Özel Joker yok
       *[other] Destede { $count } Özel Joker var
    }
lobby-rules-changed = **Kurallar değişti.** Oku, sonra Onayla düğmesine dokun.
lobby-rematch = Rövanş: herkes dönünce kendiliğinden başlar.
lobby-consent = Katılınca bu kuralları ve kartlarının sana özel mesajla gelmesini kabul edersin.
lobby-closes = Lobi { $when } kapanır.
mark-host = kurucu
mark-to-approve = ⏳ onayı bekleniyor

## A round in play

single-round = Tek tur
round-of = { $number }. tur · hedef { NUMBER($target, useGrouping: 0) }
top-wild = { $card } · { $colour }
on-top = Yerde: **{ $card }**
paused = ⏸️ Duraklatıldı
kept-until = Devam edilmezse maç { $when } biter
time-ends = süre { $when } doluyor
awaiting-turn = { $name } oynuyor
awaiting-colour = { $name } renk seçiyor
awaiting-answer = { $name }, +{ $count } için karar veriyor
awaiting-swap = { $name } takas için el seçiyor
awaiting-choose = { $name } bir oyuncu seçiyor
awaiting-pick = { $name } kart seçiyor
awaiting-vote = { $name } oy veriyor
seat-cards = { $count } kart
seat-total = { $total } puan
mark-called = 📣 **UNO!**
mark-away = 💤
mark-left = ayrıldı
direction-down = Yön: aşağı
direction-up = Yön: yukarı
draw-pile = destede { $count } kart
waiting-to-join = Sonraki turda katılacak: { $name }
dare =
    🎭 { $name } için görev: { $dare } { $count ->
        [0] (cezası yok)
       *[other] (cezası { $count } kart)
    }
ban-on-all = 🚫 Şimdilik { $banned } herkese yasak.
ban-on-you = 🚫 Sıradaki hamlende { $banned } sana yasak.
exposed = 👀 { $name } tek karta düştü ama UNO demedi.
exposed-you = 📣 **Tek kartın kaldı: yakalanmadan UNO! düğmesine dokun.**
dms-closed-public = { $name } özel mesaj alamıyor. Burada oynamak için Kartlarım düğmesine dokun.
banned-red = kırmızı kartlar
banned-yellow = sarı kartlar
banned-green = yeşil kartlar
banned-blue = mavi kartlar
banned-actions = aksiyon kartları
banned-wilds = Jokerler
banned-jokers = Özel Jokerler

## The hand

ask-turn = Sıra sende
ask-drawn = **{ $card }** çektin, bu kartı oynayabilirsin.
ask-penalty = Sana +{ $count } geldi
ask-stack = Üstüne bir ceza kartı oynayıp cezayı devredebilirsin.
ask-challenge = Blöf mü? İtiraz edersen ve { $name } elinde **{ $colour }** kart varken oynadıysa { $count } kartı o çeker. Yanılırsan sen { $more } kart çekersin.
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
ask-held-why = Diğerlerine yakalama fırsatı tanındıktan hemen sonra oynanacak.
may-jump-in = ⚡ Aynı kart sende de var: araya gir!
your-cards = Kartların: { $cards }
your-other-cards = Diğer kartların: { $cards }
shown-to-you = 🔍 { $name } sana şunları gösterdi: { $cards }
you-are-away = 💤 Yerine bilgisayar oynuyor. Devralmak için Döndüm düğmesine dokun.
you-join-next = Oyuna sonraki turda gireceksin.
you-left = Bu masadan ayrıldın.
dms-closed = Sana özel mesaj ulaşmadığı için kartların burada. Onları yalnızca sen görüyorsun.
channel-blocked = Bot kanaldaki masayı güncelleyemiyor. Oyun buradan sürüyor.
reminder = Uno masasında sıra sende: { $place }
reminder-mention = { $mention } sıra sende.

## What happened

did-dealt = { $name } kartları dağıttı, yere { $card } açtı.
did-played = { $name }, { $card } oynadı.
did-played-naming = { $name }, { $card } oynadı ve { $colour } dedi.
did-jumped_in = { $name }, { $card } ile araya girdi.
did-named = { $name }, { $colour } dedi.
did-drew =
    { $count ->
        [0] { $name } çekecek kart bulamadı.
        [one] { $name } bir kart çekti.
       *[other] { $name }, { $count } kart çekti.
    }
did-took = { $name } ceza olarak { $count } kart çekti.
did-will_skip = { $name } bir kez atlanacak.
did-skipped = { $name } atlandı.
did-reversed = Oyunun yönü değişti.
did-called = { $name } UNO dedi!
did-caught = { $target } UNO demedi, { $name } yakaladı.
did-bluff_found = { $name } itiraz etti ve haklı çıktı: { $target } elinde { $colour } kart varken oynamış.
did-no_bluff = { $name } itiraz etti ama yanıldı: { $target } elinde { $colour } kart yokken oynamış.
did-shown = { $name } elini gösterdi: { $cards }.
did-reshuffled = Yerdeki kartlar karıştırıldı.
did-left = { $name } ayrıldı.
did-swapped = { $name } ile { $target } ellerini takas etti.
did-passed_left = Tüm eller sola geçti.
did-passed_right = Tüm eller sağa geçti.
did-redealt = Tüm eller toplanıp yeniden dağıtıldı.
did-discarded = { $name }, { $count } kart attı.
did-gave = { $name }, { $target } adlı oyuncuya { $count } kart verdi.
did-stole = { $name }, { $target } adlı oyuncudan { $count } kart aldı.
did-peeked = { $name }, { $target } adlı oyuncunun elini gördü.
did-banned = { $name } için sıradaki hamlede { $banned } yasak.
did-banned_all = Sıra masayı bir kez dolaşana kadar { $banned } yasak.
did-shielded = { $name } kalkan açtı.
did-shield_held = { $name } kalkan sayesinde kurtuldu.
did-copied = { $name }, { $card } kartını kopyaladı.
did-reseated = Herkes yer değiştirdi.
did-dare_done = { $name } görevi yaptı.
did-dare_failed = { $name } görevi yapamadı.
did-fizzled = Bir etki boşa gitti.
noted-joins_next = { $name } sonraki turda katılacak.
noted-timed_out = { $name } süresini aştı.
noted-away = { $name } uzakta, yerine bilgisayar oynuyor.
noted-back = { $name } döndü.
noted-hosts = Yeni kurucu: { $name }.
noted-kicked = { $name } masadan çıkarıldı.
noted-resumed = { $name } maçı devam ettirdi.

## Results

left-holding = { $name }: { $cards }{ "\u00A0" }={ "\u00A0" }**{ $points }**
nothing-left = Kimsede kart kalmadı.
next-deal = Yeni tur { $when } ya da herkes hazır olunca başlar.
ready = ✅ Hazır: { $name }
ended-won = 🏆 Maçı { $name } kazandı
ended-forfeit = 🏆 Maçı { $name } hükmen kazandı
ended-stopped = Bu masa kapatıldı
ended-deserted = Herkes bu masadan ayrıldı
ended-never_started = Kimse maçı başlatmadığı için lobi kapandı
ended-never_resumed = Kimse devam etmediği için maç sona erdi
ended-channel_gone = Maç sona erdi: kanalı silindi
ended-bot_removed = Maç sona erdi: bot sunucudan çıkarıldı
standing = **{ $name }** · { $total } puan
rating-change = reyting { $rating } ({ $change })
chart-alt = { $count } tur süren { $target } puan yarışının çizgi grafiği. Çizgiler ve son toplamlar: { $key }.
sheet-empty = Henüz biten bir tur yok.
