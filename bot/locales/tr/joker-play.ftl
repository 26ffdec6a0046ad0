### Special Jokers in play. call out: şikâyet etmek

## Questions

awaiting-extra = { $name } bir kart daha oynayabilir
awaiting-number = { $name } sayı seçiyor
awaiting-way = { $name } ne olacağını seçiyor
ask-extra = Bir kart daha?
ask-extra-how = Bunlardan birini oyna ya da pas geç.
ask-number = Bir sayı seç
ask-way = Ne olacağını seç
ask-way-theirs = Kartı { $name } oynadı: “sen” derken o, ilk “aynı oyuncu” derken sen kastediliyorsun.
label-take-way = Seçenek { $number }
ask-send = +{ $count } ona gidecek.
ask-receiver = Kartları alacak oyuncuyu seç.
ask-giver = Kartları verecek oyuncuyu seç.
ask-answer-joker = Bir Özel Jokerle karşılık verebilirsin.
ask-recall = Bunlar yerdeki kartlar. Seçtiğin eline geçecek.
ask-pick-from = Bu kartların sahibi: { $name }.
ask-mine = Seçtiklerin eline geçecek.
ask-keep = Kalacak kartı seç
keep-discard = Bunların geri kalanı atılacak.
keep-give = Bunların geri kalanını { $name } alacak.
keep-mine = Bunların geri kalanı eline geçecek.

## Call-outs

label-call-out = 📢 Kuralı çiğneyeni şikâyet et
label-broke-it = Çiğnedi
label-kept-it = Çiğnemedi
label-i-kept-it = Çiğnemedim
label-own-up = Kabul et, { $count } kart çek
ask-called-out = Şikâyet edildin
called-out = 📢 { $name }, { $rule } kuralını çiğnedi mi? Cezası { $count } kart.
called-out-you = 📢 { $rule } kuralını çiğnedin mi? Cezası { $count } kart.
refused-called-out-lately = Zaten birini şikâyet ettin. Sıra masayı bir kez dolaşınca yine edebilirsin.
refused-no-call-out-now = Şu an bunun için kimse şikâyet edilemez. Kural geçerli olmalı, süren bir hamle ya da oylama olmamalı.

## Lasting rules

lasting-line = { $name }: { $rule } · { $until }
lasting-everyone = Herkes
lasting-ban = { $banned } yasak
lasting-long_ban = elde başka kart varken { $banned } yasak
lasting-face_up = el açık
lasting-only_colour = yalnızca { $colour } kart, her kartın üstüne
lasting-wild_colour = { $colour } her karta uyar
lasting-safe = cezadan korunma
lasting-linked = birlikte çekme
lasting-extra_draws = her çekmede +{ $amount }
lasting-debt = { $amount } kart borç
lasting-multiply = puanlar ×{ $amount }
lasting-written = { $text }, cezası { $amount } kart
until-turns = { $count } hamle daha yapana kadar
until-lap = { $count } hamle boyunca
until-use = bir kez
until-owners_turn = { $name } yeniden oynayana kadar
until-owners_turn-you = sıra sana gelene kadar
until-wild = sonraki Jokere kadar
until-colour = renk değişene kadar
until-due =
    { $count ->
        [one] sıra gelince ödenir
       *[other] sıra { $count }. kez gelince ödenir
    }
until-round = tur boyunca
open-hand = 👁️ { $name }: { $cards }

## What happened

did-will_skip-several = { $name }, { $count } kez atlanacak.
did-will_skip-several-you = Sıran { $count } kez atlanacak.
did-rolled = 🎲 Zar { $count } geldi.
did-turned = Desteden { $card } açıldı.
did-named_number = { $name }, { $count } sayısını seçti.
did-named_number-you = { $count } sayısını seçtin.
did-singled_out =
    { $why ->
        [leader] { $name } puanda lider.
        [last] { $name } puanda sonuncu.
       *[random] Kurada { $name } çıktı.
    }
did-singled_out-you =
    { $why ->
        [leader] Puanda lidersin.
        [last] Puanda sonuncusun.
       *[random] Kurada sen çıktın.
    }
did-held = { $name }: elinde { which-card } vardı.
did-held-you = Elinde { which-card } vardı.
did-lacked = { $name }: elinde { which-card } yoktu.
did-lacked-you = Elinde { which-card } yoktu.
did-nobody_held = Kimsede { which-card } yoktu.
did-nobody_lacked = Herkeste { which-card } vardı.
did-branched =
    { $why ->
        [if] { $count ->
            [1] Kartın koşulu tuttu.
           *[other] Kartın koşulu tutmadı.
        }
        [coin] 🪙 { $count ->
            [1] Yazı
           *[other] Tura
        } geldi.
        [chance] 🎡 Çarkta ({ $count }) geldi.
       *[choice] { $name }, ({ $count }) seçeneğini seçti.
    }
did-branched-you = ({ $count }) seçeneğini seçtin.
did-recalled = { $name } yerden { $card } aldı.
did-recalled-you = Yerden { $card } aldın.
did-imposed = 📌 { $rule }.
did-also_took = { $name }, { $count } kart çekti ({ $rule }).
did-also_took-you = { $count } kart çektin ({ $rule }).
did-cancelled = { $name }, +{ $count } cezasını iptal etti.
did-cancelled-you = +{ $count } cezasını iptal ettin.
did-called_out = { $name }, { $target } adlı oyuncuyu şikâyet etti.
did-called_out-you = { $target } adlı oyuncuyu şikâyet ettin.
did-called_out-at-you = { $name } seni şikâyet etti.
did-cleared = { $name } oylamada aklandı.
did-cleared-you = Oylamada aklandın.
did-broke_rule = { $name } kuralı çiğnedi.
did-broke_rule-you = Kuralı çiğnedin.

## What a crowded screen leaves out

label-details = Ayrıntılar
left-out-top = Bu Jokeri okumak için Ayrıntılar düğmesine dokun.
left-out-rules = { $count } kural daha var: Ayrıntılar’a dokun.
left-out-hands = { $count } eli görmek için Ayrıntılar’a dokun.
left-out-events = { $count } olay daha var: Ayrıntılar’a dokun.
