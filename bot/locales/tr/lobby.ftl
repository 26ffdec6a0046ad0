### The public message before the first deal.

## The lobby

label-join = Katıl
label-leave = Ayrıl
label-start = Başlat
label-start-without = Onlarsız başlat
label-add-computer = Bilgisayar ekle
label-remove-computer = Bu bilgisayarı çıkar
label-rules = Kurallar
label-approve = Onayla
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
lobby-keeps-vanishing = Lobi sürekli silindiği için bot onu göndermeyi bıraktı. Yerin duruyor; `/uno masa` yeniden dener.

## The same rules again

label-last-time = Geçen seferki gibi
refused-no-last-time = Kurucunun bu sunucuda kuralları alınabilecek eski bir maçı yok.
