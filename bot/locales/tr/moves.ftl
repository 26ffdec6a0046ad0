### What happened, in sentences.
###
### A hand calls its reader "sen". The English file explains the endings of these ids.

## What happened

did-dealt = { $name } kartları dağıttı, yere { $card } açtı.
did-dealt-you = Kartları dağıttın, yere { $card } açtın.
did-played = { $name }, { $card } oynadı.
did-played-you = { $card } oynadın.
did-played-naming = { $name }, { $card } oynadı ve { $colour } dedi.
did-played-naming-you = { $card } oynadın ve { $colour } dedin.
did-jumped_in = { $name }, { $card } ile araya girdi.
did-jumped_in-you = { $card } ile araya girdin.
did-named = { $name }, { $colour } dedi.
did-named-you = { $colour } dedin.
did-drew =
    { $count ->
        [0] { $name } çekecek kart bulamadı.
        [one] { $name } bir kart çekti.
       *[other] { $name }, { $count } kart çekti.
    }
did-drew-you =
    { $count ->
        [0] Çekecek kart bulamadın.
        [one] Bir kart çektin.
       *[other] { $count } kart çektin.
    }
did-took = { $name } ceza olarak { $count } kart çekti.
did-took-you = Ceza olarak { $count } kart çektin.
did-took-you-and = { $everyone } ceza olarak { $count } kart çektiniz.
did-took-skipped = { $name } ceza olarak { $count } kart çekti, sırası atlandı.
did-took-skipped-you = Ceza olarak { $count } kart çektin, sıran atlandı.
did-will_skip = { $name } bir kez atlanacak.
did-will_skip-you = Sıran bir kez atlanacak.
did-will_skip-you-and = { $everyone } bir kez atlanacaksınız.
did-skipped = { $name } atlandı.
did-skipped-you = Sıran atlandı.
did-skipped-you-and = { $everyone } atlandınız.
did-reversed = Oyunun yönü değişti.
did-called = { $name } UNO dedi!
did-called-you = UNO dedin!
did-caught = { $target } UNO demedi, { $name } yakaladı.
did-caught-you = { $target } UNO demedi, sen yakaladın.
did-caught-at-you = UNO demedin, { $name } seni yakaladı.
did-bluff_found = { $name } itiraz etti ve haklı çıktı: { $target } elinde { $colour } kart varken oynamış.
did-bluff_found-you = İtiraz ettin ve haklı çıktın: { $target } elinde { $colour } kart varken oynamış.
did-bluff_found-at-you = { $name } itiraz etti ve haklı çıktı: elinde { $colour } kart varken oynamışsın.
did-no_bluff = { $name } itiraz etti ama yanıldı: { $target } elinde { $colour } kart yokken oynamış.
did-no_bluff-you = İtiraz ettin ama yanıldın: { $target } elinde { $colour } kart yokken oynamış.
did-no_bluff-at-you = { $name } itiraz etti ama yanıldı: elinde { $colour } kart yokken oynamışsın.
did-shown = { $name } elini gösterdi: { $cards }.
did-shown-you = Elini gösterdin: { $cards }.
did-reshuffled = Yerdeki kartlar karıştırıldı.
did-left = { $name } ayrıldı.
did-left-you = Ayrıldın.
did-swapped = { $name } ile { $target } ellerini takas etti.
did-swapped-you = Elini { $target } ile takas ettin.
did-swapped-at-you = { $name } elini seninle takas etti.
did-passed_left = Tüm eller sola geçti.
did-passed_right = Tüm eller sağa geçti.
did-redealt = Tüm eller toplanıp yeniden dağıtıldı.
did-discarded = { $name }, { $count } kart attı.
did-discarded-you = { $count } kart attın.
did-gave = { $name }, { $target } adlı oyuncuya { $count } kart verdi.
did-gave-you = { $target } adlı oyuncuya { $count } kart verdin.
did-gave-at-you = { $name } sana { $count } kart verdi.
did-stole = { $name }, { $target } adlı oyuncudan { $count } kart aldı.
did-stole-you = { $target } adlı oyuncudan { $count } kart aldın.
did-stole-at-you = { $name } senden { $count } kart aldı.
did-peeked = { $name }, { $target } adlı oyuncunun elini gördü.
did-peeked-you = { $target } adlı oyuncunun elini gördün.
did-peeked-at-you = { $name } senin elini gördü.
did-banned = { $name } için sıradaki hamlede { $banned } yasak.
did-banned-you = Sıradaki hamlende { $banned } sana yasak.
did-banned_all = Sıra masayı bir kez dolaşana kadar { $banned } yasak.
did-shielded = { $name } kalkan açtı.
did-shielded-you = Kalkan açtın.
did-shield_held = { $name } kalkan sayesinde kurtuldu.
did-shield_held-you = Kalkan sayesinde kurtuldun.
did-copied = { $name }, { $card } kartını kopyaladı.
did-copied-you = { $card } kartını kopyaladın.
did-reseated = Herkes yer değiştirdi.
did-dare_done = { $name } görevi yaptı.
did-dare_done-you = Görevi yaptın.
did-dare_failed = { $name } görevi yapamadı.
did-dare_failed-you = Görevi yapamadın.
did-fizzled = Bir etki boşa gitti.
noted-joins_next = { $name } sonraki turda katılacak.
noted-joins_next-you = Sonraki turda katılacaksın.
noted-timed_out = { $name } süresini aştı.
noted-timed_out-you = Süren doldu.
noted-away = { $name } ortalıkta yok, yerine bilgisayar oynuyor.
noted-away-you = Sen yokken yerine bilgisayar oynuyor.
noted-back = { $name } döndü.
noted-back-you = Döndün.
noted-hosts = Yeni kurucu: { $name }.
noted-hosts-you = Yeni kurucu sensin.
noted-kicked = { $name } masadan çıkarıldı.
noted-kicked-you = Masadan çıkarıldın.
noted-resumed = { $name } maçı devam ettirdi.
noted-resumed-you = Maçı devam ettirdin.
noted-banned = { $name } yasaklandı.
noted-banned-you = Yasaklandın.
did-went_out = { $name } elini bitirdi.
did-went_out-you = Elini bitirdin.
did-passed_on = { $name }, +{ $count } cezasını { $target } adlı oyuncuya aktardı.
did-passed_on-you = +{ $count } cezasını { $target } adlı oyuncuya aktardın.
did-passed_on-at-you = { $name }, +{ $count } cezasını sana aktardı.
did-drew_face_up =
    { $count ->
        [0] { $name } çekecek kart bulamadı.
       *[other] { $name } açık olarak { $count } kart çekti: { $cards }.
    }
did-drew_face_up-you =
    { $count ->
        [0] Çekecek kart bulamadın.
       *[other] Açık olarak { $count } kart çektin: { $cards }.
    }
did-knocked_out = { $name }, { $count } karta ulaştı ve bu turdan elendi.
did-knocked_out-you = Elin { $count } karta ulaştı ve bu turdan elendin.
did-out_of_time = Turun süresi doldu; elinde en az puan kalan { $name } oldu.
did-out_of_time-you = Turun süresi doldu; elinde en az puan kalan sen oldun.
did-out_of_moves = Tur çok uzadı; elinde en az puan kalan { $name } oldu.
did-out_of_moves-you = Tur çok uzadı; elinde en az puan kalan sen oldun.
