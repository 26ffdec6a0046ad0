### Filling a deck with Jokers, reading them, and "everyone brings one".

label-surprise = Beni şaşırt
label-surprise-ten = On Jokerle şaşırt
label-deck-more = Tüm Jokerler
label-deck-read = Jokerleri oku
label-deck-done = Tamam
label-deck-bring = { $on ->
   *[0] Herkesten bir Joker: kapalı
    [1] Herkesten bir Joker: açık
}
deck-title = Destedeki Jokerler ({ $count }/{ $most })
deck-hint = Resmî destede üç tane var. Fazlası bir ev kuralıdır.
deck-bring-on = Destede yer oldukça her oyuncu lobide bir tane ekleyebilir.
deck-own = { $page ->
    [1] Bu sunucunun Jokerleri
   *[other] Bu sunucunun Jokerleri ({ $page })
}
deck-remove = Bir Jokeri çıkar…
deck-too-long = Açıklamaları buraya sığmıyor. **Jokerleri oku** düğmesine dokun.
deck-joker-blanked = Bu sunucuda görevler kapalıyken boştur. Görevler açılınca geri gelir.
deck-joker-brought = { $joker } ({ $by } getirdi)

rule-many-jokers-label = { $value } Özel Joker
rule-many-jokers-hint = Resmî destede üç tane var.
rule-bring-one-label = Herkesten bir Joker
rule-bring-one-hint = Her oyuncu lobide bir Joker ekleyebilir, diğerleri de onaylar.

label-bring = Joker getir
label-bring-back = Benimkini geri al
bring-how = Bu masanın destesine bir Joker ekle. Ardından diğerlerinden onay istenir.
bring-yours = Getirdiğin Joker: **{ $joker }**. Başka birini seçersen onun yerini alır.
bring-copy = Masa bir kopyasını tutar. Jokerini düzenlersen yeniden seç.
bring-write = Kendi Jokerini `/uno joker oluştur` ile yazabilirsin.
bring-own = Kendi Jokerlerinden birini seç…
bring-veto = Başkasının getirdiğini çıkar…
refused-bringing-off = Bu masaya oyuncular Joker getirmiyor. Kurucu Kurallar'dan izin verebilir.
refused-deck-full = Deste dolu: en fazla { $most } Joker alır. Kurucu birini çıkarıp yer açabilir.
refused-deck-overfull = Oyuncuların getirdikleriyle { $count } Joker oluyor. Deste en fazla { $most } tane alır; birkaçını çıkar.
refused-approve-first = Henüz onaylamadığın bir Joker getirildi. Önce oku ve Onayla'ya dokun.
