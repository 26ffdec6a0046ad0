## Headlines of big moments

moment-big_draw = { $variant ->
   *[a] +{ $count }! { $name } kartlara gömüldü
    [b] +{ $count }! { $name } çığ altında!
    [c] +{ $count }! { $name } desteyi eve götürüyor
}
moment-caught = { $variant ->
   *[a] Enselendin { $target }! { $name } yakaladı
    [b] UNO nerede { $target }? { $name } affetmedi!
    [c] { $target } UNO’yu unuttu, { $name } unutmadı
}
moment-bluff = { $variant ->
   *[a] Yemezler { $target }! Blöf patladı
    [b] { $name } blöfü yutmadı, { $target }!
    [c] Burnun uzadı { $target }!
}
moment-honest = { $variant ->
   *[a] Blöf değilmiş! Geçmiş olsun { $name }
    [b] { $target } dürüst çıktı. Yandın { $name }!
    [c] { $name } şüphelendi, { $target } temiz çıktı
}
moment-uno = { $variant ->
   *[a] UNO! { $name } bitiyor, durdurun!
    [b] { $name } UNO dedi! Panik!
    [c] UNO! Gözler sende { $name }
}
moment-jump_in = { $variant ->
   *[a] Pardon! { $name } araya girdi
    [b] { $name } kaynak yaptı!
    [c] Şak! { $name } sıra beklemedi
}
moment-swap = { $variant ->
   *[a] { $name } ile { $target } takasta. İade yok!
    [b] Güzel elmiş { $target }. Sevgiler, { $name }
    [c] Hokus pokus! { $name } ile { $target } değişti
}
moment-pass = { $variant ->
   *[a] Elden ele! Kartlar taşınıyor
    [b] Eller döndü, başlar da!
    [c] Eline veda et!
}
moment-redeal = { $variant ->
   *[a] Eller karıştı, planlar yattı!
    [b] Eller çorba oldu!
    [c] Herkese yeni el!
}
moment-flip = { $variant ->
   *[a] Hop! Dünya tersine döndü
    [b] Ters köşe! Her şey döndü
    [c] Kartlar döndü, planlar yattı!
}
moment-joker = { $variant ->
   *[a] { $name } kozunu oynadı: { $card }!
    [b] Eyvah! { $name } oynadı: { $card }
    [c] { $name } sürpriz yaptı: { $card }!
}
moment-knockout = { $variant ->
   *[a] Nakavt! { $name }, { $count } kartla devrildi
    [b] { $name } havlu attı. Nakavt!
    [c] Acımak yok! { $name } elendi
}
moment-out = { $variant ->
   *[a] { $name } noktayı koydu!
    [b] Kart kalmadı! { $name } bitirdi
    [c] { $name } sildi süpürdü!
}

## The same moments, on the hand of someone in them

moment-big_draw-you = +{ $count }! Kartlara gömüldün
moment-caught-you = { $target } unuttu, sen yakaladın!
moment-caught-at-you = Enselendin! { $name } yakaladı
moment-bluff-you = { $target } blöf yaptı, yutmadın!
moment-bluff-at-you = Burnun uzadı!
moment-honest-you = Eyvah. { $target } dürüstmüş.
moment-honest-at-you = { $name } şüphelendi, temiz çıktın
moment-uno-you = UNO! Gözler sende
moment-jump_in-you = Şak! Araya girdin
moment-swap-you = Hop! { $target } ile elleri değiştin
moment-swap-at-you = { $name } kartlarına kondu. İade yok!
moment-joker-you = Kozunu oynadın: { $card }!
moment-knockout-you = Nakavt! { $count } kartla devrildin
moment-out-you = Noktayı koydun!

## Reactions

refused-reacting-too-often = Biraz soluklan. Birkaç saniye sonra yine tepki verebilirsin.
refused-reactions-off = Tepkiler kapalı.
setting-reactions = **Tepkiler**
setting-reactions-on = Göster, düğmeleri kartlarımın altına koy
setting-reactions-off = Gizle
server-reactions = { $reactions ->
   *[on] **Tepkiler** açık.
    [off] **Tepkiler** kapalı.
}
label-server-reactions = { $reactions ->
   *[on] Tepkileri kapat
    [off] Tepkileri aç
}
