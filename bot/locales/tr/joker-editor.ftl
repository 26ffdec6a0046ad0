### The Joker editor behind "More".

label-joker-more = Daha çok
label-joker-less = Daha az
label-joker-words = Ad ve metin yaz
label-joker-answer = Cezaya karşılık
label-answer-remove = Karşılığı kaldır
label-way = { $number }. yol
label-way-yes = Öyleyse
label-way-no = Değilse
label-way-heads = Yazı
label-way-tails = Tura
label-way-add = Yol ekle
label-way-remove = Yolu kaldır
joker-editor-further-kinds = Ya da diğer etkiler…
joker-editor-other-kinds = Diğer etkiler…
joker-editor-other-values = Diğer seçenekler…
joker-editor-choose = Ne yapacağını seç…
joker-editor-in-way = -# Şu an **{ $way }** altında olacakları yazıyorsun.
joker-editor-answer = -# Karşılık, sana bir ceza kartı geldiğinde oynanır. O zaman kartın diğer etkileri uygulanmaz.
joker-more-to-write = Henüz kaydedilmedi: yazılacaklar tek forma sığmıyor. Yeniden **Kaydet**'e dokun.
joker-bad-words = ⚠️ { $effect ->
    [dare] Görev
   *[other] Kural
}, 1 ile { $most } arasında görünür karakter içermeli.

## Why a part of a card can do nothing. Each follows the part's name.

joker-idle-nobody-before = öncesinde bir oyuncuya uygulanan etki yok, bu yüzden “aynı oyuncu” kimseyi göstermiyor.
joker-idle-nothing-moved = hemen öncesinde kart alınıp verilmiyor, bu yüzden “aynı sayıda” sıfır ediyor.
joker-idle-one-player = iki taraf da aynı oyuncu, bu yüzden hiçbir şey olmaz.
joker-idle-own-hand = kendi elini zaten görüyorsun.
joker-idle-nobody-lacks = herkesin bir kartı vardır, bu yüzden kimseye uygulanmaz.
joker-idle-no-such-card = o kartlardan elinde olmayanın atacak kartı da olmaz.
joker-idle-undone = kendinden önceki etkiyi geri alıyor.
joker-idle-repeated = kart bunu zaten yapıyor, ikincisi bir şey katmaz.
joker-idle-too-multiplied = bir turun puanları bu kadar katlanamaz.
joker-idle-empty-branch = yolları boş. Etki eklemek için birine dokun.
joker-idle-ways-alike = bütün yolları aynı şeyi yapıyor, bu yüzden bir şey değiştirmez.
joker-idle-foregone = bu koşul hep aynı sonucu verir, bu yüzden yollardan biri hiç uygulanmaz.
