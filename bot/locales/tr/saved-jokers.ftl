### Telling Jokers apart, and asking before anything saved is deleted or overwritten.

joker-note-ready-made = hazır
joker-note-in-deck = destedeki
joker-unsaved = Bu Joker henüz kaydedilmedi. İstediğin gibi olunca **Kaydet** düğmesine dokun.
joker-delete-in-use = Sunucunun varsayılan kurallarından ve şablonlarından da çıkarılacak.
joker-copies-removed = Sunucunun varsayılan kurallarından ve şablonlarından da çıkarıldı.
setup-joker-blanked = Bu sunucuda görevler kapalı olduğu için **{ $name }** boş. Görevler açılınca geri gelir.

label-replace = Değiştir
label-keep = Kalsın
preset-delete-question = **{ $name }** şablonu kalıcı olarak silinsin mi?
preset-replace-question = **{ $name }** adında bir şablon zaten var. Kuralları ve Jokerleri bunlarla değiştirilsin mi?
default-replace-question = **Bu sunucunun varsayılan kuralları ve Jokerleri** bunlarla değiştirilsin mi? Şu anki hâli: { $gist }
refused-preset-gone = O şablon silinmiş.

setup-footer-presets = Şablonlar sekmesinde yaptıkların kaydedildi. Kaydedene kadar başka hiçbir şey değişmez.
editor-gone = Bu düzenleyici kapandı.
editor-cancelled-after = Kaydedilmeden kapatıldı. Şablonlar sekmesinde yaptıkların geçerli:
editor-did-preset-saved = **{ $name }** şablonunu kaydettin.
editor-did-preset-deleted = **{ $name }** şablonunu sildin.
editor-did-default = Bu sunucunun varsayılan kurallarını değiştirdin.

import-question = Bu dosya, sunucuda şu adlarla kayıtlı olanların yerini alacak. İçe aktarılsın mı?
import-question-jokers = Jokerler: { $names }
import-question-presets = Şablonlar: { $names }
import-question-more = { $count } tane daha
import-linked = Bir şablondaki Joker kopyası, dosyanın Joker listesindekinden farklıydı; ikisi için de listedeki kullanıldı: { $names }.
refused-import-bad-emoji = `{ $place }` için `{ $value }` geçerli bir değer değil. 🔥 ya da `:fire:` gibi tek bir standart emoji yaz; emoji istemiyorsan `""` bırak.
