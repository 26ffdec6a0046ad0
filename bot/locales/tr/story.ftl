### What a result leaves to retell.

## Awards. Each should fit a line or two on a phone.

award-comeback = 🚀 **Geri dönüş** · { $name }, { $count } puan geriden gelip kazandı
award-hit = 💥 **En sert darbe** · { $name } → { $target } +{ $count }
award-bluff = 🎭 **En iyi blöf** · { $name }, { $count } blöf yutturdu
award-recovery = 🧗 **Büyük kaçış** · { $name }, { $count } karttan sıfıra indi
award-detective = 🔍 **Yalan makinesi** · { $name }, { $count } blöf yakaladı
award-catcher = 🦅 **Kartal göz** · { $name }, { $count } kez yakaladı
award-jumper = ⚡ **Hızlı el** · { $name }, { $count } kez araya girdi
award-close = 🤏 **Az kalsın** · { $name }, { $count } kez tek karta indi
award-magnet = 🧲 **Kart mıknatısı** · { $name }, { $count } kart çekti
award-comeback-you = 🚀 **Geri dönüş** · { $count } puan geriden gelip kazandın
award-hit-you = 💥 **En sert darbe** · { $target } senden +{ $count } yedi
award-hit-at-you = 💥 **En sert darbe** · { $name } sana +{ $count } çektirdi
award-bluff-you = 🎭 **En iyi blöf** · { $count } blöfün tuttu
award-recovery-you = 🧗 **Büyük kaçış** · { $count } karttan sıfıra indin
award-detective-you = 🔍 **Yalan makinesi** · { $count } blöf yakaladın
award-catcher-you = 🦅 **Kartal göz** · { $count } kez yakaladın
award-jumper-you = ⚡ **Hızlı el** · { $count } kez araya girdin
award-close-you = 🤏 **Az kalsın** · { $count } kez tek karta indin
award-magnet-you = 🧲 **Kart mıknatısı** · { $count } kart çektin

## The evening's tally. $wins lists names, each with a number.

tally-tonight = 🌙 Bu akşamın galibiyetleri: { $wins }
tally-so-far = Şimdiye kadarki galibiyetler: { $wins }

## Achievements. Each has a title, and says how it is earned.

achievement-new = 🏅 { $name } başarım kazandı: { $titles }
achievement-new-you = 🏅 Başarım kazandın: { $titles }
achievement-others = devamı: **{ label-result }**
achievements-count = Başarımlar: { $count }/{ $most }
label-achievements = Başarımlarım
achievement-round = Bitti!
achievement-round-how = Bir tur kazan
achievement-match = Uzun Soluk
achievement-match-how = Puanlı bir maç kazan
achievement-streak = Üçte Üç
achievement-streak-how = Bir maçta üst üste 3 tur kazan
achievement-haul = Büyük İkramiye
achievement-haul-how = 200 puanlık bir tur kazan
achievement-clean = Tertemiz
achievement-clean-how = Hiç kart çekmeden bitir
achievement-wild = Jokerli Final
achievement-wild-how = Bir Jokerle bitir
achievement-recovery = Kaçış Ustası
achievement-recovery-how = Elin 15 karta çıktıktan sonra bitir
achievement-comeback = Pes Etmek Yok
achievement-comeback-how = 200 puan geriden gelip maç kazan
achievement-crowd = Kalabalık Masa
achievement-crowd-how = En az 6 oyunculu bir tur kazan
achievement-hard = Fişi Çektim
achievement-hard-how = Zor bir bilgisayara karşı tur kazan
achievement-mercy = Acımasız
achievement-mercy-how = { style-no_mercy } desteyle bir tur kazan
achievement-hit = Çığ
achievement-hit-how = Birine tek seferde 8 kart çektir
achievement-blow = Eyvahlar Olsun
achievement-blow-how = Tek seferde 10 kart çek
achievement-hoard = Koleksiyoncu
achievement-hoard-how = Elinde 20 kart tut
achievement-bluff = Renk Vermez
achievement-bluff-how = Bir blöf yuttur
achievement-detective = Yemezler
achievement-detective-how = Bir blöfe itiraz et ve haklı çık
achievement-catch = Yakaladım
achievement-catch-how = UNO demeyi unutanı yakala
achievement-jump = Önce Ben
achievement-jump-how = Sıran değilken araya gir
achievement-joker = Saray Soytarısı
achievement-joker-how = Bir maçta 3 Özel Joker oyna
achievement-evening = Benim Gecem
achievement-evening-how = Bir rövanş serisinde 3 maç kazan

## Results and the leaderboard

label-result = Ayrıntılar
result-others = ve { $count } kişi daha
board-new = 🌱 yeni
