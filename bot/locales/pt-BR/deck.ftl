label-surprise = Sortear
label-surprise-ten = Sortear dez
label-deck-more = Todos os Jokers
label-deck-read = Ler os Jokers
label-deck-done = Pronto
label-deck-bring = { $on ->
   *[0] Cada um traz o seu: não
    [1] Cada um traz o seu: sim
}
deck-title = Jokers no baralho ({ $count }/{ $most })
deck-hint = O baralho oficial tem três. Mais que isso é regra da casa.
deck-bring-on = Cada jogador pode trazer um na sala, enquanto couber no baralho.
deck-own = { $page ->
    [1] Jokers deste servidor
   *[other] Jokers deste servidor ({ $page })
}
deck-remove = Tirar um Joker…
deck-too-long = As descrições não cabem aqui. Toque em **Ler os Jokers**.
deck-joker-blanked = Fica em branco enquanto as prendas estiverem desativadas neste servidor. Volta junto com elas.
deck-joker-brought = { $joker } (de { $by })

rule-many-jokers-label = { $value } Jokers Especiais
rule-many-jokers-hint = O baralho oficial tem três.
rule-bring-one-label = Cada um traz o seu
rule-bring-one-hint = Cada jogador pode trazer um Joker na sala, para os outros aprovarem.

label-bring = Trazer um Joker
label-bring-back = Retirar o meu
bring-how = Ponha um Joker no baralho desta mesa. Depois, os outros precisam aprovar.
bring-yours = Você trouxe **{ $joker }**. Se escolher outro, ele entra no lugar.
bring-copy = A mesa fica com uma cópia. Se editar seu Joker, escolha-o de novo.
bring-write = Crie o seu com `/uno joker criar`.
bring-own = Escolha um dos seus…
bring-veto = Tirar o de outra pessoa…
refused-bringing-off = Nesta mesa os jogadores não trazem Jokers. O anfitrião pode liberar em Regras.
refused-deck-full = O baralho está cheio: cabem { $most } Jokers. O anfitrião pode tirar um para abrir espaço.
refused-deck-overfull = Com os que os jogadores trouxeram, são { $count } Jokers. No baralho cabem { $most }, então tire alguns.
refused-approve-first = Alguém trouxe um Joker que você não aprovou. Leia e toque em Aprovar primeiro.
