### A round in play, and the names of players and cards.
###
### Model-written, and not checked by a native speaker.
###
### No suffix may hang on a variable, since its vowel harmony is unknown. A $when reads "2 dakika içinde".
### A comma follows a $name that stands before a number: the name may be "Bilgisayar 1".
###
### round: tur · hand: el · turn: sıra, hamle · host: kurucu · dare: görev · preset: şablon
### Wild: Joker · Special Joker: Özel Joker · the Skip card: Atla · the Pass button: Pas

language-name = Türkçe
list-and = { $first } ve { $last }
labelled = { $label }: { $text }

## Names

you = Sen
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
level-easy = Kolay
level-normal = Orta
level-hard = Zor
level-easy-means = Hangi kart uyarsa onu oynar
level-normal-means = Jokerlerini saklar, UNO demezsen yakalar
level-hard-means = Kart sayar, blöf yapar, itiraz eder

## Buttons and menus

label-my-hand = Kartlarım
label-uno = UNO!
label-catch = Yakala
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
waiting-to-join = Sonraki turda katılacak: { $name }
dare =
    🎭 { $name } için görev: { $dare } { $count ->
        [0] (cezası yok)
       *[other] (cezası { $count } kart)
    }
dare-you = 🎭 Senin için görev: { $dare } { dare-forfeit }
dare-you-and = 🎭 { $name } ile senin için görev: { $dare } { dare-forfeit }
ban-on-all = 🚫 Şimdilik { $banned } herkese yasak.
ban-on-you = 🚫 Sıradaki hamlende { $banned } sana yasak.
dms-closed-public = { $name } özel mesaj alamıyor. Burada oynamak için Kartlarım düğmesine dokun.
banned-red = kırmızı kartlar
banned-yellow = sarı kartlar
banned-green = yeşil kartlar
banned-blue = mavi kartlar
banned-actions = aksiyon kartları
banned-wilds = Jokerler
banned-jokers = Özel Jokerler
dare-forfeit =
    { $count ->
        [0] (cezası yok)
       *[other] (cezası { $count } kart)
    }

## Watching

round-of-knockout = { $number }. tur · { NUMBER($target, useGrouping: 0) } puanda elenme
watching = İzleyenler: { $name }
mark-finished = bitirdi
mark-out-of-round = turdan elendi
mark-eliminated = maçtan elendi
you-finished = { $medal } **{ $place }. oldun.** Diğerleri devam ediyor, izleyebilirsin.
you-are-knocked-out = 💥 **{ $limit } karta ulaştın ve bu turdan elendin.** Kalanını izleyebilirsin.
you-are-eliminated = ❌ **{ $number }. turda { NUMBER($target, useGrouping: 0) } puana ulaştın ve maçtan elendin.** Kalanını izleyebilirsin.
refused-out-of-round = Bu turda artık oynamıyorsun. Kalanını izleyebilirsin.
refused-eliminated = Bu maçtan elendin. Kalanını izleyebilirsin.

## The No Mercy cards

card-coloured_four = +4
card-discard_all = Hepsini At
card-skip_everyone = Herkesi Atla
card-reverse_four = Joker Yön Değiştir +4
card-draw_six = Joker +6
card-draw_ten = Joker +10
card-roulette = Renk Ruleti

## The Joker on top

top-joker = Üzerinde yazan: “{ $text }”
top-joker-turned-up = Dağıtımda açıldığı için sıradan bir Joker sayılır.
