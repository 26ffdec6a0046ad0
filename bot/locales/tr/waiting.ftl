## Slow tables

reminder-result = Uno masasında tur bitti. Sonuca bak ve Sonraki tur düğmesine dokun: { $place }
reminder-result-mention = { $mention } tur bitti. Sonuca bak ve Sonraki tur düğmesine dokun.
warning = Uno masasında hamle süren dolmak üzere: { $place }
warning-mention = { $mention } hamle süren dolmak üzere.
warning-result = Uno masasında diğerleri yakında yeni turu başlatabilecek. Sonuca bak ve Sonraki tur düğmesine dokun: { $place }
warning-result-mention = { $mention } diğerleri yakında yeni turu başlatabilecek. Sonuca bak ve Sonraki tur düğmesine dokun.
next-deal-slow = Yeni tur herkes hazır olunca başlar. Bekleme süresinin sonu: { $when }. Sonrasında **Sonraki tur** düğmesine ikinci kez dokunursan tur diğerleri beklenmeden başlar.
unseen-result = 🏁 **{ $number }. tur** · kazanan: { $name } · toplamlar: { $totals }

## Why a match is paused

paused-asked = Kurucu ya da bir moderatör maça ara verdi.
paused-all_away = Maçta kalan herkes üst üste iki kez süresini doldurduğu ya da ayrıldığı için maça ara verildi.
paused-idle = En az bir gün boyunca kimse oynamadığı için maça ara verildi.
paused-unattended = Uzun süre kimse dokunmadan kendi kendine sürdüğü için maça ara verildi.
paused-how-to-go-on = Her oyuncu Devam et düğmesine dokunabilir.

## Settings

setting-forced_moves = **Tek hamlen varsa (kart çekmek gibi) ne olsun?**
setting-forced_moves-ask = Dokunmamı bekle
setting-forced_moves-auto = Biraz bekleyip benim yerime yap
