lobby-big = Kalabalık masada tek tur ve kısa hamle süresi daha iyi gider. Kurucu ikisini de değiştirebilir.
label-wait-for-seat = Yer bekle
refused-queue-full = { $most } yerin hepsi dolu, bekleme sırasında da yer kalmadı.
refused-too-many-computers = Bir masada en fazla { $most } bilgisayar olabilir.
you-wait-for-seat = Bütün yerler dolu. Kartlar dağıtılırken boş yer varsa oyuna girersin. Maç daha önce biterse **Rövanş** düğmesine dokun.
you-got-a-seat = Boş bir yer vardı, artık senin.
waiting-for-seats = Yer bekleyenler: { $count }
far-hand = Oyunu masadan izle. Sıran yaklaşınca burada görünür.
far-hand-resting = Sıran gelince ya da **Diğer** düğmesine dokununca güncellenir.
turns-away = { $count ->
    [1] Sıradaki sensin
    [2] Sırana { $count } hamle var
   *[other] Sırana yaklaşık { $count } hamle var
}
