command-joker-export-joker = Seulement cet Atout
command-joker-export-joker-name = atout
exported-one = L’Atout **{ $name }**, seul. `/uno atout importer` lit ce fichier sur n’importe quel serveur.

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
