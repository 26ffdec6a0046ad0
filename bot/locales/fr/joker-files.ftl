### Exporting and importing Jokers and presets.

## Export and import

exchange-jokers = { $jokers ->
    [one] { $jokers } Atout
   *[other] { $jokers } Atouts
}
exchange-presets = { $presets ->
    [one] { $presets } préréglage
   *[other] { $presets } préréglages
}
exported = { exchange-jokers } et { exchange-presets }. `/uno-admin importer` lit ce fichier sur tout serveur qui a le bot.
imported = Import terminé : { exchange-jokers } et { exchange-presets }.
import-replaced = { $count ->
    [1] 1 a remplacé celui qui portait le même nom.
   *[other] { $count } ont remplacé ceux qui portaient le même nom.
}
import-dares-off = Ceux qui ont un gage ou une règle écrite ne sont pas jouables tant que les gages sont désactivés dans `/uno-admin serveur`.
import-nothing = Rien n’a été importé.
refused-export-empty = Il n’y a encore ici ni Atout ni préréglage. Essaie `/uno atout créer`.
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
refused-upload-failed = Le fichier n’est pas arrivé jusqu’à Discord. Réessaie dans un instant.
exported-one = L’Atout **{ $name }**, seul. `/uno-admin importer` lit ce fichier sur tout serveur qui a le bot.
refused-import-too-large = Ce fichier dépasse { $megabytes } Mo.
refused-import-too-many-values = Ce fichier contient plus de { $most } valeurs, ce qui n’arrive dans aucun export.
refused-import-too-few = La liste `{ $place }` doit en contenir au moins { $least }.
refused-import-too-many-effects = `{ $place }` a plus de { $most } effets, en comptant ceux de son embranchement.
refused-import-two-branches = `{ $place }` a plusieurs embranchements. Un Atout ne peut avoir qu’un seul `if`, `chance` ou `choice`.
refused-import-branch-in-branch = `{ $place }` est un embranchement dans un autre. Un embranchement ne peut contenir que des effets simples.
refused-import-test-ways = `{ $place }` doit avoir exactement deux `ways` : une pour oui, une pour non.
refused-import-test-of-test = `{ $place }` ne peut pas tester des joueurs désignés par un autre test. Change son `who`.
refused-import-one-player = `{ $place }` désigne plusieurs joueurs là où il n’en faut qu’un.
refused-import-to-oneself = `{ $place }` doit déplacer des cartes entre toi et quelqu’un d’autre.
refused-import-cancel-adds = `{ $place }` annule le total, et ne peut donc pas avoir de clé `adds`.
refused-import-clash = Dans `{ $place }`, ces clés sont incompatibles : `{ $keys }`.
refused-import-name-twice = `{ $name }` figure deux fois dans ce fichier. Renomme `{ $place }`.
refused-import-syntax = Ce fichier n’est pas du JSON valide à la ligne { NUMBER($line, useGrouping: 0) }, colonne { NUMBER($column, useGrouping: 0) }, près de `{ $near }`. { $slip ->
    [quotes] Les clés et les textes s’écrivent entre guillemets droits (`"`).
    [comment] Retire le commentaire.
    [end] Il se termine avant que tous les crochets, accolades et guillemets soient fermés.
    [comma] Il y manque peut-être une virgule.
   *[other] Vérifie les crochets, accolades, virgules et deux-points à cet endroit.
}
import-question = Ce fichier remplace ce que le serveur a sous ces noms. L’importer ?
import-question-jokers = Atouts : { $names }
import-question-presets = Préréglages : { $names }
import-question-more = { $count } de plus
import-linked = Dans un préréglage, la copie d’un Atout différait de la version sous `jokers`, qui a servi pour les deux : { $names }.
refused-import-bad-emoji = `{ $place }` ne peut pas valoir `{ $value }`. Il faut un seul émoji standard, comme 🔥 ou `:fire:`, ou `""` pour aucun.
