label-write-joker = Escrever um Joker
label-take-out-joker = Tirar um Joker
writing-form-rule = A regra, com suas palavras
writing-form-rule-hint = Os outros compram 2 (ou vazio, para os menus)
writing-form-name = Um nome e um emoji, se quiser
writing-form-name-hint = ⚡ Tempestade
joker-named-by-effect = Joker { $effect }
writing-readings = Você quis dizer isto?
writing-no-reading = O bot não consegue aplicar isso
writing-typed = Você escreveu: “{ $rule }”
writing-unknown = Palavras que não entendi: { $words }
writing-own-words = Usar meu texto, e a mesa julga
writing-alike = Jokers prontos parecidos…
label-use-reading = Usar este
label-adjust = Ajustar
label-keep-as-written = Como regra
label-keep-as-dare = Como prenda
label-reword = Reescrever
label-own-words = Usar meu texto
label-use-menus = Usar menus
label-move-in = Mover efeitos para “{ $way }”
writing-in-deck = { $others ->
    [0] Salvo e no baralho.
   *[other] Salvo e no baralho, para os outros aprovarem.
}
writing-replaced = Cada jogador põe um, então ele substitui **{ $joker }**.
writing-not-in-deck = Salvo, mas não está no baralho.
writing-instead = Colocar no lugar de…
label-into-deck = Pôr no baralho
writing-who-takes-out = Um Joker escrito para esta mesa pode ser tirado pelo autor ou pelo anfitrião.
refused-join-to-write = Toque em **{ label-join }** primeiro e depois escreva um Joker para esta mesa.
try-verdict = { $wins ->
    [more] Uma carta forte
    [less] Uma carta que sai pela culatra
   *[unclear] Mais ou menos como um coringa comum
}{ $turns ->
    [more] , e as rodadas duram mais.
    [less] , e as rodadas acabam antes.
   *[unclear] .
}
