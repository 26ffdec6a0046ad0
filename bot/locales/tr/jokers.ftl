### /uno joker: writing, trying, listing and deleting Jokers.

## Commands

command-joker = Buradaki Özel Jokerler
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
command-joker-list = Buradaki Özel Jokerleri gör
command-joker-list-name = liste
command-joker-export = Buradaki Jokerleri ve şablonları dosya olarak al
command-joker-export-name = dışa-aktar
command-admin-import = Bir dosyadan Joker ve şablon ekle
command-admin-import-name = içe-aktar
command-admin-import-file = /uno joker dışa-aktar ile alınmış bir dosya
command-admin-import-file-name = dosya
command-joker-export-joker = Yalnızca bu Joker
command-joker-export-joker-name = joker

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
joker-copies-changed = Varsayılan kurallar ve şablonlar da buna göre güncellendi.
joker-copies-kept = Sunucuyu Yönet izni olan biri değiştirene kadar sunucunun varsayılan kurallarında ya da şablonlarında kartın eski hâli kalır.
refused-joker-needs-role = Bu sunucuda Joker oluşturmak için { $role } rolü gerekir.
refused-joker-not-yours = O Jokeri yalnızca yazarı ya da Sunucuyu Yönet izni olan biri değiştirebilir.
refused-joker-gone = O Joker silinmiş.
refused-joker-unknown = Burada o adda bir Joker yok. `/uno joker liste` hepsini gösterir.
refused-joker-name-taken = Burada o adda bir Joker zaten var. Buna başka bir ad ver.
refused-member-jokers-full = Burada zaten { $most } Jokerin var. `/uno joker liste` ile birini düzenle ya da sil.
refused-server-jokers-full = Burada en fazla { $most } Joker saklanabilir. Yer açmak için birkaçını sil.

## Listing and deleting Jokers

joker-list-title = Buradaki Özel Jokerler ({ $count }/{ $most })
joker-list-empty = Henüz kimse Joker oluşturmadı. Hazır Jokerleri her lobide **Kurallar** altında bulabilirsin.
joker-list-author = yazan: { $author }
joker-list-dare-off = Bu kartta bir görev ya da yazılı kural var, ama bu sunucuda görevler kapalı.
joker-list-edit = Bir Jokeri düzenle…
joker-delete-question = Bu Joker kalıcı olarak silinsin mi? Onu zaten kullanan masalarda kopyası kalır.
joker-deleted = **{ $name }** silindi.
joker-note-ready-made = hazır
joker-note-in-deck = destede
joker-unsaved = Bu Joker henüz kaydedilmedi. İstediğin gibi olunca **Kaydet** düğmesine dokun.
joker-delete-in-use = Varsayılan kurallardan ve şablonlardan da çıkarılacak.
joker-copies-removed = Varsayılan kurallardan ve şablonlardan da çıkarıldı.

## The Joker editor behind "More"

label-joker-more = Daha fazla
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
joker-more-to-write = Henüz kaydedilmedi: yazılacaklar tek forma sığmıyor. Yeniden **Kaydet** düğmesine dokun.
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

## The Joker editor's Try it. $verdict is more, less, or unclear for a gap within its margin of error

label-joker-try = Dene
try-title = Deneme: { $joker }
try-turn = Örnek bir turda
try-answer = Bir ceza kartına karşı
try-hands = Kart sayıları:
try-waiting = Bilgisayarlar bu kartla birkaç yüz tur oynuyor. Sonuçlar burada görünecek.
try-rounds = Bilgisayarların oynadığı { $rounds } turda
try-wins = { $verdict ->
    [more] Sahibine yarıyor
    [less] Sahibine zarar veriyor
   *[unclear] Sahibine belirgin bir yararı ya da zararı yok
}: kazanma oranı %{ $joker }, düz bir Jokerle %{ $blank } (artı eksi { $margin }).
try-turns = { $verdict ->
    [more] Turlar uzuyor
    [less] Turlar kısalıyor
   *[unclear] Turların uzunluğu belirgin biçimde değişmiyor
}: { $joker } hamle, düz bir Jokerle { $blank } (artı eksi { $margin }).
try-method = Orta seviyede dört bilgisayar resmî kurallarla { $deals } dağıtımı, iki kartın her biri aynı oyuncudayken birer kez oynar. “Artı eksi”, farkın hata payıdır (%95 güvenle). Puanlar, görevler ve yazılı kurallar ölçülmez; insanlar da farklı oynar.
try-failed = Bilgisayar turları oynanamadı. Botu çalıştıran kişi nedenini kayıtlarda bulabilir.
refused-trial-running = Önceki denemenin turları hâlâ oynanıyor. Bitince bunu dene.
refused-trial-rationed = Bilgisayarlara saatte { $most } kez deneme oynatabilirsin. Sonuçlar için daha sonra tekrar dene.
refused-trial-busy = Bilgisayarlar başkalarının Jokerleriyle meşgul. Sonuçlar için daha sonra tekrar dene.
refused-trial-too-long = Bilgisayar turları çok uzun sürdüğü için durduruldu; sonuç yok.
