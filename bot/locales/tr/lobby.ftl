### The public message before the first deal.

## The lobby

label-join = Katıl
label-leave = Ayrıl
label-start = Başlat
label-start-without = Onlarsız başlat
label-add-computer = Bilgisayar ekle
label-rules = Kurallar
label-approve = Onayla
lobby-title = Uno’ya kim var?
lobby-players = Oyuncular ({ $count }/{ $most })
lobby-jokers = { $count } Joker
lobby-rematch = Rövanş? Herkes dönünce başlar
lobby-consent = Kartların özel mesajla ya da buraya gelir.
lobby-closes = Lobi { $when } kapanır.
lobby-changed = ⏳ **Onaylanacak:** { $changes }
lobby-these-rules = bu kurallar
lobby-rule-off = Kapalı: { $rule }
lobby-jokers-out = Desteden Joker çıkarıldı
label-what-changed = Ne değişti
done-approved = Kuralları onayladın.
lobby-computers = Bilgisayarları ayarla ya da çıkar
label-all-computers = Tüm bilgisayarlar
label-remove-computer = Çıkar: { $name }
mark-host = kurucu
lobby-keeps-vanishing = Lobi sürekli silindiği için bot onu göndermeyi bıraktı. Yerin duruyor; `/uno masa` yeniden dener.

## The same rules again

label-last-time = Geçen seferki gibi
refused-no-last-time = Kurucunun burada kuralları alınabilecek eski bir maçı yok.
