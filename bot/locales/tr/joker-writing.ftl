label-write-joker = Joker yaz
label-take-out-joker = Joker çıkar
writing-form-rule = Kuralı kendi sözlerinle yaz
writing-form-rule-hint = Diğer herkes 2 çeker (menüler için boş bırak)
writing-form-name = İstersen bir ad ve emoji
writing-form-name-hint = ⚡ Fırtına
joker-named-by-effect = { $effect } Jokeri
writing-readings = Bunu mu demek istedin?
writing-no-reading = Bot bunu uygulayamıyor
writing-typed = Yazdığın: “{ $rule }”
writing-unknown = Anlaşılmayan sözcükler: { $words }
writing-own-words = Yazdığım gibi kalsın, masa karar versin
writing-alike = Benzer hazır Jokerler…
label-use-reading = Bunu kullan
label-adjust = Düzenle
label-keep-as-written = Kural olarak
label-keep-as-dare = Görev olarak
label-reword = Yeniden yaz
label-own-words = Yazdığım kalsın
label-use-menus = Menüleri kullan
label-move-in = Etkileri taşı: “{ $way }”
writing-in-deck = { $others ->
    [0] Kaydedildi ve desteye eklendi.
   *[other] Kaydedildi ve desteye eklendi. Diğerlerinin onayı bekleniyor.
}
writing-replaced = Herkes tek Joker ekleyebildiği için **{ $joker }** desteden çıktı.
writing-not-in-deck = Kaydedildi ama destede değil.
writing-instead = Şunun yerine koy…
label-into-deck = Desteye ekle
writing-who-takes-out = Bu masa için yazılan bir Jokeri yazarı ya da kurucu çıkarabilir.
refused-join-to-write = Önce **{ label-join }** düğmesine dokun, sonra bu masa için Joker yaz.
try-verdict = { $wins ->
    [more] Güçlü bir kart
    [less] Sahibine zarar veren bir kart
   *[unclear] Aşağı yukarı düz bir Joker kadar güçlü
}{ $turns ->
    [more] ; turlar da uzuyor.
    [less] ; turlar da kısalıyor.
   *[unclear] .
}
