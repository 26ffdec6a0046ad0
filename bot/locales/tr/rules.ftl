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
rule-target = { $value ->
    [0] Tek tur
   *[other] Hedef { NUMBER($value, useGrouping: 0) } puan
}

timer-off = Süre sınırı yok
timer-seconds = Hamle başına { $count } saniye
timer-minutes = Hamle başına { $count } dakika
timer-hours = Hamle başına { $count } saat
