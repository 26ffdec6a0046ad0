label-surprise = Surprends-moi
label-surprise-ten = Dix Atouts surprise
label-deck-more = Tous les Atouts
label-deck-read = Lire les Atouts
label-deck-done = Terminé
label-deck-bring = { $on ->
   *[0] Chacun son Atout : non
    [1] Chacun son Atout : oui
}
deck-title = Atouts dans le paquet ({ $count }/{ $most })
deck-hint = Le paquet officiel en a trois. Au-delà, c’est une règle maison.
deck-bring-on = Chaque joueur peut en ajouter un dans le lobby, tant qu’il reste de la place.
deck-own = { $page ->
    [1] Les Atouts du serveur
   *[other] Les Atouts du serveur ({ $page })
}
deck-remove = Retirer un Atout…
deck-too-long = Ils sont trop longs à décrire ici. Appuie sur **Lire les Atouts**.
deck-joker-blanked = Il est neutralisé tant que les gages sont désactivés sur ce serveur. Il reviendra avec eux.
deck-joker-brought = { $joker } (apporté par { $by })

rule-many-jokers-label = { $value } Atouts
rule-many-jokers-hint = Le paquet officiel en a trois.
rule-bring-one-label = Chacun son Atout
rule-bring-one-hint = Chaque joueur peut ajouter un Atout dans le lobby, que les autres doivent accepter.

label-bring = Apporter un Atout
label-bring-back = Reprendre le mien
bring-how = Ajoute un Atout au paquet de cette table. Les autres devront ensuite l’accepter.
bring-yours = Tu as apporté **{ $joker }**. En choisir un autre le remplace.
bring-copy = La table garde une copie. Si tu modifies ton Atout, choisis-le de nouveau.
bring-write = `/uno atout créer` te permet d’inventer le tien.
bring-own = Choisir un des tiens…
bring-veto = Retirer celui d’un autre joueur…
refused-bringing-off = On n’apporte pas d’Atout à cette table. L’hôte peut l’autoriser sous Règles.
refused-deck-full = Le paquet est plein : il accepte { $most } Atouts. L’hôte peut en retirer un pour faire de la place.
refused-deck-overfull = Avec ceux que les joueurs ont apportés, cela fait { $count } Atouts. Un paquet en accepte { $most } : retires-en.
refused-approve-first = Quelqu’un a apporté un Atout que tu n’as pas accepté. Lis-le, puis appuie sur Accepter.
