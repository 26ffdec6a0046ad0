### A hand calls its reader "sen". The English file explains the endings of these ids.

known-as = Diğerleri seni { $name } olarak görüyor.
dare-you = 🎭 Senin için görev: { $dare } { dare-forfeit }
dare-you-and = 🎭 { $name } ile senin için görev: { $dare } { dare-forfeit }
dare-forfeit =
    { $count ->
        [0] (cezası yok)
       *[other] (cezası { $count } kart)
    }

## The Joker on top

top-joker = Üzerinde yazan: “{ $text }”
top-joker-turned-up = Dağıtımda açıldığı için sıradan bir Joker sayılır.

## What happened

did-dealt-you = Kartları dağıttın, yere { $card } açtın.
did-played-you = { $card } oynadın.
did-played-naming-you = { $card } oynadın ve { $colour } dedin.
did-jumped_in-you = { $card } ile araya girdin.
did-named-you = { $colour } dedin.
did-drew-you =
    { $count ->
        [0] Çekecek kart bulamadın.
        [one] Bir kart çektin.
       *[other] { $count } kart çektin.
    }
did-took-you = Ceza olarak { $count } kart çektin.
did-will_skip-you = Bir kez atlanacaksın.
did-skipped-you = Atlandın.
did-called-you = UNO dedin!
did-caught-you = { $target } UNO demedi, sen yakaladın.
did-caught-at-you = UNO demedin, { $name } seni yakaladı.
did-bluff_found-you = İtiraz ettin ve haklı çıktın: { $target } elinde { $colour } kart varken oynamış.
did-bluff_found-at-you = { $name } itiraz etti ve haklı çıktı: elinde { $colour } kart varken oynamışsın.
did-no_bluff-you = İtiraz ettin ama yanıldın: { $target } elinde { $colour } kart yokken oynamış.
did-no_bluff-at-you = { $name } itiraz etti ama yanıldı: elinde { $colour } kart yokken oynamışsın.
did-shown-you = Elini gösterdin: { $cards }.
did-left-you = Ayrıldın.
did-swapped-you = Elini { $target } ile takas ettin.
did-swapped-at-you = { $name } elini seninle takas etti.
did-discarded-you = { $count } kart attın.
did-gave-you = { $target } adlı oyuncuya { $count } kart verdin.
did-gave-at-you = { $name } sana { $count } kart verdi.
did-stole-you = { $target } adlı oyuncudan { $count } kart aldın.
did-stole-at-you = { $name } senden { $count } kart aldı.
did-peeked-you = { $target } adlı oyuncunun elini gördün.
did-peeked-at-you = { $name } senin elini gördü.
did-banned-you = Sıradaki hamlende { $banned } sana yasak.
did-shielded-you = Kalkan açtın.
did-shield_held-you = Kalkan sayesinde kurtuldun.
did-copied-you = { $card } kartını kopyaladın.
did-dare_done-you = Görevi yaptın.
did-dare_failed-you = Görevi yapamadın.
noted-joins_next-you = Sonraki turda katılacaksın.
noted-timed_out-you = Süren doldu.
noted-away-you = Uzaktasın, yerine bilgisayar oynuyor.
noted-back-you = Döndün.
noted-hosts-you = Yeni kurucu sensin.
noted-kicked-you = Masadan çıkarıldın.
noted-resumed-you = Maçı devam ettirdin.

## Results

ended-won-you = 🏆 Maçı sen kazandın
ended-won-you-and = 🏆 Maçı sen ve { $name } kazandınız
ended-forfeit-you = 🏆 Maçı hükmen sen kazandın
ended-forfeit-you-and = 🏆 Maçı sen ve { $name } hükmen kazandınız
