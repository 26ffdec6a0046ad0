## The hand

awaiting-run = { $name } seriyi sürdürebilir
ask-run = Bir { $number } daha?
ask-run-how = Bir { $number } daha oyna ya da pas geçip sıranı bitir.
ask-drawn-forced = **{ $card }** çektin, bu kartı oynamalısın.
ask-return = Yön Değiştir cezayı geri gönderir.
ask-pass-on = Atla cezayı sonraki oyuncuya aktarır.
ask-roulette = Renk Ruleti: seçtiğin renk gelene kadar açık kart çekersin, hepsi sende kalır ve sıran geçer.
ask-colour-then-play = Ardından sıra sende.
label-more-cards = Başka bir kart oyna…
cannot-finish-no_wild = 🚫 { $card } oynayamazsın: bu masada Joker ile bitilmez.
cannot-finish-number = 🚫 { $card } oynayamazsın: bu masada yalnızca sayı kartıyla bitilir.
sheds = { $card }, aynı renkteki diğer { $count } kartını da atar.
limit-near = ⚠️ **Elinde { $count } kart var.** { $limit } kartta turdan elenirsin.
limit-if-taken = ⚠️ **{ $count } kart çekersen turdan elenirsin:** sınır { $limit } kart.
catch-costs = Yakalanan { $count } kart çeker.

## Watching

round-of-knockout = { $number }. tur · { NUMBER($target, useGrouping: 0) } puanda elenme
watching = İzleyenler: { $name }
mark-finished = bitirdi
mark-out-of-round = turdan elendi
mark-eliminated = maçtan elendi
you-finished = { $medal } **Elini { $place }. sırada bitirdin.** Diğerleri devam ediyor, izleyebilirsin.
you-are-knocked-out = 💥 **{ $limit } karta ulaştın ve bu turdan elendin.** Kalanını izleyebilirsin.
you-are-eliminated = ❌ **{ $number }. turda { NUMBER($target, useGrouping: 0) } puana ulaştın ve maçtan elendin.** Kalanını izleyebilirsin.
refused-out-of-round = Bu turda artık oynamıyorsun. Kalanını izleyebilirsin.
refused-eliminated = Bu maçtan elendin. Kalanını izleyebilirsin.

## What happened

did-went_out = { $name } elini bitirdi.
did-went_out-you = Elini bitirdin.
did-passed_on = { $name }, +{ $count } cezasını { $target } adlı oyuncuya aktardı.
did-passed_on-you = +{ $count } cezasını { $target } adlı oyuncuya aktardın.
did-passed_on-at-you = { $name }, +{ $count } cezasını sana aktardı.
did-drew_face_up =
    { $count ->
        [0] { $name } çekecek kart bulamadı.
       *[other] { $name } açık olarak { $count } kart çekti: { $cards }.
    }
did-drew_face_up-you =
    { $count ->
        [0] Çekecek kart bulamadın.
       *[other] Açık olarak { $count } kart çektin: { $cards }.
    }
did-knocked_out = { $name }, { $count } karta ulaştı ve bu turdan elendi.
did-knocked_out-you = Elin { $count } karta ulaştı ve bu turdan elendin.
did-out_of_time = Turun süresi doldu; elinde en az puan kalan { $name } oldu.
did-out_of_time-you = Turun süresi doldu; elinde en az puan kalan sen oldun.
did-out_of_moves = Tur çok uzadı; elinde en az puan kalan { $name } oldu.
did-out_of_moves-you = Tur çok uzadı; elinde en az puan kalan sen oldun.

## Results

won-round = Turu { $name } kazandı: +{ $points }
won-round-you = Turu kazandın: +{ $points }
won-round-lowest = Turu { $name } kazandı
won-round-lowest-you = Turu kazandın
round-ended-last_left = Turda tek oyuncu kaldı.
round-ended-clock = Turun süresi doldu; eller en az puana göre sıralandı.
round-ended-moves = Tur çok uzadı; eller en az puana göre sıralandı.
left-at-the-limit = 💥 { $name }: { $limit } kart sınırı{ "\u00A0" }={ "\u00A0" }**{ $points }**
eliminated = ❌ { $name }, { $points } puana ulaştı ve maçtan elendi.
eliminated-you = ❌ { $points } puana ulaştın ve maçtan elendin.
eliminated-in = { $number }. turda elendi
ended-among-computers = Maçta yalnızca bilgisayarlar kaldığı için en düşük toplam kazandı.

## The No Mercy cards

card-coloured_four = +4
card-discard_all = Hepsini At
card-skip_everyone = Herkesi Atla
card-reverse_four = Joker Yön Değiştir +4
card-draw_six = Joker +6
card-draw_ten = Joker +10
card-roulette = Renk Ruleti
