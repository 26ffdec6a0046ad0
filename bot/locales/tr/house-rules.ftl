### House rules and styles.

rule-line = { $label }: { $hint }
rule-stacking-label = { $value ->
    [off] Ceza katlama yok
   *[same] Ceza katlama
    [upward] Artan ceza katlama
    [mixed] Karışık ceza katlama
}
rule-stacking-hint = { $value ->
    [off] Ceza kartına başka bir ceza kartıyla karşılık verilemez
   *[same] +2 üstüne +2, +4 üstüne +4 oyna, toplam cezayı devret
    [upward] +2 üstüne +2 ya da +4, +4 üstüne +4 oyna, toplam cezayı devret
    [mixed] Aynı ceza kartını, +2 üstüne +4 ya da +4 üstüne seçilen renkte +2 oyna, toplam cezayı devret
}
rule-seven-zero-label = Yedi-sıfır
rule-seven-zero-hint = 7 oynayan elini istediği kişiyle takas eder, 0 oynanınca herkes elini yanındakine verir
rule-jump-in-label = Araya girme
rule-jump-in-hint = Yerdeki kartın aynısı sendeyse sıranı beklemeden oyna
rule-draw-until-playable-label = Bulana kadar çek
rule-draw-until-playable-hint = Oynayabileceğin bir kart gelene kadar çekersin
rule-forced-play-label = Uyan kartı oynamak zorunlu
rule-forced-play-hint = Uyan kartın varken kart çekemez, pas geçemezsin. Blöf ve ceza katlama zorunlu değildir
rule-no-bluff-label = +4 yalnızca renk yoksa
rule-no-bluff-hint = Elinde geçerli renk varken Joker +4 oynayamazsın, bu yüzden itiraz da olmaz
rule-uno-call-label = UNO demek yok
rule-uno-call-hint = Kimse UNO demez, kimse yakalanmaz
rule-scoring-label = { $value ->
    [winner] Turu kazanan puan alır
   *[lowest] En düşük puan kazanır
    [knockout] Elemeli puanlama
}
rule-scoring-hint = { $value ->
    [winner] Turu kazanan, diğer ellerde kalan kartların puanını alır
   *[lowest] Elinde kalan kartların puanı sana yazılır
    [knockout] Elinde kalanlar sana yazılır. Hedefe ulaşan maçtan elenir, sona kalan kazanır
}
rule-partners-label = Eşli oyun
rule-partners-hint = Dört oyuncu, iki takım; eşler karşılıklı oturur
rule-hand-size-label = { $value } kartlık el
rule-hand-size-hint = Herkese { $value } kart dağıtılır
rule-reverse-returns-label = Yön Değiştir cezayı geri yollar
rule-reverse-returns-hint = Ceza kartına uyan bir Yön Değiştir ile karşılık ver, toplam ceza geri dönsün
rule-skip-passes-label = Atla cezayı devreder
rule-skip-passes-hint = Ceza kartına uyan bir Atla ile karşılık ver, toplam ceza sonraki oyuncuya geçsin
rule-penalty-keeps-turn-label = Cezadan sonra oyna
rule-penalty-keeps-turn-hint = Ceza kartı yüzünden kart çeken, sırasını kaybetmez
rule-seven-swaps-label = Yalnızca 7: el takası
rule-seven-swaps-hint = 7 oynayan elini istediği kişiyle takas eder. 0 bir şey yapmaz
rule-zero-rotates-label = Yalnızca 0: eller döner
rule-zero-rotates-hint = 0 oynanınca herkes elini oyun yönünde yanındakine verir. 7 bir şey yapmaz
rule-runs-label = Aynı sayıdan seri
rule-runs-hint = Bir sayı kartından sonra aynı sayıdaki kartlarını da oynayabilirsin
rule-open-on-number-label = Sayıyla açılış
rule-open-on-number-hint = Her tur bir sayı kartıyla açılır
rule-draw-ends-turn-label = Çekmek sırayı bitirir
rule-draw-ends-turn-hint = Yeni çektiğin kartı hemen oynayamazsın
rule-free-draw-four-label = +4 her zaman serbest
rule-free-draw-four-hint = Elinde ne olursa olsun Joker +4 oynayabilirsin, kimse itiraz edemez
rule-catch-draws-label = Yakalanan { $value } çeker
rule-catch-draws-hint = UNO demeden yakalanan { $value } kart çeker
rule-finish-label = { $value ->
    [any] Her kartla bitilir
    [no_wild] Jokerle bitilmez
   *[number] Yalnızca sayıyla bitilir
}
rule-finish-hint = { $value ->
    [any] Son kartın herhangi bir kart olabilir
    [no_wild] Son kartın hiçbir türden Joker olamaz
   *[number] Son kartın bir sayı kartı olmalı
}
rule-play-on-label = Sıralama için devam
rule-play-on-hint = Biri bitirince kalanlar tek kişi kalana dek oynar
rule-mercy-label = { $value ->
    [0] Kart sınırı yok
   *[other] { $value } kartta elenme
}
rule-mercy-hint = { $value ->
    [0] Elindeki kart sayısının sınırı yoktur
   *[other] Eli { $value } karta ulaşan o turdan elenir
}
rule-draw-four-label = +4 kartına itiraz edilebilir
rule-draw-four-hint = Joker +4 ile blöf yapabilirsin, sonraki oyuncu da itiraz edebilir
rule-sevens-label = 7 ve 0 sıradan
rule-sevens-hint = 7 ve 0 diğer sayılardan farksızdır
rule-deck-label = { $value ->
   *[classic] Klasik deste
    [no_mercy] Acımasız deste
    [flip] Flip destesi
}
rule-deck-hint = { $value ->
   *[classic] Bilinen kartlar: Joker, Joker +4 ve Elleri Karıştır dahil
    [no_mercy] 168 kart: +6, +10, Hepsini At, Herkesi Atla ve Renk Ruleti dahil
    [flip] 112 çift yüzlü kart: Çevir, +5, Herkesi Atla ve Joker Renk Çek dahil
}
rule-stacking-no_mercy-label = Eşit ya da büyük cezayla katlama
rule-stacking-no_mercy-hint = Ceza kartına, rengi ne olursa olsun en az onun kadar çektiren bir kartla karşılık ver
rule-deck-brings = Bu desteyle gelenler: { $rules }
rule-turned-off = ⚠️ **{ $off }** kapatıldı, çünkü **{ $on }** ile birlikte oynanamaz.
rule-target = { $value ->
    [0] Tek tur
   *[other] Hedef { NUMBER($value, useGrouping: 0) } puan
}
timer-off = Süre sınırı yok
timer-seconds = Hamle başına { $count } saniye
timer-minutes = Hamle başına { $count } dakika
timer-hours = Hamle başına { $count } saat

## Styles, which are named sets of rules

style-official = Resmî
style-official-means = Klasik deste, kitapçıktaki kurallar; ev kuralı yok
style-family = Aile
style-family-means = +2 üstüne +2, +4 üstüne +4 oynanır. +4 hep serbesttir, turlar sayıyla açılır
style-party = Parti
style-party-means = Cezaları katla, sıranı beklemeden araya gir, 7 ve 0 ile eller değişsin
style-chaos = Kaos
style-chaos-means = Parti kurallarına ek olarak seriler, bulana kadar çekme, Atla ve Yön Değiştir ile cezadan kaçma
style-no_mercy = Acımasız
style-no_mercy-means = +6 ve +10 kartlı zorlu deste. 25 karta ulaşan turdan elenir
style-custom = Özel
style-menu = Bir tarz seçerek başla…
