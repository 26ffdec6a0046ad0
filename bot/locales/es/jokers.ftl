### Los Jokers clásicos de la galería. Lo que hacen está en effects.ftl.

gallery-blank = Joker en blanco
gallery-swap = Cambiazo
gallery-rain = Aguacero
gallery-encore = Otra vez
gallery-fishing = De pesca
gallery-tax = Impuesto al líder
gallery-gift = Regalito
gallery-magpie = Urraca
gallery-sweep = Limpieza general
gallery-carousel = Carrusel
gallery-spy = Catalejo
gallery-shield = Caparazón
gallery-parrot = Loro
gallery-chairs = Sillas musicales
gallery-truce = Tregua
gallery-karaoke = Karaoke
gallery-karaoke-dare = Cantar un verso de una canción

gallery-unnamed = Joker nuevo
gallery-unwritten = (aún sin escribir)
