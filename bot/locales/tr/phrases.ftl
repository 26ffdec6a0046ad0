### Parts of a Joker's sentences. The English file explains PHRASE, CAPITAL and the variables.

list-or = { $first } ya da { $last }

## Who. Apart from me, others and everyone, each ends in "oyuncu", so that a suffix can follow.

who-noun = { $who ->
    [me] sen
   *[next] sonraki oyuncu
    [previous] önceki oyuncu
    [chosen] seçtiğin bir oyuncu
    [others] diğer herkes
    [everyone] herkes
    [fewest] en az kartı olan diğer oyuncu
    [most] en çok kartı olan diğer oyuncu
    [random] rastgele başka bir oyuncu
    [same] { who-same }
    [leader] { who-you-too }puanda lider olan oyuncu
    [last] { who-you-too }puanda sonuncu olan oyuncu
    [holders] { who-you-too }elinde { who-holding } olan her oyuncu
    [lackers] { who-you-too }elinde { who-holding } olmayan her oyuncu
    [first_holder] elinde { who-holding } olan ilk oyuncu
    [first_lacker] elinde { who-holding } olmayan ilk oyuncu
}
who-same = { $same ->
   *[unknown] son etkilenen oyuncu
    [one] aynı oyuncu
    [several] bunlardan her bir oyuncu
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
who-subject = { CAPITAL(who-noun) }
# The subject with a comma, where a long one would run into what follows.
who-opening = { who-subject }{ $who ->
    [me] { "" }
    [everyone] { "" }
    [others] { "" }
    [next] { "" }
    [previous] { "" }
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
    [die] atılan zarın gösterdiği kadar
    [turned_card] desteden açılan ilk sayı kadar
   *[other] { $amount }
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
    [die] { how-many }{ picked-at-random } { which-card }
    [turned_card] { how-many }{ picked-at-random } { which-card }
    [smallest_hand] eli en küçük ele inene kadar{ picked-at-random } { which-card }
   *[other] { $picker ->
        [chance] rastgele{ " " }
       *[other] { "" }
    }{ $cards ->
        [any] { how-many } kart
       *[other] { $amount ->
            [one] 1 tane
            [other] { $amount } tane
           *[counted] { how-many }
        } { which-card }
    }
}

## Who picks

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
   *[other] { $lasts } hamle yapana kadar
}

## What depends on the effects before

effect-on-nobody = Öncesinde bir oyuncu olmadığı için “aynı oyuncu” adımı boşa gider.
note-none-moved = Henüz hiçbir kart yer değiştirmediği için “aynı sayıda” sıfır demektir.
note-refill = Eli boş kalan 1 kart çeker.
note-last-card-else = Yere bırakılanlar dışında kimsenin son kartı gitmez.
