### /uno joker: writing, trying, listing and deleting Jokers.

## Commands

command-joker = Les Atouts d’ici : des Jokers à effets
command-joker-name = atout
command-joker-create = Créer un Atout, un Joker dont le bot applique les effets
command-joker-create-name = créer
command-joker-edit = Modifier un Atout
command-joker-edit-name = modifier
command-joker-edit-joker = Quel Atout
command-joker-edit-joker-name = atout
command-joker-delete = Supprimer un Atout
command-joker-delete-name = supprimer
command-joker-delete-joker = Quel Atout
command-joker-delete-joker-name = atout
command-joker-list = Voir les Atouts d’ici
command-joker-list-name = liste
command-joker-export = Télécharger les Atouts et préréglages
command-joker-export-name = exporter
command-admin-import = Ajouter les Atouts et préréglages d’un fichier
command-admin-import-name = importer
command-admin-import-file = Un fichier issu de /uno atout exporter
command-admin-import-file-name = fichier
command-joker-export-joker = Seulement cet Atout
command-joker-export-joker-name = atout

## The Joker editor

joker-editor-empty = Un Atout est un Joker dont tu choisis les effets. Ils s’appliquent dans l’ordre, et « tu » désigne qui le joue.
joker-editor-kinds = Choisis un effet…
joker-editor-gallery = Ou prends un Atout tout fait…
label-effect-add = Ajouter un effet
label-effect-remove = Retirer l’effet
label-effect-up = Monter
label-joker-write = { $dares ->
    [0] Nom
   *[other] Nom et gage
}
joker-form-title = Écrire sur la carte
joker-form-name = Nom
joker-form-emoji = Émoji (comme 🔥 ou :fire:)
joker-bad-name = ⚠️ Un nom doit compter de 1 à 32 caractères visibles.
joker-bad-emoji = ⚠️ Il faut un seul émoji standard : celui-ci a été ignoré. Les émojis propres à un serveur ne sont pas acceptés.
joker-saved = Enregistré. Pour le mettre dans une partie, l’hôte du lobby appuie sur **Règles**, puis sur **Atouts**.
joker-copies-changed = Les règles par défaut et les préréglages ont été mis à jour.
joker-copies-kept = Les règles par défaut ou les préréglages du serveur gardent l’ancienne carte, jusqu’à leur modification par quelqu’un qui a la permission Gérer le serveur.
refused-joker-needs-role = Sur ce serveur, il faut le rôle { $role } pour créer des Atouts.
refused-joker-not-yours = Pour modifier cet Atout, il faut l’avoir créé ou avoir la permission Gérer le serveur.
refused-joker-gone = Cet Atout a été supprimé.
refused-joker-unknown = Il n’y a ici aucun Atout de ce nom. `/uno atout liste` les affiche tous.
refused-joker-name-taken = Il y a déjà ici un Atout de ce nom. Choisis-en un autre.
refused-member-jokers-full = Tu as déjà { $most } Atouts ici. Modifie ou supprime l’un d’eux dans `/uno atout liste`.
refused-server-jokers-full = On peut garder ici { $most } Atouts. Supprimes-en pour faire de la place.

## Listing and deleting Jokers

joker-list-title = Les Atouts d’ici ({ $count }/{ $most })
joker-list-empty = Personne n’en a encore créé. Les Atouts tout faits sont sous **Règles**, dans n’importe quel lobby.
joker-list-author = par { $author }
joker-list-dare-off = Il contient un gage ou une règle écrite, et les gages sont désactivés sur ce serveur.
joker-list-edit = Modifier un Atout…
joker-delete-question = Supprimer cet Atout pour de bon ? Les tables qui l’ont déjà gardent leur copie.
joker-deleted = L’Atout **{ $name }** est supprimé.
joker-note-ready-made = tout fait
joker-note-in-deck = dans le paquet
joker-unsaved = Cet Atout n’est pas encore enregistré. Appuie sur **Enregistrer** quand il te convient.
joker-delete-in-use = Il sera aussi retiré des règles par défaut et des préréglages.
joker-copies-removed = Il a aussi été retiré des règles par défaut et des préréglages.

## The Joker editor behind "More"

label-joker-more = Plus
label-joker-less = Moins
label-joker-words = Nom et textes
label-joker-answer = Riposter à une pénalité
label-answer-remove = Retirer la riposte
label-way = Option { $number }
label-way-yes = Si oui
label-way-no = Sinon
label-way-heads = Pile
label-way-tails = Face
label-way-add = Ajouter une option
label-way-remove = Retirer l’option
joker-editor-further-kinds = Ou un effet avancé…
joker-editor-other-kinds = Autres effets…
joker-editor-other-values = Autres choix…
joker-editor-choose = Choisis ce qu’il fait…
joker-editor-in-way = -# Tu écris ce qui se passe dans le cas **{ $way }**.
joker-editor-answer = -# Une riposte se joue quand une carte de pénalité te vise. Les autres effets de l’Atout ne s’appliquent alors pas.
joker-more-to-write = Pas encore enregistré : il y a trop de textes pour un seul formulaire. Appuie de nouveau sur **Enregistrer**.
joker-bad-words = ⚠️ { $effect ->
    [dare] Un gage
   *[other] Une règle
} doit compter de 1 à { $most } caractères visibles.

## Why a part of a card can do nothing

joker-idle-nobody-before = aucun effet précédent ne vise de joueur, donc « le même » ne désigne personne.
joker-idle-nothing-moved = aucune carte ne bouge juste avant, donc « le même nombre » vaut zéro.
joker-idle-one-player = c’est le même joueur des deux côtés, donc il ne se passe rien.
joker-idle-own-hand = tu vois déjà ta propre main.
joker-idle-nobody-lacks = tout le monde a au moins une carte, donc personne n’est visé.
joker-idle-no-such-card = les joueurs qui n’ont pas ces cartes n’en ont aucune à défausser.
joker-idle-undone = cela annule l’effet précédent.
joker-idle-repeated = la carte le fait déjà, et une seconde fois n’ajoute rien.
joker-idle-too-multiplied = les points d’une manche ne peuvent pas être multipliés autant.
joker-idle-empty-branch = ses options sont vides. Appuie sur l’une d’elles pour lui donner un effet.
joker-idle-ways-alike = toutes ses options font la même chose, donc rien ne se décide.
joker-idle-foregone = ce test donne toujours le même résultat, donc une des options n’arrive jamais.

## The Joker editor's Try it. $verdict is more, less, or unclear for a gap within its margin of error

label-joker-try = Tester
try-title = Test : { $joker }
try-turn = Dans une manche fictive
try-answer = Contre une carte de pénalité
try-hands = Cartes en main :
try-waiting = Des ordis jouent quelques centaines de manches avec cet Atout. Les chiffres s’afficheront ici.
try-rounds = Sur { $rounds } manches entre ordis
try-wins = { $verdict ->
    [more] Il aide son détenteur
    [less] Il dessert son détenteur
   *[unclear] Pas d’effet net pour son détenteur
} : { $joker } % de manches gagnées, contre { $blank } % avec un simple Joker (à { $margin } près).
try-turns = { $verdict ->
    [more] Les manches s’allongent
    [less] Les manches raccourcissent
   *[unclear] Pas d’effet net sur la durée
} : { $joker } tours, contre { $blank } (à { $margin } près).
try-method = Quatre ordis de niveau Normal jouent { $deals } donnes selon les règles officielles, une fois avec chacune des deux cartes dans une main. « À … près » est la marge d’erreur à 95 % de l’écart. Les points, les gages et les règles écrites ne sont pas mesurés, et les humains jouent autrement.
try-failed = Les manches entre ordis n’ont pas pu être jouées. La personne qui gère le bot trouvera pourquoi dans le journal.
refused-trial-running = Ton test précédent est encore en cours. Lance celui-ci quand il sera terminé.
refused-trial-rationed = Tu peux faire jouer les ordis { $most } fois par heure. Réessaie plus tard pour avoir les chiffres.
refused-trial-busy = Les ordis sont occupés avec d’autres Atouts. Réessaie plus tard pour avoir les chiffres.
refused-trial-too-long = Les manches entre ordis ont trop duré et ont été arrêtées : il n’y a pas de chiffres.
