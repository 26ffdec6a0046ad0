### What happened, in sentences.

## What happened

so-many-cards = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
did-dealt = { $name } a distribué et retourné { $card }.
did-dealt-you = Tu as distribué et retourné { $card }.
did-played = { $name } a joué { $card }.
did-played-you = Tu as joué { $card }.
did-played-naming = { $name } a joué { $card } et annoncé { $colour }.
did-played-naming-you = Tu as joué { $card } et annoncé { $colour }.
did-jumped_in = { $name } a intercepté avec { $card }.
did-jumped_in-you = Tu as intercepté avec { $card }.
did-named = { $name } a annoncé { $colour }.
did-named-you = Tu as annoncé { $colour }.
did-drew = { $name } { $count ->
    [0] n’{ name-has } rien trouvé à piocher.
    [1] { name-has } pioché une carte.
   *[other] { name-has } pioché { $count } cartes.
}
# The auxiliary after $name, which may be several names.
name-has = { $people ->
    [1] a
   *[other] ont
}
did-drew-you = Tu { $count ->
    [0] n’as rien trouvé à piocher.
    [1] as pioché une carte.
   *[other] as pioché { $count } cartes.
}
did-took = { $name } { name-has } pris { so-many-cards }.
did-took-you = Tu as pris { so-many-cards }.
did-took-you-and = { $everyone } avez pris { so-many-cards }.
did-took-skipped = { $name } a pris { so-many-cards } et passé son tour.
did-took-skipped-you = Tu as pris { so-many-cards } et passé ton tour.
did-will_skip = { $name } { $people ->
    [1] passera son tour.
   *[other] passeront leur tour.
}
did-will_skip-you = Tu passeras ton tour.
did-will_skip-you-and = { $everyone } passerez votre tour.
did-skipped = { $name } { $people ->
    [1] a passé son tour.
   *[other] ont passé leur tour.
}
did-skipped-you = Tu as passé ton tour.
did-skipped-you-and = { $everyone } avez passé votre tour.
did-reversed = Changement de sens.
did-called = { $name } { name-has } dit UNO !
did-called-you = Tu as dit UNO !
did-caught = { $name } a dit Contre-UNO à { $target }.
did-caught-you = Tu as dit Contre-UNO à { $target }.
did-caught-at-you = { $name } t’a dit Contre-UNO.
did-bluff_found = { $name } a vu juste : { $target } bluffait ({ $colour }).
did-bluff_found-you = Tu as vu juste : { $target } bluffait ({ $colour }).
did-bluff_found-at-you = { $name } a vu juste : tu bluffais ({ $colour }).
did-no_bluff = { $name } a contesté à tort : aucun { $colour } chez { $target }.
did-no_bluff-you = Tu as contesté à tort : aucun { $colour } chez { $target }.
did-no_bluff-at-you = { $name } a contesté à tort : aucun { $colour } chez toi.
did-shown = { $name } { name-has } montré { $cards }.
did-shown-you = Tu as montré { $cards }.
did-reshuffled = La défausse a été remélangée.
did-left = { $name } { name-has } quitté la table.
did-left-you = Tu as quitté la table.
did-swapped = { $name } { $people ->
    [1] a échangé sa main
   *[other] ont échangé leur main
} avec { $target }.
did-swapped-you = Tu as échangé ta main avec { $target }.
did-swapped-at-you = { $name } { $people ->
    [1] a échangé sa main
   *[other] ont échangé leur main
} avec toi.
did-passed_left = Les mains ont tourné à gauche.
did-passed_right = Les mains ont tourné à droite.
did-redealt = Mains mélangées et redistribuées.
did-discarded = { $name } { name-has } défaussé { so-many-cards }.
did-discarded-you = Tu as défaussé { so-many-cards }.
did-gave = { $name } { name-has } donné { so-many-cards } à { $target }.
did-gave-you = Tu as donné { so-many-cards } à { $target }.
did-gave-at-you = { $name } t’{ name-has } donné { so-many-cards }.
did-stole = { $name } { name-has } pris { so-many-cards } à { $target }.
did-stole-you = Tu as pris { so-many-cards } à { $target }.
did-stole-at-you = { $name } t’{ name-has } pris { so-many-cards }.
did-peeked = { $target } a montré sa main à { $name }.
did-peeked-you = { $target } t’a montré sa main.
did-peeked-at-you = { $name } { name-has } vu ta main.
did-banned = { $name } ne { $people ->
    [1] pourra
   *[other] pourront
} pas jouer { $banned } au prochain tour.
did-banned-you = Tu ne pourras pas jouer { $banned } au prochain tour.
did-banned_all = Pas { $banned } pendant un tour de table.
did-shielded = { $name } { name-has } levé un bouclier.
did-shielded-you = Tu as levé un bouclier.
did-shield_held = Un bouclier a protégé { $name }.
did-shield_held-you = Un bouclier t’a évité de piocher.
did-copied = { $name } a copié { $card }.
did-copied-you = Tu as copié { $card }.
did-reseated = Tout le monde a changé de place.
did-dare_done = { $name } { name-has } réussi le gage.
did-dare_done-you = Tu as réussi le gage.
did-dare_failed = { $name } { name-has } raté le gage.
did-dare_failed-you = Tu as raté le gage.
did-fizzled = Un effet est tombé à l’eau.
noted-joins_next = { $name } entre en jeu à la prochaine manche.
noted-joins_next-you = Tu entres en jeu à la prochaine manche.
noted-timed_out = Temps écoulé pour { $name }.
noted-timed_out-you = Temps écoulé pour toi.
noted-away = { $name } n’est plus là : un ordi joue à sa place.
noted-away-you = Tu n’es plus là : un ordi joue à ta place.
noted-back = { $name } est de retour.
noted-back-you = Tu es de retour.
noted-hosts = { $name } devient l’hôte.
noted-hosts-you = Tu deviens l’hôte.
noted-kicked = On a exclu { $name }.
noted-kicked-you = On t’a exclu de la table.
noted-resumed = { $name } a repris la partie.
noted-resumed-you = Tu as repris la partie.
noted-banned = On a banni { $name }.
noted-banned-you = On t’a banni.
did-went_out = { $name } { name-has } fini.
did-went_out-you = Tu as fini.
did-passed_on = { $name } a refilé +{ $count } à { $target }.
did-passed_on-you = Tu as refilé +{ $count } à { $target }.
did-passed_on-at-you = { $name } t’a refilé +{ $count }.
did-drew_face_up = { $name } { $count ->
    [0] n’{ name-has } rien trouvé à piocher.
   *[other] { name-has } pioché { so-many-cards } face visible : { $cards }.
}
did-drew_face_up-you = Tu { $count ->
    [0] n’as rien trouvé à piocher.
   *[other] as pioché { so-many-cards } face visible : { $cards }.
}
did-knocked_out = { $name } { $people ->
    [1] a atteint { $count } cartes et sort
   *[other] ont atteint { $count } cartes et sortent
} de la manche.
did-knocked_out-you = Tu as atteint { $count } cartes et tu sors de la manche.
did-out_of_time = Le temps de la manche est écoulé, et { $name } { name-has } le moins de points en main.
did-out_of_time-you = Le temps de la manche est écoulé, et tu as le moins de points en main.
did-out_of_moves = La manche a trop duré, et { $name } { name-has } le moins de points en main.
did-out_of_moves-you = La manche a trop duré, et tu as le moins de points en main.
