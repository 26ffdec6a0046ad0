### House rules. A menu shows a rule's label and hint apart, in 100 characters each.

rule-line = { $label }: { $hint }

rule-stacking-label = { $value ->
    [off] Ceza katlama yok
   *[same] Ceza katlama
    [mixed] Karışık ceza katlama
}
rule-stacking-hint = { $value ->
    [off] Ceza sonraki oyuncuya devredilemez
   *[same] +2 üstüne +2, +4 üstüne +4 oyna, toplam cezayı devret
    [mixed] Aynı ceza kartını, +2 üstüne +4 ya da +4 üstüne seçilen renkte +2 oyna, toplam cezayı devret
}
rule-seven-zero-label = Yedi-sıfır
rule-seven-zero-hint = 7 oynayan elini istediği kişiyle takas eder, 0 oynanınca herkes elini yanındakine verir
rule-jump-in-label = Araya girme
rule-jump-in-hint = Yerdeki kartın aynısı sendeyse sıranı beklemeden oyna
rule-draw-until-playable-label = Bulana kadar çek
rule-draw-until-playable-hint = Oynayabileceğin bir kart gelene kadar çekersin
rule-forced-play-label = Oynamak zorunlu
rule-forced-play-hint = Uyan kartın varsa oynamak zorundasın
rule-no-bluff-label = Blöf yok
rule-no-bluff-hint = Joker +4 ancak elinde geçerli renk yoksa oynanır, bu yüzden itiraz da olmaz
rule-uno-call-label = UNO demek yok
rule-uno-call-hint = Kimse UNO demez, kimse yakalanmaz
rule-scoring-label = En düşük puan kazanır
rule-scoring-hint = Elinde kalan kartların puanı sana yazılır
rule-partners-label = Eşli oyun
rule-partners-hint = Dört oyuncu, iki takım; eşler karşılıklı oturur
rule-hand-size-label = { $value } kartlık el
rule-hand-size-hint = Herkese { $value } kart dağıtılır
rule-reverse-returns-label = Yön Değiştir cezayı geri yollar
rule-reverse-returns-hint = Uyan bir Yön Değiştir çekme kartına cevap olur ve toplamı geri yollar
rule-skip-passes-label = Pas kartı cezayı aktarır
rule-skip-passes-hint = Uyan bir Pas kartı çekme kartına cevap olur, toplam sıradakine geçer
rule-penalty-keeps-turn-label = Cezadan sonra oyna
rule-penalty-keeps-turn-hint = Çekme kartı yüzünden kart çeken yine de sırasını oynar
rule-seven-swaps-label = 7 el değiştirir
rule-seven-swaps-hint = 7 oynayan, elini seçtiği oyuncuyla değiştirir
rule-zero-rotates-label = 0 elleri döndürür
rule-zero-rotates-hint = 0 oynanınca bütün eller oyun yönünde bir sıra kayar
rule-runs-label = Aynı sayıdan seri
rule-runs-hint = Bir sayı kartından sonra aynı sayıdaki kartlarını da oynayabilirsin
rule-open-on-number-label = Sayıyla açılış
rule-open-on-number-hint = Elin ilk kartı hep bir sayı kartıdır
rule-draw-ends-turn-label = Çekmek sırayı bitirir
rule-draw-ends-turn-hint = Yeni çektiğin kartı hemen oynayamazsın
rule-free-draw-four-label = +4 her zaman serbest
rule-free-draw-four-hint = +4 her zaman oynanabilir ve kimse itiraz etmez
rule-catch-draws-label = Yakalanan { $value } çeker
rule-catch-draws-hint = UNO demeden yakalanan { $value } kart çeker
rule-finish-label = { $value ->
    [any] Her kartla bitir
    [no_wild] Renksiz kartla bitirmek yok
   *[number] Sayıyla bitir
}
rule-finish-hint = { $value ->
    [any] Son kartın herhangi bir kart olabilir
    [no_wild] Son kartın renksiz bir kart olamaz
   *[number] Son kartın bir sayı olmalı
}
rule-play-on-label = Derece için devam
rule-play-on-hint = Biri bitirince kalanlar tek kişi kalana dek oynar
rule-mercy-label = { $value ->
    [0] Kart sınırı yok
   *[other] { $value } kartta elenme
}
rule-mercy-hint = { $value ->
    [0] Elinde istediğin kadar kart olabilir
   *[other] { $value } karta ulaşan o elden elenir
}
rule-target = { $value ->
    [0] Tek tur
   *[other] Hedef { NUMBER($value, useGrouping: 0) } puan
}

timer-off = Süre sınırı yok
timer-seconds = Hamle başına { $count } saniye
timer-minutes = Hamle başına { $count } dakika
timer-hours = Hamle başına { $count } saat
