## The hand

hand-totals = Puanlar: { $totals }
bluff-warning = ⚠️ **Bu bir blöf:** elinde { $colour } kart var. İtiraz edilirse kartları sen çekersin.

## More

label-more = Diğer
label-page-rules = Kurallar
label-page-cards = Kartlar
label-page-moves = Hamleler
label-page-scores = Puanlar
label-page-settings = Ayarlar
label-more-leave = Bu maçtan ayrıl
label-more-stay = Kal
more-moves-title = Son hamlenden bu yana
more-no-moves = Henüz gösterilecek hamle yok.
more-as-of = Bu sayfa { $when } hazırlandı.
more-ask-leave =
    ### Bu maçtan ayrılıyor musun?
    { $place } · { $progress } · { $names }
    Kartlarını bırakırsın ve kalanların altında sıralanırsın. Yeterli oyuncu kalmazsa maç biter.
