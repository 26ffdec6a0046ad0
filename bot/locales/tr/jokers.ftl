### Special Jokers: the editor's menus and the gallery. What they do is in effects.ftl.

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
