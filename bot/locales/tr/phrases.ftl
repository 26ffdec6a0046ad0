### Parts of a Joker's sentences. The English file explains PHRASE, CAPITAL and the variables.

list-or = { $first } ya da { $last }

## Who. Apart from me, others and everyone, each ends in "oyuncu", so that a suffix can follow.

who-noun = { $who ->
    [me] sen
   *[next] sonraki oyuncu
    [previous] önceki oyuncu
    [after_you] senden sonraki oyuncu
    [before_you] senden önceki oyuncu
    [chosen] seçtiğin bir oyuncu
    [others] diğer herkes
    [everyone] herkes
    [fewest] en az kartı olan diğer oyuncu
    [most] en çok kartı olan diğer oyuncu
    [random] rastgele başka bir oyuncu
    [same] { who-same }
    [leader] { who-even-you }puanda lider olan oyuncu
    [last] { who-even-you }puanda sonuncu olan oyuncu
    [holders] { who-you-too }elinde { who-holding } olan her oyuncu
    [lackers] { who-you-too }elinde { who-holding } olmayan her oyuncu
    [smallest] { who-you-too }en küçük ele sahip her oyuncu
    [largest] { who-you-too }en büyük ele sahip her oyuncu
    [first_holder] elinde { who-holding } olan ilk oyuncu
    [first_lacker] elinde { who-holding } olmayan ilk oyuncu
}
who-same = { $same ->
   *[unknown] son etkilenen oyuncu
    [one] aynı oyuncu
    [several] söz konusu her oyuncu
    [tested] eline bakılan her oyuncu
    [receiver] o kartları alacak olan oyuncu
    [giver] o kartları verecek olan oyuncu
    [first] ilk anılan oyuncu
}
who-holding = { PHRASE("which-card", cards: "holding") }
who-you-too = { $with_you ->
    [yes] { "" }
   *[no] sen dahil,{ " " }
}
# Not a bare "sen dahil," which would say that it falls on you as well as on that one player.
who-even-you = { $with_you ->
    [yes] { "" }
   *[no] sen dahil herkes arasında{ " " }
}
who-subject = { CAPITAL(who-noun) }
# The subject with a comma, where a long one would run into what follows.
who-opening = { who-subject }{ $who ->
    [me] { "" }
    [everyone] { "" }
    [others] { "" }
    [next] { "" }
    [previous] { "" }
    [after_you] { "" }
    [before_you] { "" }
    [chosen] { "" }
    [fewest] { "" }
    [most] { "" }
   *[other] ,
}
who-each = { $who ->
    [others] diğer her oyuncu
   *[other] { who-noun }
}
who-second = { $alike ->
    [yes] { $who ->
        [chosen] seçtiğin başka bir oyuncu
        [random] rastgele ikinci bir oyuncu
       *[other] { who-each }
    }
   *[no] { who-each }
}
who-to = { $who ->
    [me] Sana
    [everyone] Herkese
   *[other] { CAPITAL(who-each) }ya
}
who-dative = { $who ->
    [me] sana
    [everyone] herkese
   *[other] { who-second }ya
}
who-ablative = { $who ->
    [me] senden
    [everyone] herkesten
   *[other] { who-second }dan
}
who-with = { $who ->
    [me] seninle
    [others] sırayla diğer herkesle
    [everyone] sırayla herkesle
    [holders] sırayla, { who-noun }yla
    [lackers] sırayla, { who-noun }yla
    [smallest] sırayla, { who-noun }yla
    [largest] sırayla, { who-noun }yla
    [random] { who-second }yla
   *[other] { who-noun }yla
}
who-any-genitive = { $who ->
    [me] senin
    [others] diğerlerinden birinin
    [everyone] sen dahil herhangi birinin
    [same] { $same ->
        [several] bu oyunculardan birinin
       *[other] { who-same }nun
    }
   *[other] { who-noun }nun
}
# A verb's personal ending, after a front vowel ("çekersin") or a back one ("atarsın").
who-ending-front = { $who ->
    [me] sin
   *[other] { "" }
}
who-ending-back = { $who ->
    [me] sın
   *[other] { "" }
}

## Which cards

which-before = { $cards ->
    [any] { "" }
    [red] kırmızı{ " " }
    [yellow] sarı{ " " }
    [green] yeşil{ " " }
    [blue] mavi{ " " }
    [numbers] sayı{ " " }
    [actions] aksiyon{ " " }
    [draws] ceza{ " " }
    [wilds] Joker{ " " }
    [named_colour] seçtiğin renkteki{ " " }
    [named_number] seçtiğin sayıyı taşıyan{ " " }
   *[other] { $cards } numaralı{ " " }
}
which-card = { $cards ->
    [numbers] sayı kartı
    [actions] aksiyon kartı
    [draws] ceza kartı
    [wilds] Joker
    [named_colour] seçtiğin renkte kart
   *[other] { which-before }kart
}
which-one = { $cards ->
    [numbers] bir { which-card }
    [actions] bir { which-card }
    [draws] bir { which-card }
    [wilds] bir { which-card }
    [named_colour] seçtiğin renkte bir kart
   *[other] { which-before }bir kart
}
which-colour = { PHRASE("which-card", cards: "colour") }
effect-banned = { $what ->
   *[red] kırmızı kart
    [yellow] sarı kart
    [green] yeşil kart
    [blue] mavi kart
    [actions] aksiyon kartı
    [wilds] Joker
    [jokers] Özel Joker
    [named_colour] seçtiğin renkte kart
}

## How many

how-many = { $amount ->
    [same] aynı sayıda
    [die] zarda gelen sayı kadar
    [turned_card] desteden açılan ilk sayı kadar
   *[other] { $amount }
}
# "rastgele" never stands just before "seçtiğin", where it would say that you choose at random.
cards-picked = { $cards ->
    [named_colour] seçtiğin renkte { random-first }kart
    [named_number] { which-before }{ random-first }kart
   *[other] { random-first }{ which-card }
}
cards-lost = { $amount ->
    [half] { $cards ->
        [any] elinin
       *[other] { which-before }kartlarının
    } yarısını{ picked-at-random }
    [all] { $cards ->
        [any] bir kart dışında bütün elini{ picked-at-random }
       *[other] { which-before }kartlarının hepsini
    }
    [all_but_one] { which-before }kartlarının biri dışında hepsini{ picked-at-random }
    [die] { how-many } { cards-picked }
    [turned_card] { how-many } { cards-picked }
    [smallest_hand] { $who ->
        [me] elin
       *[other] eli
    } en küçük ele inene kadar { cards-picked }
   *[other] { $cards ->
        [any] { random-first }{ how-many } kart
        [named_colour] seçtiğin renkte { random-first }{ how-many } kart
        [named_number] { which-before }{ random-first }{ how-many } kart
       *[other] { random-first }{ $amount ->
            [one] 1 tane
            [other] { $amount } tane
           *[counted] { how-many }
        } { which-card }
    }
}

## Who picks

random-first = { $picker ->
    [chance] rastgele{ " " }
   *[other] { "" }
}
picked-at-random = { $picker ->
    [chance] { " " }rastgele
   *[other] { "" }
}
picked-by = { $amount ->
    [all] { $cards ->
        [any] { picker-sentence }
       *[other] { "" }
    }
   *[other] { picker-sentence }
}
picker-sentence = { $picker ->
    [me] { " " }Ele bakıp sen seçersin.
    [receiver] { $who ->
        [me] { " " }Ele bakıp sen seçersin.
       *[other] { " " }Alan oyuncu ele bakıp seçer.
    }
   *[other] { "" }
}

## How long

how-long = { $lasts ->
    [lap] sıra masayı bir kez dolaşana kadar
    [my_turn] sıra yine sana gelene kadar
    [wild] bir sonraki Joker oynanana kadar
    [colour] renk değişene kadar
    [round] tur bitene kadar
    [use] bir çekişlik
    [one] sıradaki { $who ->
        [me] hamlenin
       *[other] hamlesinin
    } sonuna kadar
   *[other] { $lasts } hamle yapana kadar
}

## What depends on the effects before

effect-on-nobody = Öncesinde bir oyuncu olmadığı için “aynı oyuncu” adımı boşa gider.
note-none-moved = “Aynı sayıda” hemen önceki adımdan gelir; o adım bir şey taşımıyor ya da saymıyorsa sıfırdır.
note-refill = Eli boş kalan 1 kart çeker.
note-last-card-else = Yere bırakılanlar dışında kimsenin son kartı gitmez.
