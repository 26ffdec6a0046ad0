## The same rules again

label-last-time = Geçen seferki gibi
refused-no-last-time = Kurucunun bu sunucuda kuralları alınabilecek eski bir maçı yok.

## A member's own presets

label-own-preset-save = Kendime kaydet
own-preset-menu = Kendi şablonunu yükle…
own-preset-delete-menu = Kendi şablonunu sil…
own-preset-form-title = Kendi şablonun (en fazla { $most })
own-preset-saved = **{ $name }** senin için kaydedildi. Bu sunucuda `/uno başlat` komutunun `şablon` seçeneğinde bulabilirsin.
own-preset-replace-question = **{ $name }** adında bir şablonun zaten var. Kuralları ve Jokerleri bunlarla değiştirilsin mi?
refused-own-presets-full = Bir sunucuda kendine en fazla { $most } şablon saklayabilirsin. Birini sil ya da birinin adıyla kaydet.

## Pings

command-start-invite = Davet edilecek kişiler: her birini @ ile seç
command-start-invite-name = davet
refused-bad-invite = Davet etmek için @ ile en az 1, en fazla { $most } kişi seç. Bir rol davet edilemez. Lobi açılmadı.
invite-if-anew = Yeniden başlarsan şunlar davet edilir: { $mentions }
not-invited = Şunlara davet gitmedi: { $mentions }. Bot yalnızca bu kanalı görebilen, davetlere izin veren ve yakın zamanda çok davet almamış kişileri etiketler; senin için saatte en fazla { $most } kişiyi. Buradaki herkes yine de Katıl düğmesine dokunabilir.
ping-invite = { $mentions } { $name } seni burada Uno oynamaya davet etti.
ping-joined = { $mentions } { $name } Uno lobine katıldı.
ping-rematch = { $mentions } { $name } Uno rövanşı istedi.
label-ping-off = Bunun için beni etiketleme
done-ping-off = { $kind ->
    [invite] Davetler için etiketlenmeyeceksin.
    [joined] Lobine biri katılınca etiketlenmeyeceksin.
   *[rematch] Rövanşlar için etiketlenmeyeceksin.
} `/uno ayarlar` ile yeniden açabilirsin.
setting-pings = **Kanalda ne için etiketlenmek istersin?**
setting-pings-invite = Davetler
setting-pings-joined = Lobime biri katılınca
setting-pings-rematch = Rövanşlar
setting-pings-none = Hiçbiri
