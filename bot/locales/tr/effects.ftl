### What Special Jokers do. "Sen" is whoever plays the card. The English file lists the variables.

effect-none = Sıradan bir Joker.

effect-draw = { $amount ->
    [named_colour] { who-subject }, seçtiğin renk gelene kadar
    [until] { who-subject }, { which-card } gelene kadar
    [largest_hand] { who-subject }, en kalabalık ele yetişene kadar
    [all] { who-subject }, elindeki kadar
    [half] { who-subject }, elindekinin yarısı kadar
   *[other] { who-opening } { how-many }
} kart çeker{ who-ending-front }.
effect-draw-label = Kart çektir
effect-draw-hint = Biri kart çeker

effect-skip = { $turns ->
    [one] { $who ->
        [others] Diğer herkes atlanır, yine sen oynarsın.
        [everyone] Herkes atlanır, yine sen oynarsın.
       *[other] { who-subject } bir kez atlanır{ who-ending-back }.
    }
   *[other] { $who ->
        [others] Diğer herkes { $turns } kez atlanır, sen { $turns } kez daha oynarsın.
        [everyone] Senden başka herkes { $turns } kez atlanır, sen { $turns } kez daha oynarsın.
       *[other] { who-subject } { $turns } kez atlanır{ who-ending-back }.
    }
}
effect-skip-label = Atla
effect-skip-hint = Birinin sırası atlanır ya da yine sen oynarsın

effect-reverse = Oyunun yönü değişir.
effect-reverse-label = Yön değiştir
effect-reverse-hint = Sıra ters yöne döner

effect-discard = { $refilled ->
    [yes] { who-opening } { $cards ->
        [any] bütün elini
       *[other] { cards-lost }
    } yere bırakır{ who-ending-back }.
   *[no] { $amount ->
        [named_colour] { who-subject }, seçtiğin renkteki tüm kartlarını atar{ who-ending-back }.
        [wilds] { who-subject } elindeki tüm Jokerleri atar{ who-ending-back }.
        [one] { who-opening } elinden { discard-cards }
        [other] { who-opening } elinden { discard-cards }
       *[share] { who-opening } { discard-cards }
    }
}
discard-cards = { cards-lost } atar{ who-ending-back }.{ $who ->
    [me] { "" }
   *[other] { picked-by }
}
effect-discard-label = Kart at
effect-discard-hint = Biri elinden kart atar, ama son kartını atamaz

effect-give = { $shared ->
    [yes] { give-shared }
   *[no] { $giver ->
        [me] { CAPITAL(who-dative) } { give-cards } verirsin.
       *[other] { PHRASE("who-subject", who: "giver") }, { who-dative } { give-cards } verir.
    }{ picked-by }
}
give-shared = { PHRASE("who-subject", who: "giver") }, { $amount ->
    [smallest_hand] { who-dative } sırayla { give-cards }
   *[other] { give-cards } ayırıp { who-dative } sırayla
} dağıtır{ PHRASE("who-ending-back", who: "giver") }.
give-cards = { $amount ->
    [smallest_hand] kendi{ " " }
   *[other] { "" }
}{ PHRASE("cards-lost", who: "giver") }
effect-give-label = Kart ver
effect-give-hint = Seçtiğin kartları başkasına verirsin

effect-take = { $shared ->
    [yes] { PHRASE("give-shared", giver: "who", who: "receiver") }
   *[no] { $receiver ->
        [me] { CAPITAL(who-ablative) } { cards-lost } alırsın.
       *[other] { PHRASE("who-subject", who: "receiver") }, { who-ablative } { cards-lost } alır.
    }{ $picker ->
        [owner] { $who ->
            [me] { " " }Kartları sen seçersin.
           *[other] { " " }Kartları elin sahibi seçer.
        }
       *[other] { PHRASE("picked-by", who: "receiver") }
    }
}
effect-take-label = Kart al
effect-take-hint = Başkasının elinden bakmadan kart alırsın

effect-swap = { $alike ->
    [yes] { $who ->
        [me] { effect-swap-nobody }
        [next] { effect-swap-nobody }
        [previous] { effect-swap-nobody }
        [fewest] { effect-swap-nobody }
        [most] { effect-swap-nobody }
       *[other] { effect-swap-hands }
    }
   *[no] { effect-swap-hands }
}
effect-swap-nobody = { who-subject } aynı elle devam eder{ who-ending-front }: takas olmaz.
effect-swap-hands = { $who ->
    [me] { CAPITAL(swap-with) } elini takas edersin.
   *[other] { who-subject }, { swap-with } elini takas eder.
}
swap-with = { PHRASE("who-with", who: "other") }
effect-swap-label = El takası
effect-swap-hint = İki oyuncu tüm kartlarını takas eder

effect-pass = Herkes { $part ->
    [whole] elini
    [half] elinin yarısını
   *[other] { $part } kartını
} { $direction ->
   *[left] solundakine
    [right] sağındakine
} verir.
effect-pass-label = Elleri döndür
effect-pass-hint = Herkes elini ya da yarısını yanındakine verir

effect-redeal = Tüm eller birlikte karıştırılır ve { $sizes ->
   *[even] eşit olarak
    [same] herkese eskisi kadar kart
} dağıtılır.
effect-redeal-label = Yeniden dağıt
effect-redeal-hint = Tüm eller birlikte karıştırılıp yeniden dağıtılır

effect-reveal = { $to ->
   *[me] { $who ->
        [me] Kendi eline bakarsın.
       *[other] { who-subject } elini sana gösterir.
    }
    [table] { who-subject } elini masaya gösterir{ who-ending-front }.
}
effect-reveal-label = El göster
effect-reveal-hint = Bir el sana ya da herkese gösterilir

effect-ban = { $lasts ->
    [usual] { $who ->
        [everyone] Sıra masayı bir kez dolaşana kadar kimse { effect-banned } oynayamaz.
        [others] Senden başka kimse sıradaki hamlesinde { effect-banned } oynayamaz.
        [me] Sıradaki hamlende { effect-banned } oynayamazsın.
       *[other] { who-subject } sıradaki hamlesinde { effect-banned } oynayamaz.
    }
   *[other] { $who ->
        [everyone] Hiç kimse
        [others] Senden başka kimse
       *[other] { who-subject }
    }, elinde başka kart varken, { how-long } { effect-banned } oynayamaz{ who-ending-back }.
}
effect-ban-label = Yasak
effect-ban-hint = Bazı kartlar bir süre oynanamaz

effect-shield = Sana gelecek ilk kart çekme cezası iptal olur.
effect-shield-label = Kalkan
effect-shield-hint = Sana gelecek ilk ceza kartından korunursun

effect-copy = Son oynanan aksiyon kartının etkisi tekrarlanır.
effect-copy-label = Kopyala
effect-copy-hint = Son aksiyon kartını tekrarlar

effect-reseat = Herkes rastgele yer değiştirir.
effect-reseat-label = Yer değiştir
effect-reseat-hint = Oturma sırası karıştırılır

effect-dare = { who-to } görev: { $text }{ $forfeit ->
    [0] .
   *[other] { " " }(cezası { $forfeit } kart).
}
effect-dare-label = Görev
effect-dare-hint = Ya yap ya kart çek. Kimin yapamadığını masa oylar

effect-recall = { $depth ->
    [one] Bundan önce oynanan kartı, Özel Joker değilse, eline alırsın.
   *[other] Bundan önce oynanan { $depth } karttan Özel Joker olmayan birini eline alırsın.
}
effect-recall-label = Yerden al
effect-recall-hint = Son oynanan kartlardan birini eline alırsın

effect-again = Hamlenin sonunda, yere uyuyorsa { which-one } daha oynayabilirsin.
effect-again-label = Bir kart daha
effect-again-hint = Hemen ardından bir kart daha oynayabilirsin

effect-skip_ahead = Sıra, { who-dative } geçer: aradaki oyuncular bir kez atlanır.
effect-skip_ahead-label = Sırayı devret
effect-skip_ahead-hint = Sıranın kime geçeceğini sen belirlersin

effect-multiply = Bu turun puanları { $factor } kat sayılır (toplamda 10 katı aşmıyorsa).
effect-multiply-label = Puanı katla
effect-multiply-hint = Bu tur iki kat ya da daha fazla sayılır

## Lasting rules

effect-face_up = { who-subject }, { how-long } açık elle oynar{ who-ending-back }.
effect-face_up-label = Açık el
effect-face_up-hint = Bir el bir süre herkese açık durur

effect-only_colour = { who-subject }, { how-long } yalnızca { which-colour } oynayabilir{ who-ending-front } (her kartın üstüne olur, Joker yasak).
effect-only_colour-label = Tek renk
effect-only_colour-hint = Bir süre başka hiçbir kart oynanamaz

effect-wild_colour = { who-subject }, { how-long } her kartın üstüne { which-colour } oynayabilir{ who-ending-front }.
effect-wild_colour-label = Serbest renk
effect-wild_colour-hint = Bir renk bir süre her kartın üstüne oynanabilir

effect-safe = { $lasts ->
    [use] { $who ->
        [everyone] Kime gelirse gelsin, kart çektiren ilk etki iptal olur.
       *[other] { who-subject }, kart çektiren ilk etkiden korunur{ $who ->
            [me] sun
           *[other] { "" }
        }.
    }
   *[other] { who-to }, { how-long } hiçbir kart ceza çektiremez.
}
effect-safe-label = Koruma
effect-safe-hint = Bir süre hiçbir kart birine ceza çektiremez

effect-linked = { $who ->
    [me] Seninle
   *[other] { who-subject } ile
} { $other ->
    [me] senin aranda
   *[other] { PHRASE("who-second", who: "other") } arasında
} { how-long } bağ kurulur: biri kart çekince diğeri de o kadar çeker.
effect-linked-label = Birlikte çekme
effect-linked-hint = İki oyuncudan biri kart çekince diğeri de çeker

effect-extra_draws = { $lasts ->
    [use] { $who ->
        [everyone] İlk kart çeken { $amount } kart fazla çeker.
       *[other] { who-subject }, bir sonraki çekişinde { $amount } kart fazla çeker{ who-ending-front }.
    }
   *[other] { who-subject }, { how-long } her çekişinde { $amount } kart fazla çeker{ who-ending-front }.
}
effect-extra_draws-label = Fazladan kart
effect-extra_draws-hint = Kart çeken birkaç kart fazla çeker

effect-debt = { who-subject }, { $due ->
    [1] sıradaki
   *[other] bundan sonraki { $due }.
} { $who ->
    [me] hamlenin
   *[other] hamlesinin
} başında { $amount } kart çeker{ who-ending-front }.
effect-debt-label = Sonra çek
effect-debt-hint = Biri birkaç hamle sonra kart çeker

effect-written = { who-to } { how-long } geçerli bir kural gelir: { $text }. Çiğneyen, masa da onaylarsa { $forfeit } kart çeker.
effect-written-label = Kendi kuralın
effect-written-hint = "Konuşmak yasak" gibi. Çiğneyeni oyuncular şikâyet eder

## Branches

effect-if = { $test ->
   *[holds] { CAPITAL(who-any-genitive) } elinde { which-card } varsa
    [lacks] { CAPITAL(who-any-genitive) } elinde { which-card } yoksa
    [at_most] { CAPITAL(who-any-genitive) } elinde en çok { $size } kart varsa
    [at_least] { CAPITAL(who-any-genitive) } elinde en az { $size } kart varsa
    [players_at_most] Turda en çok { $size } oyuncu varsa
    [players_at_least] Turda en az { $size } oyuncu varsa
}:
effect-if-label = Eğer…
effect-if-hint = Koşul tutarsa bir şey, tutmazsa başka bir şey olur

effect-chance = { $ways ->
    [2] Yazı tura atılır.
   *[other] { $ways } dilimli bir çark çevrilir.
}
effect-chance-label = Yazı tura ya da çark
effect-chance-hint = Ne olacağına şans karar verir

effect-choice = { who-opening } şunlardan birini seçer{ who-ending-front }.
effect-choice-label = Seçim
effect-choice-hint = Ne olacağını bir oyuncu seçer

way-start = { $branch ->
    [if] { $way ->
        [1] { "" }
       *[other] Aksi halde:
    }
    [chance] { $ways ->
        [2] { $way ->
            [1] Yazı:
           *[other] Tura:
        }
       *[other] ({ $way })
    }
   *[choice] ({ $way })
}
way-empty = Bir şey olmaz.
branch-after = Sonra, her durumda:

## The answer to a draw card

effect-answer = Sana ceza kartı gelince de oynayabilirsin; o zaman başka etkisi olmaz, cezayı { $adds ->
    [0] { "" }
    [double] ikiye katlayıp{ " " }
   *[other] { $adds } kart artırıp{ " " }
}{ $does ->
   *[cancel] iptal eder
    [return] gönderene geri yollar
    [pass] sonraki oyuncuya devreder
    [send] seçtiğin bir oyuncuya yollar
}.
effect-answer-label = Ceza kartına karşılık
effect-answer-hint = +2 ya da +4 gelince de oynanabilir

## Small print

note-tie = Eşitlik varsa senden sonra ilk oynayan seçilir.
note-you-last = Ellere sırayla bakılır, seninkine en son.
note-one-player = İkisi aynı oyuncuysa o adım boşa gider.
note-first-receiver = Kartları alan seçiyorsa ve alanlar birden fazlaysa yalnızca ilki kart alır.
note-half = Yarısı aşağı yuvarlanır.
note-that-many = “Aynı sayıda”, oyuncunun kendi sayısıdır; o adıma katılmadıysa toplamdır.
note-last-card = Kimsenin son kartı gitmez.
