## Commands

command-joker = Les Atouts du serveur : des Jokers à effets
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
command-joker-list = Voir les Atouts du serveur
command-joker-list-name = liste
command-joker-export = Télécharger les Atouts et préréglages du serveur
command-joker-export-name = exporter
command-joker-import = Ajouter les Atouts et préréglages d’un fichier (Gérer le serveur)
command-joker-import-name = importer
command-joker-import-file = Un fichier issu de /uno atout exporter
command-joker-import-file-name = fichier
command-rules = Voir ou modifier les règles maison et les Atouts du paquet
command-rules-name = règles
command-server = Langue du serveur, création d’Atouts et gages (Gérer le serveur)
command-server-name = serveur

## Any editor

label-save = Enregistrer
label-delete = Supprimer
label-page-back = Retour
label-page-on = Suite ({ $page }/{ $pages })
editor-cancelled = Rien n’a été modifié.
refused-editor-closed = Cet éditeur est fermé. Rouvre-le pour continuer.
refused-dares-off = Les gages sont désactivés sur ce serveur. Retire tout gage ou règle écrite, puis enregistre.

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
joker-copies-changed = Les règles par défaut et les préréglages du serveur ont été mis à jour.
joker-copies-kept = Les règles par défaut ou les préréglages du serveur gardent l’ancienne carte, jusqu’à leur modification par quelqu’un qui a la permission Gérer le serveur.
refused-joker-needs-role = Sur ce serveur, il faut le rôle { $role } pour créer des Atouts.
refused-joker-not-yours = Pour modifier cet Atout, il faut l’avoir créé ou avoir la permission Gérer le serveur.
refused-joker-gone = Cet Atout a été supprimé.
refused-joker-unknown = Ce serveur n’a aucun Atout de ce nom. `/uno atout liste` les affiche tous.
refused-joker-name-taken = Ce serveur a déjà un Atout de ce nom. Choisis-en un autre.
refused-member-jokers-full = Tu as déjà { $most } Atouts sur ce serveur. Modifie ou supprime l’un d’eux.
refused-server-jokers-full = Un serveur peut garder { $most } Atouts. Supprimes-en pour faire de la place.

## Listing and deleting Jokers

joker-list-title = Les Atouts du serveur ({ $count }/{ $most })
joker-list-empty = Personne n’en a encore créé. Les Atouts tout faits sont sous **Règles**, dans n’importe quel lobby.
joker-list-author = par { $author }
joker-list-dare-off = Il contient un gage ou une règle écrite, et les gages sont désactivés sur ce serveur.
joker-list-edit = Modifier un Atout…
label-joker-create = Créer un Atout
joker-delete-question = Supprimer cet Atout pour de bon ? Les tables qui l’ont déjà gardent leur copie.
joker-deleted = L’Atout **{ $name }** est supprimé.

## Export and import

exchange-jokers = { $jokers ->
    [one] { $jokers } Atout
   *[other] { $jokers } Atouts
}
exchange-presets = { $presets ->
    [one] { $presets } préréglage
   *[other] { $presets } préréglages
}
exported = { exchange-jokers } et { exchange-presets }. `/uno atout importer` lit ce fichier sur n’importe quel serveur.
imported = Import terminé : { exchange-jokers } et { exchange-presets }.
import-replaced = { $count ->
    [1] 1 a remplacé celui qui portait le même nom.
   *[other] { $count } ont remplacé ceux qui portaient le même nom.
}
import-dares-off = Ceux qui ont un gage ou une règle écrite ne sont pas jouables tant que les gages sont désactivés dans `/uno serveur`.
import-nothing = Rien n’a été importé.
refused-export-empty = Ce serveur n’a encore ni Atout ni préréglage à lui. Essaie `/uno atout créer`.
refused-import-not-fetched = Discord n’a pas transmis le fichier. Réessaie.
refused-import-empty = Ce fichier ne contient ni Atout ni préréglage.
refused-import-not-text = Ce fichier n’est pas du texte UTF-8 ou UTF-16. Réenregistre-le en UTF-8.
refused-import-too-deep = Ce fichier a trop de niveaux d’imbrication.
refused-import-foreign = Ce fichier ne semble pas venir de `/uno atout exporter`.
refused-import-newer = Ce fichier vient d’une version plus récente du bot.
refused-import-twice = `{ $name }` figure deux fois dans ce fichier, là où une seule est permise.
refused-import-missing = Il manque `{ $place }`.
refused-import-unknown-key = `{ $place }` n’est pas une clé connue. Les clés possibles ici : `{ $allowed }`.
refused-import-unknown-effect = `{ $place }` doit avoir un `effect`, parmi : { $effects }.
refused-import-blank = `{ $place }` est vide.
refused-import-too-long = `{ $place }` dépasse { $most } caractères.
refused-import-too-many = `{ $place }` a plus de { $most } éléments.
refused-import-bad-value = `{ $place }` ne peut pas valoir `{ $value }`. Valeurs possibles : `{ $allowed }`.

## The rules editor

setup-title-table = Les règles de cette table
setup-title-default = Les règles par défaut du serveur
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
setup-saved-default = Règles par défaut du serveur enregistrées. Les nouvelles tables les utiliseront.
label-tab-rules = Règles maison
label-tab-jokers = Atouts
label-tab-presets = Préréglages
label-setup-reset = Règles officielles
label-setup-default = Définir par défaut (serveur)
label-setup-server = Modifier les règles par défaut

## Presets

preset-menu = Charger un préréglage…
preset-none = Ce serveur n’a pas encore de préréglage. Tu peux enregistrer ces règles et ces Atouts pour toi, ou pour tout le monde avec la permission Gérer le serveur.
preset-form-title = Enregistrer un préréglage
preset-form-name = Nom
preset-loaded = Préréglage **{ $name }** chargé.
preset-saved = Préréglage **{ $name }** enregistré. `/uno jouer` le propose désormais.
preset-replaced = Le préréglage **{ $name }** contient maintenant ces règles.
preset-deleted = Préréglage supprimé. Ses règles restent affichées ici, si tu veux le réenregistrer.
label-preset-save = Créer un préréglage
label-preset-delete = Supprimer { $name }
refused-preset-name = Un nom doit compter de 1 à 32 caractères visibles.
refused-presets-full = Un serveur peut garder { $most } préréglages. Supprimes-en pour faire de la place.

## A server's settings

server-title = Uno sur ce serveur
server-language = **Langue** des lobbys et des tables. Chaque joueur voit sa main dans sa propre langue.
server-language-host = La langue de chaque hôte
server-creators-anyone = **Créer des Atouts** est permis à tous les membres.
server-creators-role = **Créer des Atouts** demande { $role } ou la permission Gérer le serveur.
server-creators-role-gone = **Créer des Atouts** demande la permission Gérer le serveur, car le rôle requis a été supprimé.
server-creators-menu = Réserver à un rôle…
server-dares = { $dares ->
   *[on] Les **gages** et les règles écrites sont autorisés sur les Atouts.
    [off] Les **gages** sont désactivés. Aucun Atout à gage ou à règle écrite n’est distribué, sauf dans les parties en cours.
}
server-footer = Chaque changement est enregistré aussitôt. `/uno règles` définit les règles maison par défaut.
label-server-anyone = Ouvrir à tous
label-server-dares = { $dares ->
   *[on] Désactiver les gages
    [off] Autoriser les gages
}

refused-changed-meanwhile = Cela vient de changer, donc ton choix n’a pas été enregistré. Regarde, puis choisis à nouveau.
changed-meanwhile-question = Cela a changé pendant tes modifications, et enregistrer annulerait ce changement. Voici la version actuelle.
label-save-mine = Enregistrer la mienne
label-keep-theirs = Garder ce changement
