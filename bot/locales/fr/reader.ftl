known-as = Les autres te voient sous le nom { $name }.
dare-you = 🎭 Gage pour toi : { $dare } { dare-forfeit }
dare-you-and = 🎭 Gage pour toi, avec { $name } : { $dare } { dare-forfeit }
dare-forfeit = { $count ->
    [0] (sans amende)
   *[other] (ou { so-many-cards } à piocher)
}

## The Joker on top

top-joker = La carte dit : « { $text } »
top-joker-turned-up = Retournée à la donne, cette carte est un simple Joker.

## What happened

did-dealt-you = Tu as distribué et retourné { $card }.
did-played-you = Tu as joué { $card }.
did-played-naming-you = Tu as joué { $card } et annoncé { $colour }.
did-jumped_in-you = Tu as intercepté avec { $card }.
did-named-you = Tu as annoncé { $colour }.
did-drew-you = Tu { $count ->
    [0] n’as rien trouvé à piocher.
    [1] as pioché une carte.
   *[other] as pioché { $count } cartes.
}
did-took-you = Tu as pris { so-many-cards }.
did-will_skip-you = Tu passeras ton tour.
did-skipped-you = Tu as passé ton tour.
did-called-you = Tu as dit UNO !
did-caught-you = Tu as dit Contre-UNO à { $target }.
did-caught-at-you = { $name } t’a dit Contre-UNO.
did-bluff_found-you = Tu as contesté avec raison : { $target } avait la couleur { $colour }.
did-bluff_found-at-you = { $name } a contesté avec raison : tu avais la couleur { $colour }.
did-no_bluff-you = Tu as contesté à tort : { $target } n’avait pas la couleur { $colour }.
did-no_bluff-at-you = { $name } a contesté à tort : tu n’avais pas la couleur { $colour }.
did-shown-you = Tu as montré { $cards }.
did-left-you = Tu as quitté la table.
did-swapped-you = Tu as échangé ta main avec { $target }.
did-swapped-at-you = { $name } { $people ->
    [1] a échangé sa main
   *[other] ont échangé leur main
} avec toi.
did-discarded-you = Tu as défaussé { so-many-cards }.
did-gave-you = Tu as donné { so-many-cards } à { $target }.
did-gave-at-you = { $name } t’{ name-has } donné { so-many-cards }.
did-stole-you = Tu as pris { so-many-cards } à { $target }.
did-stole-at-you = { $name } t’{ name-has } pris { so-many-cards }.
did-peeked-you = { $target } t’a montré sa main.
did-peeked-at-you = { $name } { name-has } vu ta main.
did-banned-you = Tu ne pourras pas jouer { $banned } au prochain tour.
did-shielded-you = Tu as levé un bouclier.
did-shield_held-you = Un bouclier t’a évité de piocher.
did-copied-you = Tu as copié { $card }.
did-dare_done-you = Tu as réussi le gage.
did-dare_failed-you = Tu as raté le gage.
noted-joins_next-you = Tu entres en jeu à la prochaine manche.
noted-timed_out-you = Ton temps s’est écoulé.
noted-away-you = Tu n’es plus là : un ordi joue à ta place.
noted-back-you = Tu es de retour.
noted-hosts-you = Tu deviens l’hôte.
noted-kicked-you = On t’a fait quitter la table.
noted-resumed-you = Tu as repris la partie.

## Results

ended-won-you = 🏆 Tu gagnes la partie
ended-won-you-and = 🏆 Tu gagnes la partie avec { $name }
ended-forfeit-you = 🏆 Tu gagnes par forfait
ended-forfeit-you-and = 🏆 Tu gagnes par forfait avec { $name }
