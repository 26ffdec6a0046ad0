table-lapsed = Bu mesaj artık güncellenmiyor. Tek dokunuşla masanın son durumunu görürsün.
label-show-table = Masayı göster
waiting-for-hand = ⏸️ Oyun bekliyor: { $name }, masadaki **{ label-my-hand }** düğmesine dokunmalı.
label-play-on = Beklemeden devam et
refused-play-on-early = Hâlâ süresi var. Bilgisayar kartlarını { $when } devralabilir.
refused-private-only = Discord burada yanıtlarımı yalnızca sana gösteriyor, bu yüzden masaya kimse katılamaz. Mesaj Gönder ve Harici Uygulamaları Kullan izinleri ya da beni eklemiş bir sunucu gerekir. Yine de alıştırma yapabilirsin.
refused-automod = Bu sunucunun AutoMod'u o mesajı engelledi. Nedeni bir ad ya da bir Jokerin metni olabilir.
