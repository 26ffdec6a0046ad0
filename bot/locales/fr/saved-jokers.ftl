joker-note-ready-made = tout fait
joker-note-in-deck = dans le paquet
joker-unsaved = Cet Atout n’est pas encore enregistré. Appuie sur **Enregistrer** quand il te convient.
joker-delete-in-use = Il sera aussi retiré des règles par défaut et des préréglages du serveur.
joker-copies-removed = Il a aussi été retiré des règles par défaut et des préréglages du serveur.
setup-joker-blanked = L’Atout **{ $name }** est neutralisé tant que les gages sont désactivés sur ce serveur. Il reviendra avec eux.

label-replace = Remplacer
label-keep = Garder
preset-delete-question = Supprimer le préréglage **{ $name }** pour de bon ?
preset-replace-question = Il existe déjà un préréglage **{ $name }**. Remplacer ses règles et ses Atouts par ceux-ci ?
default-replace-question = Remplacer **les règles et les Atouts par défaut du serveur** par ceux-ci ? Actuellement : { $gist }
refused-preset-gone = Ce préréglage a été supprimé.

setup-footer-presets = Ce que tu as fait dans l’onglet Préréglages est déjà enregistré. Rien d’autre ne change tant que tu n’enregistres pas.
editor-gone = Cet éditeur est fermé.
editor-cancelled-after = Fermé sans enregistrer. Ce que tu as fait dans l’onglet Préréglages reste valable :
editor-did-preset-saved = Tu as enregistré le préréglage **{ $name }**.
editor-did-preset-deleted = Tu as supprimé le préréglage **{ $name }**.
editor-did-default = Tu as remplacé les règles par défaut du serveur.

import-question = Ce fichier remplace ce que le serveur a sous ces noms. L’importer ?
import-question-jokers = Atouts : { $names }
import-question-presets = Préréglages : { $names }
import-question-more = { $count } de plus
import-linked = Dans un préréglage, la copie d’un Atout différait de la version sous `jokers`, qui a servi pour les deux : { $names }.
refused-import-bad-emoji = `{ $place }` ne peut pas valoir `{ $value }`. Il faut un seul émoji standard, comme 🔥 ou `:fire:`, ou `""` pour aucun.
