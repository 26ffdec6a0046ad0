### Exporting and importing Jokers and presets.

## Export and import

exported = { $jokers } Joker ve { $presets } şablon. Bu dosyayı `/uno-admin içe-aktar` ile botun eklendiği her sunucuya yükleyebilirsin.
imported = { $jokers } Joker ve { $presets } şablon içe aktarıldı.
import-replaced = { $count } tanesi aynı adlı eskisinin yerini aldı.
import-dares-off = `/uno-admin sunucu` ayarlarında görevler kapalı olduğu sürece görev ya da yazılı kural içerenler oynanamaz.
import-nothing = Hiçbir şey içe aktarılmadı.
refused-export-empty = Burada henüz Joker ya da şablon yok. `/uno joker oluştur` komutunu dene.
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
refused-upload-failed = Dosya Discord’a ulaşmadı. Birazdan yeniden dene.
exported-one = Tek başına **{ $name }**. `/uno-admin içe-aktar` bu dosyayı botun eklendiği her sunucuda okur.
refused-import-too-large = Dosya { $megabytes } MB sınırını aşıyor.
refused-import-too-many-values = Dosyada { $most } değerden fazlası var; dışa aktarılan hiçbir dosya bu kadar dolu olmaz.
refused-import-too-few = `{ $place }` en az { $least } öğe içermeli.
refused-import-too-many-effects = `{ $place }`, dalındakilerle birlikte en fazla { $most } etki içerebilir.
refused-import-two-branches = `{ $place }` birden fazla dal içeriyor. Bir Jokerde tek bir `if`, `chance` ya da `choice` olabilir.
refused-import-branch-in-branch = `{ $place }` başka bir dalın içinde. Bir dalda yalnızca düz etkiler olabilir.
refused-import-test-ways = `{ $place }` için `ways` tam iki yol içermeli: biri evet, biri hayır için.
refused-import-test-of-test = `{ $place }` başka bir koşulla bulunan oyuncuları sınayamaz. `who` değerini değiştir.
refused-import-one-player = `{ $place }` tek bir oyuncu gereken yerde birden fazlasını belirtiyor.
refused-import-to-oneself = `{ $place }` kartları seninle bir başkası arasında taşımalı.
refused-import-cancel-adds = `{ $place }` toplamı iptal ediyor, bu yüzden `adds` içeremez.
refused-import-clash = `{ $place }` içinde şunlar birlikte kullanılamaz: `{ $keys }`.
refused-import-name-twice = `{ $name }` dosyada iki kez geçiyor. Şunun adını değiştir: `{ $place }`.
refused-import-syntax = Dosya geçerli bir JSON değil: satır { NUMBER($line, useGrouping: 0) }, sütun { NUMBER($column, useGrouping: 0) }, `{ $near }` yakını. { $slip ->
    [quotes] Anahtarlar ve metinler iki yanında düz çift tırnak (`"`) ister.
    [comment] Yorumu çıkar.
    [end] Bütün parantezler ve tırnaklar kapanmadan bitiyor.
    [comma] Orada bir virgül eksik olabilir.
   *[other] Oradaki parantezleri, virgülleri ve iki noktaları kontrol et.
}
import-question = Bu dosya, sunucuda şu adlarla kayıtlı olanların yerini alacak. İçe aktarılsın mı?
import-question-jokers = Jokerler: { $names }
import-question-presets = Şablonlar: { $names }
import-question-more = { $count } tane daha
import-linked = Bir şablondaki Joker kopyası, dosyanın Joker listesindekinden farklıydı; ikisi için de listedeki kullanıldı: { $names }.
refused-import-bad-emoji = `{ $place }` için `{ $value }` geçerli bir değer değil. 🔥 ya da `:fire:` gibi tek bir standart emoji yaz; emoji istemiyorsan `""` bırak.
