### Special Jokers: the editor's menus and the gallery. What they do is in effects.ftl.

## The editor's menus

choice-who = Kim: { $value ->
    [me] sen
   *[next] sonraki oyuncu
    [previous] önceki oyuncu
    [chosen] seçtiğin bir oyuncu
    [others] diğer herkes
    [everyone] herkes
    [fewest] en az kartı olan diğer oyuncu
    [most] en çok kartı olan diğer oyuncu
}
choice-other = Kiminle: { $value ->
    [me] seninle
   *[next] sonraki oyuncuyla
    [previous] önceki oyuncuyla
    [chosen] seçtiğin bir oyuncuyla
    [others] diğer herkesle
    [everyone] herkesle
    [fewest] en az kartı olan diğer oyuncuyla
    [most] en çok kartı olan diğer oyuncuyla
}
choice-amount = { $value ->
    [named_colour] Seçtiğin renk
    [largest_hand] En kalabalık ele yetişene kadar
    [half] Elin yarısı
    [wilds] Tüm Jokerler
   *[other] { $value } kart
}
choice-direction = { $value ->
   *[left] Sola
    [right] Sağa
}
choice-part = { $value ->
   *[whole] Elin tamamı
    [half] Elin yarısı
}
choice-sizes = { $value ->
   *[even] Eşit dağıtılır
    [same] Herkese eskisi kadar dağıtılır
}
choice-to = { $value ->
   *[me] Sana gösterilir
    [table] Masaya gösterilir
}
choice-what = { $value ->
   *[red] Kırmızı kartlar
    [yellow] Sarı kartlar
    [green] Yeşil kartlar
    [blue] Mavi kartlar
    [actions] Aksiyon kartları
    [wilds] Tüm Jokerler
    [jokers] Özel Jokerler
    [named_colour] Seçtiğin renkteki kartlar
} yasak
choice-forfeit = { $value ->
    [0] Ceza yok
   *[other] Ceza: { $value } kart
}

## The gallery. A name has room for 32 characters.

gallery-blank = Boş Joker
gallery-swap = Değiş Tokuş
gallery-rain = Sağanak
gallery-encore = Bir Daha
gallery-fishing = Balık Avı
gallery-tax = Lider Vergisi
gallery-gift = Küçük Bir Hediye
gallery-magpie = Saksağan
gallery-sweep = Bahar Temizliği
gallery-carousel = Atlıkarınca
gallery-spy = Dürbün
gallery-shield = Sert Kabuk
gallery-parrot = Papağan
gallery-chairs = Sandalye Kapmaca
gallery-truce = Ateşkes
gallery-karaoke = Karaoke
gallery-karaoke-dare = Bir şarkıdan bir dize söyle

# What the editor shows until the author has written their own.
gallery-unnamed = Yeni Joker
gallery-unwritten = (henüz yazılmadı)
