## The hand

hand-totals = Puanlar: { $totals }
held-joker = Elindeki { $joker }
bluff-warning = ⚠️ **Bu bir blöf:** elinde { $colour } kart var. İtiraz edilirse kartları sen çekersin.
backfire-warning = ⚠️ **İki oyuncu varken bu kart sana döner:** +{ $count } sana gelir.

## What was done to the reader

news-gained = Eline gelenler: { $cards }
news-lost = Elinden gidenler: { $cards }
news-hand-from = Aldığın elin eski sahibi: { $name }.
news-drew-fit = **{ $card }** çektin, yere uyuyordu.
news-drew-misfit = **{ $card }** çektin, yere uymadı.
news-drawn-for-you = Senin yerine çekildi: { $cards }
news-drew-several = Uyan bir kart gelene kadar çektin: { $cards }
news-drew-several-misfits = { $cards } çektin, hiçbiri uymadı.
left-out-news = Seni etkileyen { $count } hamle daha Ayrıntılar düğmesinde.

## The score sheet and the chart

sheet-final = Maç sonu puanları
sheet-key = Her turun eklediği puanlar. T1 birinci turdur; yıldız, turu kazananı gösterir.
sheet-round = T{ $number }
sheet-player = Oyuncu
sheet-left-out = İlk { $count } tura yer kalmadı.
chart-axes = Tur tur toplam puanlar
chart-line = { $number }. çizgi: { $name }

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
