### Sharing one Joker, and what can be wrong with the Jokers in a file. $place is a path in the file.

command-joker-export-joker = Yalnızca bu Joker
command-joker-export-joker-name = joker
exported-one = Tek başına **{ $name }**. `/uno joker içe-aktar` bu dosyayı her sunucuda okur.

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
