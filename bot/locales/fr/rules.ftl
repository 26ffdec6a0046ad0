### /uno rules: choosing house rules, a deck of Jokers and presets.

## Commands

command-rules = Voir ou modifier les règles maison et les Atouts du paquet
command-rules-name = règles

## Any editor

label-save = Enregistrer
label-delete = Supprimer
label-page-back = Retour
label-page-on = Suite ({ $page }/{ $pages })
editor-cancelled = Rien n’a été modifié.
refused-editor-closed = Cet éditeur est fermé. Rouvre-le pour continuer.
refused-dares-off = Les gages sont désactivés sur ce serveur. Retire tout gage ou règle écrite, puis enregistre.
refused-changed-meanwhile = Cela vient de changer, donc ton choix n’a pas été enregistré. Regarde, puis choisis à nouveau.
changed-meanwhile-question = Cela a changé pendant tes modifications, et enregistrer annulerait ce changement. Voici la version actuelle.
label-save-mine = Enregistrer la mienne
label-keep-theirs = Garder ce changement
label-replace = Remplacer
label-keep = Garder
editor-gone = Cet éditeur est fermé.
editor-cancelled-after = Fermé sans enregistrer. Ce que tu as fait dans l’onglet Préréglages reste valable :

## The rules editor

setup-title-table = Les règles de cette table
setup-title-default = Les règles par défaut
setup-official = Les règles officielles, sans règle maison.
setup-jokers = Atouts dans le paquet
setup-no-jokers = Aucun.
setup-read-only-table = L’hôte peut les modifier jusqu’au début de la partie.
setup-read-only-default = Les nouvelles tables partent de ces règles. L’hôte peut les modifier dans le lobby.
setup-footer-table = Rien ne change tant que tu n’enregistres pas. Tous les joueurs devront ensuite accepter.
setup-footer-default = Rien ne change tant que tu n’enregistres pas. Les nouvelles tables partiront ensuite de ces règles.
setup-switches = Activer des règles maison…
setup-joker-add = Ajouter un Atout au paquet…
setup-joker-out = Retirer cet Atout
setup-saved-table = { $waiting ->
    [0] Enregistré.
    [1] Enregistré. 1 joueur doit encore accepter.
   *[other] Enregistré. { $waiting } joueurs doivent encore accepter.
}
setup-saved-default = Règles par défaut enregistrées. Les nouvelles tables les utiliseront.
label-tab-rules = Règles maison
label-tab-jokers = Atouts
label-tab-presets = Préréglages
label-setup-reset = Règles officielles
label-setup-default = Définir par défaut
label-setup-server = Modifier les règles par défaut
label-section-playing = Jeu
label-section-answering = Pénalités
label-section-drawing = Pioche
label-section-ending = Fin
label-section-match = Paquet et temps
setup-joker-blanked = L’Atout **{ $name }** est neutralisé tant que les gages sont désactivés sur ce serveur. Il reviendra avec eux.

## Presets

preset-menu = Charger un préréglage…
preset-none = Il n’y a pas encore de préréglage ici. Tu peux enregistrer ces règles et ces Atouts pour en créer un.
preset-form-title = Enregistrer un préréglage
preset-form-name = Nom
preset-loaded = Préréglage **{ $name }** chargé.
preset-saved = Préréglage **{ $name }** enregistré. `/uno jouer` le propose désormais.
preset-replaced = Le préréglage **{ $name }** contient maintenant ces règles.
preset-deleted = Préréglage supprimé. Ses règles restent affichées ici, si tu veux le réenregistrer.
label-preset-save = Créer un préréglage
label-preset-delete = Supprimer { $name }
refused-preset-name = Un nom doit compter de 1 à 32 caractères visibles.
refused-presets-full = On peut garder ici { $most } préréglages. Supprimes-en pour faire de la place.
preset-delete-question = Supprimer le préréglage **{ $name }** pour de bon ?
preset-replace-question = Il existe déjà un préréglage **{ $name }**. Remplacer ses règles et ses Atouts par ceux-ci ?
default-replace-question = Remplacer **les règles et les Atouts par défaut** par ceux-ci ? Actuellement : { $gist }
refused-preset-gone = Ce préréglage a été supprimé.
setup-footer-presets = Ce que tu as fait dans l’onglet Préréglages est déjà enregistré. Rien d’autre ne change tant que tu n’enregistres pas.
editor-did-preset-saved = Tu as enregistré le préréglage **{ $name }**.
editor-did-preset-deleted = Tu as supprimé le préréglage **{ $name }**.
editor-did-default = Tu as remplacé les règles par défaut.

## Filling a deck with Jokers, reading them, and "everyone brings one"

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
    [1] Les Atouts d’ici
   *[other] Les Atouts d’ici ({ $page })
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

## A member's own presets

label-own-preset-save = Enregistrer pour moi
own-preset-menu = Charger un de tes préréglages…
own-preset-delete-menu = Supprimer un de tes préréglages…
own-preset-form-title = Un préréglage à toi ({ $most } au plus)
own-preset-saved = Préréglage **{ $name }** enregistré pour toi. Ici, `/uno jouer` le propose sous `préréglage`.
own-preset-replace-question = Tu as déjà un préréglage **{ $name }**. Remplacer ses règles et ses Atouts par ceux-ci ?
refused-own-presets-full = Tu peux garder { $most } préréglages à toi ici. Supprimes-en un, ou réutilise un de leurs noms.
