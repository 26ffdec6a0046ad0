### The private menus for Jokers, house rules and a server's settings.

## Commands. A description has room for 100 characters, and a name for 32 without spaces or capitals.

command-joker = Bu sunucunun Özel Jokerleri
command-joker-name = joker
command-joker-create = Kuralını botun uygulayacağı bir Özel Joker oluştur
command-joker-create-name = oluştur
command-joker-edit = Bir Özel Jokeri değiştir
command-joker-edit-name = düzenle
command-joker-edit-joker = Hangi Joker
command-joker-edit-joker-name = joker
command-joker-delete = Bir Özel Jokeri sil
command-joker-delete-name = sil
command-joker-delete-joker = Hangi Joker
command-joker-delete-joker-name = joker
command-joker-list = Bu sunucunun Özel Jokerlerini gör
command-joker-list-name = liste
command-joker-export = Bu sunucunun Jokerlerini ve şablonlarını dosya olarak al
command-joker-export-name = dışa-aktar
command-joker-import = Bir dosyadan Joker ve şablon ekle (Sunucuyu Yönet izniyle)
command-joker-import-name = içe-aktar
command-joker-import-file = /uno joker dışa-aktar ile alınmış bir dosya
command-joker-import-file-name = dosya
command-rules = Ev kurallarını ve destedeki Özel Jokerleri gör ya da değiştir
command-rules-name = kurallar
command-server = Sunucunun dili, kimlerin Joker oluşturabileceği ve görevler (Sunucuyu Yönet izniyle)
command-server-name = sunucu

## Any editor

label-save = Kaydet
label-delete = Sil
label-page-back = Geri
label-page-on = Devamı ({ $page }/{ $pages })
editor-cancelled = Hiçbir şey değişmedi.
refused-editor-closed = Bu düzenleyici kapandı. Devam etmek için yeniden aç.
refused-dares-off = Bu sunucuda görevler kapalı. Görevleri ve yazılı kuralları çıkarıp öyle kaydet.

## The Joker editor. A form's title and labels have room for 45 characters.

joker-editor-empty = Özel Joker, etkilerini senin seçtiğin bir Jokerdir. Etkiler sırayla uygulanır; “sen”, kartı oynayan kişidir.
joker-editor-kinds = Bir etki seç…
joker-editor-gallery = Ya da hazır bir Jokerle başla…
label-effect-add = Etki ekle
label-effect-remove = Etkiyi kaldır
label-effect-up = Öne al
label-joker-write = { $dares ->
    [0] Ad ver
   *[other] Ad ve görev yaz
}
joker-form-title = Kartın üzerine yaz
joker-form-name = Kartın adı
joker-form-emoji = Emoji (örneğin 🔥 ya da :fire:)
joker-bad-name = ⚠️ Ad, 1 ile 32 arasında görünür karakter içermeli.
joker-bad-emoji = ⚠️ Bu tek bir standart emoji olmadığı için eklenmedi. Sunucuya özel emojiler kullanılamaz.
joker-saved = Kaydedildi. Bir maça eklemek için kurucu, lobide önce **Kurallar**, sonra **Jokerler** düğmesine dokunmalı.
joker-copies-changed = Sunucunun varsayılan kuralları ve şablonları da buna göre güncellendi.
joker-copies-kept = Sunucuyu Yönet izni olan biri değiştirene kadar sunucunun varsayılan kurallarında ya da şablonlarında kartın eski hâli kalır.
refused-joker-needs-role = Bu sunucuda Joker oluşturmak için { $role } rolü gerekir.
refused-joker-not-yours = O Jokeri yalnızca yazarı ya da Sunucuyu Yönet izni olan biri değiştirebilir.
refused-joker-gone = O Joker silinmiş.
refused-joker-unknown = Bu sunucuda o adda bir Joker yok. `/uno joker liste` hepsini gösterir.
refused-joker-name-taken = Bu sunucuda o adda bir Joker zaten var. Buna başka bir ad ver.
refused-member-jokers-full = Bu sunucuda zaten { $most } Jokerin var. Birini düzenle ya da sil.
refused-server-jokers-full = Bir sunucuda en fazla { $most } Joker saklanabilir. Yer açmak için birkaçını sil.

## Listing and deleting Jokers

joker-list-title = Bu sunucunun Özel Jokerleri ({ $count }/{ $most })
joker-list-empty = Henüz kimse Joker oluşturmadı. Hazır Jokerleri her lobide **Kurallar** altında bulabilirsin.
joker-list-author = yazan: { $author }
joker-list-dare-off = Bu kartta bir görev ya da yazılı kural var, ama bu sunucuda görevler kapalı.
joker-list-edit = Bir Jokeri düzenle…
label-joker-create = Joker oluştur
joker-delete-question = Bu Joker kalıcı olarak silinsin mi? Onu zaten kullanan masalarda kopyası kalır.
joker-deleted = **{ $name }** silindi.

## Export and import. $place is a path in the file, such as "jokers › 2 › name".

exported = { $jokers } Joker ve { $presets } şablon. Bu dosyayı `/uno joker içe-aktar` ile istediğin sunucuya yükleyebilirsin.
imported = { $jokers } Joker ve { $presets } şablon içe aktarıldı.
import-replaced = { $count } tanesi aynı adlı eskisinin yerini aldı.
import-dares-off = `/uno sunucu` ayarlarında görevler kapalı olduğu sürece görev ya da yazılı kural içerenler oynanamaz.
import-nothing = Hiçbir şey içe aktarılmadı.
refused-export-empty = Bu sunucunun henüz kendi Jokeri ya da şablonu yok. `/uno joker oluştur` komutunu dene.
refused-import-not-fetched = Discord dosyayı iletmedi. Tekrar dene.
refused-import-empty = Dosyada Joker ya da şablon yok.
refused-import-not-text = Dosya UTF-8 ya da UTF-16 metni değil. UTF-8 olarak yeniden kaydet.
refused-import-too-deep = Dosyada çok fazla iç içe katman var.
refused-import-foreign = Bu dosya `/uno joker dışa-aktar` ile alınmışa benzemiyor.
refused-import-newer = Dosya bu botun daha yeni bir sürümünden alınmış.
refused-import-twice = `{ $name }` dosyada iki kez geçiyor, oysa yalnızca bir kez geçebilir.
refused-import-missing = `{ $place }` eksik.
refused-import-unknown-key = `{ $place }` bilinen bir anahtar değil. Burada geçerli olanlar: `{ $allowed }`.
refused-import-unknown-effect = `{ $place }` için `effect` değeri şunlardan biri olmalı: { $effects }.
refused-import-blank = `{ $place }` boş.
refused-import-too-long = `{ $place }` en fazla { $most } karakter olabilir.
refused-import-too-many = `{ $place }` en fazla { $most } öğe içerebilir.
refused-import-bad-value = `{ $place }` için `{ $value }` geçerli bir değer değil. Geçerli olanlar: `{ $allowed }`.

## The rules editor

setup-title-table = Bu masanın kuralları
setup-title-default = Bu sunucunun varsayılan kuralları
setup-official = Resmî kurallar geçerli, ev kuralı yok.
setup-jokers = Destedeki Özel Jokerler
setup-no-jokers = Yok.
setup-read-only-table = Kurucu, maç başlayana kadar bunları değiştirebilir.
setup-read-only-default = Yeni masalar bu kurallarla açılır. Kurucu bunları lobide değiştirebilir.
setup-footer-table = Kaydedene kadar hiçbir şey değişmez. Kaydedince masadaki herkesten onay istenir.
setup-footer-default = Kaydedene kadar hiçbir şey değişmez. Kaydedince yeni masalar bu kurallarla açılır.
setup-switches = Ev kurallarını aç…
setup-joker-add = Desteye bir Özel Joker ekle…
setup-joker-out = Bu Jokeri çıkar
setup-saved-table = { $waiting ->
    [0] Kaydedildi.
   *[other] Kaydedildi. { $waiting } oyuncunun onayı bekleniyor.
}
setup-saved-default = Sunucunun varsayılanı olarak kaydedildi. Yeni masalar bu kurallarla açılacak.
label-tab-rules = Ev kuralları
label-tab-jokers = Jokerler
label-tab-presets = Şablonlar
label-setup-reset = Resmî kurallar
label-setup-default = Sunucu varsayılanı yap
label-setup-server = Varsayılanı düzenle

## Presets

preset-menu = Bir şablon yükle…
preset-none = Bu sunucuda henüz şablon yok. Bu kuralları ve Jokerleri kendine, Sunucuyu Yönet iznin varsa herkes için kaydedebilirsin.
preset-form-title = Şablon olarak kaydet
preset-form-name = Şablonun adı
preset-loaded = **{ $name }** yüklendi.
preset-saved = **{ $name }** şablonu kaydedildi. Artık `/uno başlat` komutunda seçebilirsin.
preset-replaced = **{ $name }** şablonunda artık bu kurallar var.
preset-deleted = Şablon silindi. Yeniden kaydetmek istersen kuralları hâlâ burada.
label-preset-save = Şablon olarak kaydet
label-preset-delete = Sil: { $name }
refused-preset-name = Ad, 1 ile 32 arasında görünür karakter içermeli.
refused-presets-full = Bir sunucuda en fazla { $most } şablon saklanabilir. Yer açmak için birkaçını sil.

## A server's settings

server-title = Bu sunucuda Uno
server-language = Lobilerin ve masaların **dili**. Her oyuncu kartlarını kendi dilinde görür.
server-language-host = Masayı kuranın dili
server-creators-anyone = **Joker oluşturmak** tüm üyelere açık.
server-creators-role = **Joker oluşturmak** için { $role } rolü ya da Sunucuyu Yönet izni gerekir.
server-creators-role-gone = Seçilen rol silindiğinden **Joker oluşturmak** için Sunucuyu Yönet izni gerekir.
server-creators-menu = Bir rolle sınırla…
server-dares = { $dares ->
   *[on] Jokerlerde **görevler** ve yazılı kurallar açık.
    [off] **Görevler** kapalı. Süren maçlar dışında, görev ya da yazılı kural içeren Jokerler dağıtılmaz.
}
server-footer = Her değişiklik hemen kaydedilir. Varsayılan ev kurallarını `/uno kurallar` ile seçebilirsin.
label-server-anyone = Herkese aç
label-server-dares = { $dares ->
   *[on] Görevleri kapat
    [off] Görevleri aç
}

refused-changed-meanwhile = Bu az önce değişti, o yüzden seçimin kaydedilmedi. Bakıp yeniden seç.
changed-meanwhile-question = Sen düzenlerken bu değişti; kaydedersen o değişiklik geri alınır. Şimdi şöyle:
label-save-mine = Benimkini kaydet
label-keep-theirs = Değişiklik kalsın
