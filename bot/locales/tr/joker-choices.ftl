### The Joker editor's menus. `choice-<field>` words each value of that field, in any effect, unless there is a
### `choice-<effect>-<field>`. An option has room for 100 characters, and about 26 fit a phone.

choice-players = { $value ->
    [me] sen
   *[next] sonraki oyuncu
    [previous] önceki oyuncu
    [chosen] seçtiğin bir oyuncu
    [others] diğer herkes
    [everyone] herkes
    [fewest] en az kartı olan diğer oyuncu
    [most] en çok kartı olan diğer oyuncu
    [random] rastgele başka bir oyuncu
    [same] az öncekiyle aynı
    [leader] puanda önde olan
    [last] puanda sonuncu olan
    [holders] şu kartı olan herkes…
    [lackers] şu kartı olmayan herkes…
    [smallest] en küçük el (sen ve eşitler dahil)
    [largest] en büyük el (sen ve eşitler dahil)
    [first_holder] şu kartı olan ilk oyuncu…
    [first_lacker] şu kartı olmayan ilk oyuncu…
}
choice-who = Kim: { choice-players }
choice-if-who = Kime bakılır: { choice-players }
choice-choice-who = Seçen: { choice-players }
choice-other = Kiminle: { choice-players }
choice-giver = Veren: { choice-players }
choice-receiver = Alan: { choice-players }
choice-kinds = { $value ->
   *[any] herhangi bir kart
    [red] kırmızı kartlar
    [yellow] sarı kartlar
    [green] yeşil kartlar
    [blue] mavi kartlar
    [named_colour] seçtiğin renk
    [named_number] seçtiğin sayı
    [numbers] sayı kartları
    [actions] aksiyon kartları
    [draws] ceza kartları
    [wilds] Jokerler
    [some_numbers] şu sayılar…
}
choice-cards = Hangileri: { choice-kinds }
choice-draw-cards = Beklenen: { choice-kinds }
choice-holding = Aranan: { choice-kinds }
choice-amount = { $value ->
    [named_colour] Seçtiğin renk
    [largest_hand] En kalabalık ele yetişene kadar
    [smallest_hand] En küçük ele inene kadar
    [half] Elin yarısı
    [wilds] Tüm Jokerler
    [all] Hepsi
    [all_but_one] Biri hariç hepsi
    [same] Önceki etkideki kadar
    [die] Zarda gelen sayı kadar
    [turned_card] Desteden açılan kartın sayısı kadar
    [until] Belli bir kart gelene kadar…
   *[other] { $value } kart
}
choice-draw-amount = { $value ->
    [named_colour] Seçtiğin renk gelene kadar
    [all] Elindeki kart sayısı kadar
   *[other] { choice-amount }
}
choice-extra_draws-amount = { $value ->
   *[other] { $value } kart fazla
}
choice-picker = Kartları seçen: { $value ->
   *[owner] sahibi
    [receiver] alan oyuncu (eli görür)
    [me] sen (eli görürsün)
    [chance] şans
}
choice-turns = { $value ->
   *[other] { $value } kez atlanır
}
choice-direction = { $value ->
   *[left] Sola
    [right] Sağa
}
choice-part = { $value ->
    [whole] Elin tamamı
    [half] Elin yarısı
   *[other] { $value } kart
}
choice-sizes = { $value ->
   *[even] Eşit dağıtılır
    [same] Herkese eskisi kadar dağıtılır
}
choice-to = { $value ->
   *[me] Sana gösterilir
    [table] Masaya gösterilir
}
choice-what = { $value ->
   *[red] Kırmızı kartlar
    [yellow] Sarı kartlar
    [green] Yeşil kartlar
    [blue] Mavi kartlar
    [actions] Aksiyon kartları
    [wilds] Tüm Jokerler
    [jokers] Özel Jokerler
    [named_colour] Seçtiğin renkteki kartlar
} yasak
choice-forfeit = { $value ->
    [0] Ceza yok
   *[other] Ceza: { $value } kart
}
choice-depth = { $value ->
    [1] Son oynanan kart
   *[other] Son oynanan { $value } karttan biri
}
choice-factor = Puanlar × { $value }
choice-colour = Renk: { $value ->
   *[named_colour] seçtiğin renk
    [red] kırmızı
    [yellow] sarı
    [green] yeşil
    [blue] mavi
}
choice-lasts = { $value ->
    [usual] Bir hamle; herkes içinse sıra dolaşana kadar
    [lap] Sıra masayı bir kez dolaşana kadar
    [my_turn] Sıra yine sana gelene kadar
    [wild] Bir Joker oynanana kadar
    [colour] Renk değişene kadar
    [round] Tur bitene kadar
    [use] Bir kez
   *[other] Kendi { $value } hamlesi boyunca
}
choice-due = { $value ->
    [1] Sıradaki hamlesinde çeker
   *[other] { $value } hamle sonra çeker
}
choice-test = { $value ->
   *[holds] Elinde şu varsa…
    [lacks] Elinde şu yoksa…
    [at_most] Kart sayısı en çok…
    [at_least] Kart sayısı en az…
    [players_at_most] Oyuncu sayısı en çok…
    [players_at_least] Oyuncu sayısı en az…
}
choice-size = Kaç: { $value }
choice-does = { $value ->
   *[cancel] Cezayı iptal et
    [return] Cezayı geri gönder
    [pass] Cezayı sonrakine aktar
    [send] Cezayı seçtiğin oyuncuya gönder
}
choice-adds = { $value ->
    [0] Hiç kart eklenmesin
    [double] İkiye katla
   *[other] { $value } kart ekle
}
