### The gallery's classic Jokers.

gallery-blank = Blanko-Joker
gallery-swap = Tauschrausch
gallery-rain = Wolkenbruch
gallery-encore = Zugabe
gallery-fishing = Petri Heil
gallery-tax = Spitzensteuer
gallery-gift = Kleines Präsent
gallery-magpie = Diebische Elster
gallery-sweep = Kehraus
gallery-carousel = Karussell
gallery-spy = Fernrohr
gallery-shield = Dickes Fell
gallery-parrot = Papagei
gallery-chairs = Stuhltanz
gallery-truce = Waffenruhe
gallery-karaoke = Karaoke
gallery-karaoke-dare = Sing eine Zeile aus einem Lied

gallery-unnamed = Neuer Joker
gallery-unwritten = (noch ohne Text)
