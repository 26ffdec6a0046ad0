### The match's and the round's clocks, and a last round.

## The clocks, as set

match-clock = { $count ->
    [0] Maç süresi yok
   *[other] { NUMBER($count, useGrouping: 0) } dakikalık maç
}
match-clock-means = Süre dolunca maç o turla biter. { NUMBER($target, useGrouping: 0) } puana ulaşılırsa daha erken biter
round-clock = { $count ->
    [0] Tur süresi yok
   *[other] Tur başına { NUMBER($count, useGrouping: 0) } dakika
}
match-clock-hint = Süre dolunca maç o turla biter. Tek turluk maçta geçerli değildir
round-clock-hint = Süre dolunca elinde en az puan kalan turu kazanır

## How long a match is likely to take

about-minutes = ≈{ $count } dk
about-hours = ≈{ $count } saat
length-briefly = { $target ->
    [0] Tek tur
   *[other] { NUMBER($target, useGrouping: 0) } puan
}
length-takes = { $count } oyuncuyla { $duration }

## The clocks, as they run

match-clock-ends = maç süresi { $when } doluyor
round-clock-ends = tur süresi { $when } doluyor
match-clock-stopped = maçta { $count } dk kaldı
round-clock-stopped = turda { $count } dk kaldı

## A last round

label-last-round = Son tur
label-last-round-agree = Kabul: son tur
label-end-here = Maçı burada bitir
label-end-here-agree = Kabul: burada bitsin
label-last-round-withdraw = Oynamaya devam
last-round-proposed = 🏁 **Bu son tur olsun mu?** İsteyenler: { $name } ({ $count }/{ $needed } oy)
end-here-proposed = 🏁 **Maç burada bitsin mi?** İsteyenler: { $name } ({ $count }/{ $needed } oy)
last-round-question = 🏁 **Bu son tur olsun mu?** Başka kimsenin onayı gerekmiyor ve geri alınamaz.
end-here-question = 🏁 **Maç burada bitsin mi?** Başka kimsenin onayı gerekmiyor ve geri alınamaz.
noted-vote_lapsed = 🏁 { $name } son tur istedi ama yeterli oy çıkmadı: oylama düştü.
noted-vote_lapsed-you = 🏁 Son tur istedin ama yeterli oy çıkmadı: oylama düştü.
last-round-clock = 🏁 **Son tur:** maçın süresi doldu.
last-round-agreed = 🏁 **Son tur:** çoğunluk böyle istedi.
round-of-last = Son tur ({ $number }.)
last-round-watching = Katılabileceğin başka tur kalmadı. Rövanşa katılabilirsin.
match-ended-clock = Maçın süresi dolduğu için bu tur son turdu.
match-ended-agreed = Oyuncular bu turun son tur olmasında anlaştı.

## Refusals of a last round

refused-last-round-already = Bu zaten son tur.
refused-last-round-no-say = Maçın ne zaman biteceğine yalnızca maçta oynayan kişiler karar verir.
refused-last-round-stale = Bu, önceki bir turla ilgiliydi; o yüzden sayılmadı.
refused-last-round-once = Bunu zaten bir kez önerdin. Sonraki turda yeniden önerebilirsin.
refused-last-round-no-seats = Bu maçın son turu, yani katılabileceğin başka tur yok. Rövanşa katılabilirsin.
