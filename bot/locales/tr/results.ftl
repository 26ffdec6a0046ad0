### The end of a round or a match, the score sheet and the chart.

## Results

left-holding = { $name }: { $cards }{ "\u00A0" }={ "\u00A0" }**{ $points }**
nothing-left = Kimsede kart kalmadı.
next-deal = Yeni tur { $when } ya da herkes hazır olunca başlar.
ready = ✅ Hazır: { $name }
ended-won = 🏆 Maçı { $name } kazandı
ended-won-you = 🏆 Maçı sen kazandın
ended-won-you-and = 🏆 Maçı sen ve { $name } kazandınız
ended-forfeit = 🏆 Maçı { $name } hükmen kazandı
ended-forfeit-you = 🏆 Maçı hükmen sen kazandın
ended-forfeit-you-and = 🏆 Maçı sen ve { $name } hükmen kazandınız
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
tie-in-match = Puanlar eşit: sonucu son turdaki başarı belirledi.
tie-by-cards = Puanlar eşit: daha az kartı olan kazandı.
tie-by-turn = Puanlar ve kartlar eşit: sırası önce gelen kazandı.

## The score sheet and the chart

sheet-final = Maç sonu puanları
sheet-key = Her turun eklediği puanlar. T1 birinci turdur; yıldız, turu kazananı gösterir.
sheet-round = T{ $number }
sheet-player = Oyuncu
sheet-left-out = İlk { $count } tura yer kalmadı.
