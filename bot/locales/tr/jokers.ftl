### Special Jokers. "Sen" is whoever plays the card.

## Parts of sentences. They see the variables of the message that uses them.

who-subject = { $who ->
    [me] Sen
   *[next] Sonraki oyuncu
    [previous] Önceki oyuncu
    [chosen] Seçtiğin bir oyuncu
    [others] Diğer herkes
    [everyone] Herkes
    [fewest] En az kartı olan diğer oyuncu
    [most] En çok kartı olan diğer oyuncu
}
who-dative = { $who ->
    [me] Sana
   *[next] Sonraki oyuncuya
    [previous] Önceki oyuncuya
    [chosen] Seçtiğin bir oyuncuya
    [others] Diğer her oyuncuya
    [everyone] Herkese
    [fewest] En az kartı olan diğer oyuncuya
    [most] En çok kartı olan diğer oyuncuya
}
who-ablative = { $who ->
   *[next] Sonraki oyuncudan
    [previous] Önceki oyuncudan
    [chosen] Seçtiğin bir oyuncudan
    [others] Diğer her oyuncudan
    [fewest] En az kartı olan diğer oyuncudan
    [most] En çok kartı olan diğer oyuncudan
}
who-with = { $other ->
    [me] seninle
   *[next] sonraki oyuncuyla
    [previous] önceki oyuncuyla
    [chosen] seçtiğin bir oyuncuyla
    [others] sırayla diğer herkesle
    [everyone] sırayla herkesle
    [fewest] en az kartı olan diğer oyuncuyla
    [most] en çok kartı olan diğer oyuncuyla
}
# A verb's personal ending, after a front vowel ("çekersin") or a back one ("atarsın").
who-ending-front = { $who ->
    [me] sin
   *[other] { "" }
}
who-ending-back = { $who ->
    [me] sın
   *[other] { "" }
}
effect-banned = { $what ->
   *[red] kırmızı kart
    [yellow] sarı kart
    [green] yeşil kart
    [blue] mavi kart
    [actions] aksiyon kartı
    [wilds] Joker
    [jokers] Özel Joker
    [named_colour] seçtiğin renkte kart
}

## Effects

effect-none = Sıradan bir Joker.

effect-draw = { $amount ->
    [named_colour] { who-subject }, seçtiğin renk gelene kadar
    [largest_hand] { who-subject }, en kalabalık ele yetişene kadar
   *[other] { who-subject } { $amount }
} kart çeker{ who-ending-front }.
effect-draw-label = Kart çektir
effect-draw-hint = Biri kart çeker

effect-skip = { $who ->
    [others] Diğer herkes atlanır, yine sen oynarsın.
    [everyone] Herkes atlanır, yine sen oynarsın.
   *[other] { who-subject } bir kez atlanır{ who-ending-back }.
}
effect-skip-label = Atla
effect-skip-hint = Birinin sırası atlanır ya da yine sen oynarsın

effect-reverse = Oyunun yönü değişir.
effect-reverse-label = Yön değiştir
effect-reverse-hint = Sıra ters yöne döner

effect-discard = { $amount ->
    [half] { who-subject } elinin yarısını
    [named_colour] { who-subject }, seçtiğin renkteki tüm kartlarını
    [wilds] { who-subject } elindeki tüm Jokerleri
   *[other] { who-subject } elinden { $amount } kart
} atar{ who-ending-back }.
effect-discard-label = Kart at
effect-discard-hint = Biri elinden kart atar, ama son kartını atamaz

effect-give = { who-dative } { $amount } kart verirsin.
effect-give-label = Kart ver
effect-give-hint = Seçtiğin kartları başkasına verirsin

effect-take = { who-ablative } rastgele { $amount } kart alırsın.
effect-take-label = Kart al
effect-take-hint = Başkasının elinden bakmadan kart alırsın

effect-swap = { $who ->
    [me] { $other ->
        [me] { effect-swap-nobody }
       *[other] { effect-swap-hands }
    }
    [next] { $other ->
        [next] { effect-swap-nobody }
       *[other] { effect-swap-hands }
    }
    [previous] { $other ->
        [previous] { effect-swap-nobody }
       *[other] { effect-swap-hands }
    }
    [fewest] { $other ->
        [fewest] { effect-swap-nobody }
       *[other] { effect-swap-hands }
    }
    [most] { $other ->
        [most] { effect-swap-nobody }
       *[other] { effect-swap-hands }
    }
   *[other] { effect-swap-hands }
}
effect-swap-nobody = { who-subject } aynı elle devam eder{ who-ending-front }: takas olmaz.
effect-swap-hands = { $who ->
    [me] Elini { who-with } takas edersin.
   *[other] { who-subject }, elini { who-with } takas eder.
}
effect-swap-label = El takası
effect-swap-hint = İki oyuncu tüm kartlarını takas eder

effect-pass = Herkes { $part ->
   *[whole] elini
    [half] elinin yarısını
} { $direction ->
   *[left] solundakine
    [right] sağındakine
} verir.
effect-pass-label = Elleri döndür
effect-pass-hint = Herkes elini ya da yarısını yanındakine verir

effect-redeal = Tüm eller birlikte karıştırılır ve { $sizes ->
   *[even] eşit olarak
    [same] herkese eskisi kadar kart
} dağıtılır.
effect-redeal-label = Yeniden dağıt
effect-redeal-hint = Tüm eller birlikte karıştırılıp yeniden dağıtılır

effect-reveal = { $to ->
   *[me] { $who ->
        [me] Kendi eline bakarsın.
       *[other] { who-subject } elini sana gösterir.
    }
    [table] { who-subject } elini masaya gösterir{ who-ending-front }.
}
effect-reveal-label = El göster
effect-reveal-hint = Bir el sana ya da herkese gösterilir

effect-ban = { $who ->
    [everyone] Sıra masayı bir kez dolaşana kadar kimse { effect-banned } oynayamaz.
    [others] Senden başka kimse sıradaki hamlesinde { effect-banned } oynayamaz.
    [me] Sıradaki hamlende { effect-banned } oynayamazsın.
   *[other] { who-subject } sıradaki hamlesinde { effect-banned } oynayamaz.
}
effect-ban-label = Yasak
effect-ban-hint = Bazı kartlar bir hamle boyunca ya da sıra masayı dolaşana kadar oynanamaz

effect-shield = Sana gelecek ilk kart çekme cezası iptal olur.
effect-shield-label = Kalkan
effect-shield-hint = Sana gelecek ilk ceza kartından korunursun

effect-copy = Son oynanan aksiyon kartının etkisi tekrarlanır.
effect-copy-label = Kopyala
effect-copy-hint = Son aksiyon kartını tekrarlar

effect-reseat = Herkes rastgele yer değiştirir.
effect-reseat-label = Yer değiştir
effect-reseat-hint = Oturma sırası karıştırılır

effect-dare = { who-dative } görev: { $text }{ $forfeit ->
    [0] .
   *[other] { " " }(cezası { $forfeit } kart).
}
effect-dare-label = Görev
effect-dare-hint = Ya yap ya kart çek. Kimin yapamadığını masa oylar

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
