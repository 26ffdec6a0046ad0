### /uno rules: choosing house rules, a deck of Jokers and presets.

## Commands

command-rules = Ev kurallarını ve destedeki Özel Jokerleri gör ya da değiştir
command-rules-name = kurallar

## Any editor

label-save = Kaydet
label-delete = Sil
label-page-back = Geri
label-page-on = Devamı ({ $page }/{ $pages })
editor-cancelled = Hiçbir şey değişmedi.
refused-editor-closed = Bu düzenleyici kapandı. Devam etmek için yeniden aç.
refused-dares-off = Bu sunucuda görevler kapalı. Görevleri ve yazılı kuralları çıkarıp öyle kaydet.
refused-changed-meanwhile = Bu az önce değişti, o yüzden seçimin kaydedilmedi. Bakıp yeniden seç.
changed-meanwhile-question = Sen düzenlerken bu değişti; kaydedersen o değişiklik geri alınır. Şimdi şöyle:
label-save-mine = Benimkini kaydet
label-keep-theirs = Değişiklik kalsın
label-replace = Değiştir
label-keep = Kalsın
editor-gone = Bu düzenleyici kapandı.
editor-cancelled-after = Kaydedilmeden kapatıldı. Şablonlar sekmesinde yaptıkların geçerli:

## The rules editor

setup-title-table = Bu masanın kuralları
setup-title-default = Buranın varsayılan kuralları
setup-official = Resmî kurallar geçerli, ev kuralı yok.
setup-jokers = Destedeki Özel Jokerler
setup-no-jokers = Yok.
setup-read-only-table = Kurucu, maç başlayana kadar bunları değiştirebilir.
setup-read-only-default = Yeni masalar bu kurallarla açılır. Kurucu bunları lobide değiştirebilir.
setup-footer-table = Kaydedene kadar hiçbir şey değişmez. Kaydedince masadaki herkesten onay istenir.
setup-footer-default = Kaydedene kadar hiçbir şey değişmez. Kaydedince yeni masalar bu kurallarla açılır.
setup-switches = Ev kuralı ekle…
setup-joker-add = Desteye bir Özel Joker ekle…
setup-joker-out = Bu Jokeri çıkar
setup-saved-table = { $waiting ->
    [0] Kaydedildi.
   *[other] Kaydedildi. { $waiting } oyuncunun onayı bekleniyor.
}
setup-saved-default = Varsayılan olarak kaydedildi. Yeni masalar bu kurallarla açılacak.
label-tab-rules = Ev kuralları
label-tab-jokers = Jokerler
label-tab-presets = Şablonlar
label-setup-reset = Resmî kurallar
label-setup-default = Varsayılan yap
label-setup-server = Varsayılanı düzenle
label-section-playing = Oynama
label-section-answering = Cezalar
label-section-drawing = Çekme
label-section-ending = Bitiş
label-section-match = Deste ve süre
setup-joker-blanked = Bu sunucuda görevler kapalı olduğu için **{ $name }** boş. Görevler açılınca geri gelir.

## Presets

preset-menu = Bir şablon yükle…
preset-none = Burada henüz şablon yok. Bu kuralları ve Jokerleri şablon olarak kaydedebilirsin.
preset-form-title = Şablon olarak kaydet
preset-form-name = Şablonun adı
preset-loaded = **{ $name }** yüklendi.
preset-saved = **{ $name }** şablonu kaydedildi. Artık `/uno başlat` komutunda seçebilirsin.
preset-replaced = **{ $name }** şablonunda artık bu kurallar var.
preset-deleted = Şablon silindi. Yeniden kaydetmek istersen kuralları hâlâ burada.
label-preset-save = Şablon olarak kaydet
label-preset-delete = Sil: { $name }
refused-preset-name = Ad, 1 ile 32 arasında görünür karakter içermeli.
refused-presets-full = Burada en fazla { $most } şablon saklanabilir. Yer açmak için birkaçını sil.
preset-delete-question = **{ $name }** şablonu kalıcı olarak silinsin mi?
preset-replace-question = **{ $name }** adında bir şablon zaten var. Kuralları ve Jokerleri bunlarla değiştirilsin mi?
default-replace-question = **Varsayılan kurallar ve Jokerler** bunlarla değiştirilsin mi? Şu anki hâli: { $gist }
refused-preset-gone = O şablon silinmiş.
setup-footer-presets = Şablonlar sekmesinde yaptıkların kaydedildi. Kaydedene kadar başka hiçbir şey değişmez.
editor-did-preset-saved = **{ $name }** şablonunu kaydettin.
editor-did-preset-deleted = **{ $name }** şablonunu sildin.
editor-did-default = Varsayılan kuralları değiştirdin.

## Filling a deck with Jokers, reading them, and "everyone brings one"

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
    [1] Buradaki Jokerler
   *[other] Buradaki Jokerler ({ $page })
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

## A member's own presets

label-own-preset-save = Kendime kaydet
own-preset-menu = Kendi şablonunu yükle…
own-preset-delete-menu = Kendi şablonunu sil…
own-preset-form-title = Kendi şablonun (en fazla { $most })
own-preset-saved = **{ $name }** senin için kaydedildi. Burada `/uno başlat` komutunun `şablon` seçeneğinde bulabilirsin.
own-preset-replace-question = **{ $name }** adında bir şablonun zaten var. Kuralları ve Jokerleri bunlarla değiştirilsin mi?
refused-own-presets-full = Burada kendine en fazla { $most } şablon saklayabilirsin. Birini sil ya da birinin adıyla kaydet.
