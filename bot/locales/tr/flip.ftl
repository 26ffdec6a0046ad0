label-deck-flip = Flip
label-help-flip = Flip
style-flip = Flip
style-flip-means = Çift yüzlü kartlar. Çevir kartı her şeyi daha sert karanlık yüze döndürür

colour-pink = Pembe
colour-orange = Turuncu
colour-teal = Turkuaz
colour-purple = Mor
banned-pink = pembe kartlar
banned-orange = turuncu kartlar
banned-teal = turkuaz kartlar
banned-purple = mor kartlar
card-draw_one = +1
card-draw_five = +5
card-flip = Çevir
card-wild_two = Joker +2
card-draw_colour = Joker Renk Çek

side-light = ☀️ Aydınlık yüz
side-dark = 🌙 **Karanlık yüz**
pile-back = Destenin üstü { $card }
label-backs = Arka yüzler
backs-of = { $name } (arka yüzler) { $cards }
joker-colours = Özel Jokerler: { $pairs }
top-joker-flipped = Çevir ile açıldığı için sıradan bir Joker sayılır.
did-flipped = Her şey ters döndü.

ask-draw-to-colour = { $colour } gelene kadar çek
ask-challenge-to-colour = İtiraz eder misin? { $name } elinde **{ $colour }** varken oynadıysa o çeker. Yanılırsan { $more } kart fazla çekersin.
awaiting-draw-to-colour = { $name }, { $colour } gelene kadar çekecek

tip-flip = Çevir, seninkiler dahil bütün kartları ters çevirir.
tip-backs = Kendininkiler hariç herkesin arka yüzlerini görürsün.
tip-wild_draw = Bu Joker blöf olabilir.
hint-why-avoids-bluff-in-flip = çektiren Joker blöf olurdu ve itiraz edilebilirdi

rule-no-bluff-label-in-flip = Çektiren Joker yalnızca renk yoksa
rule-no-bluff-hint-in-flip = Elinde geçerli renk varken oynayamazsın, bu yüzden itiraz da olmaz
rule-free-draw-four-label-in-flip = Çektiren Joker her zaman serbest
rule-free-draw-four-hint-in-flip = Elinde ne olursa olsun oynayabilirsin, kimse itiraz edemez
rule-draw-four-label-in-flip = Çektiren Jokere itiraz edilebilir
rule-draw-four-hint-in-flip = Onunla blöf yapabilirsin, sonraki oyuncu da itiraz edebilir
rule-stacking-hint-in-flip = { $value ->
    [off] Ceza kartına başka bir ceza kartıyla karşılık verilemez
   *[same] +1, +2 ya da +5 üstüne aynısını oyna, toplam cezayı devret
    [upward] Aynı ceza kartını ya da +1 üstüne +2 oyna, toplam cezayı devret
    [mixed] Aynı ceza kartını, +1 üstüne +2 ya da +2 üstüne seçilen renkte +1 oyna, toplam cezayı devret
}

help-flip =
    ## Flip destesinin kartları
    Her kartın bir aydınlık, bir karanlık yüzü vardır; turlar aydınlık yüzde başlar. Kendininkiler hariç herkesin arka yüzlerini görürsün.
    - **Çevir** (20): iki yığın ve bütün eller ters döner. Yerdeki en alt kart en üste gelir.
    ### Aydınlık yüz
    - **Atla**, **Yön Değiştir** (20) ve **Joker** (40) klasik destedeki gibidir.
    - **+1** (10): sonraki oyuncu 1 kart çeker ve sırası atlanır.
    - **Joker +2** (50): sonraki oyuncu 2 kart çeker ve sırası atlanır.
    ### Karanlık yüz
    - **+5** (20): sonraki oyuncu 5 kart çeker ve sırası atlanır.
    - **Herkesi Atla** (30): yeniden oynarsın.
    - **Joker Renk Çek** (60): sonraki oyuncu seçtiğin renk gelene kadar çeker ve sırası atlanır.

    Elinde geçerli renk varken çektiren Joker oynamak blöftür. İtiraz haklıysa kartları blöf yapan çeker; haksızsa itiraz eden 2 kart fazla çeker.
