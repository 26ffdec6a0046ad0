## A table in a thread

label-thread-table = Nouvelle table dans un fil
thread-name = Uno avec { $name }
done-thread-table = Tu as ta place à la table dans { $channel }.
invite-if-thread = Une table dans un fil invitera { $mentions }.
permission-create_public_threads = Créer des fils publics
refused-no-threads = Pour ouvrir lui-même une table dans un fil, il manque au bot : { $missing }. Une personne qui gère le serveur peut y remédier dans Paramètres du serveur > Rôles, ou dans les permissions de ce salon.
refused-threads-too-fast = Tu as fait créer { $most } fils pour des tables en une heure, et c’est la limite. `/uno jouer` fonctionne dans tout fil sans table.
refused-threads-used-up = Ce serveur a autant de fils actifs que Discord le permet. `/uno jouer` fonctionne dans tout fil sans table.
refused-thread-not-made = Discord n’a pas confirmé le fil : aucune table n’a été ouverte. Réessaie, ou utilise `/uno jouer` dans un fil sans table.

## Chosen channels

refused-other-channels = Sur ce serveur, les tables sont limitées à { $channels }, fils compris. `/uno entraînement` fonctionne partout.
refused-channels-gone = Sur ce serveur, les tables sont limitées à des salons qui ont été supprimés. Avec la permission Gérer le serveur, on peut en choisir d’autres dans `/uno serveur`.
server-channels-any = Les **tables** peuvent s’ouvrir dans n’importe quel salon.
server-channels-chosen = Les **tables** sont limitées à ces salons et à leurs fils.
server-channels-gone = Les **tables** ne peuvent plus s’ouvrir : les salons prévus pour elles ont été supprimés.
server-channels-menu = Limiter les tables à des salons…
label-server-anywhere = Tous les salons
