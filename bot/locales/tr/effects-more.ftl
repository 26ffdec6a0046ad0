### More of what Special Jokers do, each with its menus and its lines in play. effects.ftl lists the variables.

effect-pass-some = { who-opening } { $direction ->
    [right] sağındakine
   *[left] solundakine
} { $amount ->
    [all] { pass-all }
   *[other] { cards-lost }
} verir{ who-ending-front }.
pass-all = { $cards ->
    [any] elini
   *[other] { cards-lost }
}
effect-redeal-some = { who-opening } { $cards ->
    [any] elini
   *[other] { which-before }kartlarını
} ortaya koyar{ who-ending-back }.{ $pair ->
    [yes] { " " }Aynısını { PHRASE("who-second", who: "other") } yapar{ PHRASE("who-ending-back", who: "other") }.
   *[no] { "" }
} Ortadakiler karıştırılır ve koyanlara { $sizes ->
    [same] koydukları kadar
   *[even] eşit olarak
} dağıtılır.
note-among-themselves = Yalnızca kendi aralarında verirler, bu yüzden en az iki kişi gerekir.
note-odd-cards = Dağıtım solundan başlar, eli boşalanlar önce alır.

effect-count = { who-opening } elinde kaç tane { which-card } olduğunu söyler{ who-ending-front }.
effect-count-label = Kart say
effect-count-hint = Sonraki etki bu sayıyı kullanır: her kırmızı için bir kart gibi
did-counted = 🔢 { $name }: { counted-cards }.
did-counted-you = 🔢 Elinde { counted-cards } vardı.
counted-cards = { $count } tane { which-card }

effect-point = Herkes aynı anda başka bir oyuncuyu gösterir. { $singles_out ->
    [most] En çok gösterilenlerin
   *[all] Gösterilen her oyuncunun
} kaç oy aldığı sayılır.
effect-point-label = Herkes birini gösterir
effect-point-hint = Sonraki etki, gösterilen oyunculara uygulanır
choice-singles_out = { $value ->
    [most] Yalnızca en çok gösterilen
   *[all] Gösterilen herkes
}
awaiting-point = { $name } birini gösteriyor
ask-point = Birini göster
ask-point-how = Herkes gösterene kadar kimse görmez.
label-point-at-nobody = Hiç kimse
did-pointed = 👉 { $name } şunu gösterdi: { $target }.
did-pointed-you = 👉 Şunu gösterdin: { $target }.
did-pointed-at-you = 👉 { $name } seni gösterdi.

effect-out = { who-subject } bu turdan elenir{ who-ending-front }.
effect-out-label = Turdan ele
effect-out-hint = Biri, sonraki dağıtıma kadar oyundan çıkar
note-last-left = Elenenin eli 250 puan sayılır, sona kalan kazanır.
did-put_out = 💥 { $name } bu turdan elendi.
did-put_out-you = 💥 Bu turdan elendin.
you-are-put-out = 💥 **Bir Özel Joker seni bu turdan eledi.** Kalanını izleyebilirsin.
left-put-out = 💥 { $name }: elendi{ "\u00A0" }={ "\u00A0" }**{ $points }**

effect-when_drawn = Bu kartı çeken onu gösterir{ $amount ->
    [0] { " " }ve elinde tutar
   *[other] , elinde tutar ve { $amount } kart daha çeker; bunlar başka bir şeyi tetiklemez
}.
effect-when_drawn-label = Çekilince
effect-when_drawn-hint = Bu kartı çeken onu gösterir ve fazladan kart çeker
choice-when_drawn-amount = { $value ->
    [0] Yalnızca gösterir
   *[other] { $value } kart daha çeker
}
did-sprung = 🪤 { $name }, { $card }{ sprung-more } çekti.
did-sprung-you = 🪤 { $card }{ sprung-more } çektin.
sprung-more = { $count ->
    [0] { "" }
   *[other] { " " }ve ardından { $count } kart daha
}
refused-import-drawn-in-branch = `{ $place }` kart çekilince gerçekleşir, bu yüzden bir dalın içinde olamaz.
did-pooled = { $name }: { which-before }kartlar toplanıp yeniden dağıtıldı.
did-pooled-you = Elindeki { which-before }kartlar toplanıp yeniden dağıtıldı.
