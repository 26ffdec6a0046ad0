### Tips and hints.

## Tips

tip-challenge = Joker +4 blöf olabilir.
tip-uno = Tek karta inerken **UNO!** düğmesine dokun.

## Hints

label-hint = İpucu
hint = **{ $move }**: { $why }.
hint-bluff = Bu bir blöf, itiraz edilebilir.
hint-none = Şu an yapman gereken bir şey yok.
hint-move-play = { $card } oyna
hint-move-play-naming = { $card } oyna ve { $colour } seç
hint-move-colour = { $colour } seç
hint-move-draw = Kart çek
hint-move-pass = Pas geç
hint-move-accept = Kartları çek
hint-move-challenge = İtiraz et
hint-move-swap = { $name } ile takas et
hint-move-uno = UNO de
hint-move-catch = Yakala
hint-move-choose = Şunu seç: { $name }
hint-move-pick = { $card } seç
hint-move-forfeit = Bunun yerine kart çek
hint-move-blame = { $name } aleyhine oy ver
hint-move-vote = Uygun gördüğün gibi yanıtla
hint-move-abstain = Uygun gördüğün gibi yanıtla
hint-move-number = { $number } sayısını seç
hint-move-way = Seçenek { $number }
hint-move-call_out = Şunu şikâyet et: { $name }
hint-why-call-uno = UNO demeden tek kartla kalırsan yakalanabilirsin
hint-why-catch = { $name } tek kartla kaldı ve UNO demedi
hint-why-jump-in = yerdeki kartın aynısı, araya girebilirsin
hint-why-nothing-fits = oynayabileceğin bir kartın yok
hint-why-only-move = oynayabileceğin tek şey bu
hint-why-avoids-bluff = +4 blöf olurdu ve itiraz edilebilirdi
hint-why-wins = turu kazandırır
hint-why-should-win = turu kazandırması beklenir
hint-why-answers = cezaya karşılık verir, şimdi çekmezsin
hint-why-no-answer = buna verecek güvenli bir karşılığın yok
hint-why-answer-backfires = karşılık vermek büyük olasılıkla daha pahalıya gelir
hint-why-likely-bluff = { $name } blöf yapıyor olabilir, riske değer
hint-why-likely-honest = { $name } pek blöf yapıyor gibi değil, itiraz riske değmez
hint-why-smallest-hand = az kartlı eli almak en iyisi
hint-why-best-card = bu kartların en işe yarayanı
hint-why-worst-card = bu kartların en az işe yarayanı
hint-why-works-out-best = görebildiklerine göre en iyi sonucu veriyor
hint-why-no-opinion = bunu bir bilgisayar değerlendiremez
hint-why-keeps-wild = { $kept } kartını sona saklar
hint-why-spends-wild = Joker kullanmanın tam zamanı
hint-why-keeps-action = aksiyon kartın lazım olacağı ana kalır
hint-why-hits-next = { $name } geriye düşer
hint-why-turns-away = { $name } az kartla kaldı; sıra ondan uzaklaşır
hint-why-plays-again = sıra hemen sana döner
hint-why-runs-out = kimse karşılık vermezse bütün elin art arda bitebilir
hint-why-sheds-cards = daha çok karttan kurtulursun
hint-why-clears-finish = o kartla bitiremezdin
hint-why-joker-helps = Jokerin kuralı şu an senin lehine
hint-why-avoids-backfire = öbür seçenek sana zarar verirdi
hint-why-good-trade = el takası senin lehine
hint-why-keeps-hand = elin, takas edilmeyecek kadar iyi
hint-why-sheds-a-card = bir kart eksiltmek beklemekten iyidir
hint-why-own-colour = { $colour } elinin kalanına uyuyor
hint-why-tidies-hand = kalan kartları oynamak kolaylaşır
hint-why-next-lacks = { $name } buna uyacak kartı daha zor bulur
hint-why-scarce-colour = diğerlerinde daha az { $colour } kart kalmış olmalı
hint-why-common-colour = { $colour } yakında yine gelecek gibi
hint-why-sheds-points = elinde daha az puan kalır
hint-why-close-call = seçenekler birbirine yakın, belirleyici tek bir neden yok
