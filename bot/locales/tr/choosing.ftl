### Choosing a deck and rules, and reading them during play.

command-start-deck = Hangi kartlarla oynansın
command-start-deck-name = deste
label-deck-classic = Klasik
label-deck-no_mercy = Acımasız

label-section-playing = Oynama
label-section-answering = Cezalar
label-section-drawing = Çekme
label-section-ending = Bitiş
label-section-match = Deste ve süre

table-rules-title = Bu masanın kuralları
table-rules-deck = Destenin kendi kuralları
table-rules-come-first = Bu masanın kuralları farklıysa onlar geçerlidir.
label-close = Kapat

label-help-no_mercy = Acımasız
help-no_mercy =
    ## Acımasız destenin kartları
    Sayılar, **Atla**, **Yön Değiştir** ve **+2** klasik destedeki gibidir; ancak **7** oynayan elini istediği kişiyle takas eder, **0** oynanınca herkes elini yanındakine verir.
    - **+4** (20): renkli bir karttır. Sonraki oyuncu 4 kart çeker ve sırası atlanır.
    - **Hepsini At** (20): elindeki aynı renkten diğer kartlar da onunla gider.
    - **Herkesi Atla** (20): yeniden sen oynarsın.
    - **Joker Yön Değiştir +4** (50): yön değişir, sonraki oyuncuya 4 kart ceza gelir. İki kişiyken ceza sana döner.
    - **Joker +6** ve **Joker +10** (50): sonraki oyuncu o kadar kart çeker ve sırası atlanır.
    - **Renk Ruleti** (50): sonraki oyuncu bir renk seçer, o renk gelene kadar açık kart çeker ve sırası atlanır.

    Ceza kartına en az onun kadar çektiren bir kartla karşılık verebilirsin. İtiraz yoktur. Uyan kartın varsa oynamak zorundasın, yoksa bulana kadar çekersin. Masa başka bir sınır seçmediyse 25 karta ulaşan turdan elenir.
