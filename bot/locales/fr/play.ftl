### Opening, pausing, shelving and leaving a table, and the commands for these.

## Commands

command-uno = Jouer au Uno
command-start = Ouvrir une table dans ce salon
command-start-name = jouer
command-start-target = Points à atteindre : de 50 à 1000, ou 0 pour une seule manche
command-start-target-name = objectif
command-start-computers = Nombre d’ordis à la table
command-start-computers-name = ordis
command-start-preset = Des règles maison et des Atouts enregistrés
command-start-preset-name = préréglage
command-hand = Afficher ta main ici, rien que pour toi
command-hand-name = main
command-table = Ramener la table en bas du salon
command-table-name = table
command-scores = Voir les scores de la partie, manche par manche
command-scores-name = scores
command-leave = Quitter la table
command-leave-name = quitter
command-kick = Exclure un joueur de la table (hôte ou modérateur)
command-kick-name = exclure
command-kick-player = Qui doit partir
command-kick-player-name = joueur
command-pause = Mettre la partie en pause, 30 jours au plus (hôte ou modérateur)
command-pause-name = pause
command-pause-shelve = Libérer aussi le salon pour une autre table
command-pause-shelve-name = mettre-de-côté
command-resume = Reprendre une partie en pause
command-resume-name = reprendre
command-stop = Arrêter la partie en l’état (hôte ou modérateur)
command-stop-name = arrêter
command-start-deck = Les cartes avec lesquelles jouer
command-start-deck-name = paquet
label-deck-classic = Classique
label-deck-no_mercy = No Mercy
command-start-invite = Les personnes à inviter : choisis chacune avec @
command-start-invite-name = inviter

## Replies

paused-match-here = Une partie est en pause dans ce salon. Ses joueurs peuvent la reprendre, ou tu peux la mettre de côté : elle est alors gardée jusqu’à son expiration, et `/uno reprendre` la ramène.
done-shelved = La partie est mise de côté. `/uno reprendre` la ramène.
done-paused = La partie est en pause. Elle est gardée 30 jours.
done-resumed = La partie reprend.
done-stopped = La table est fermée.
done-kicked = Ce joueur n’est plus à la table.
done-rematch = Tu as ta place pour la revanche dans { $channel }.

## The rules in force, read during play

table-rules-title = Les règles de cette table
table-rules-deck = Les règles propres au paquet
table-rules-come-first = En cas de différence, les règles de cette table priment.
label-close = Fermer

## Limits and access

refused-too-many-seats = Tu es à { $most } tables ouvertes, et c’est la limite. Les parties mises de côté comptent. Libères-en une avec `/uno quitter` ou `/uno arrêter` dans son salon. Les plus délaissées sont dans { $channels }.
refused-too-many-tables = Ce serveur a { $most } tables ouvertes, et c’est la limite. Les parties mises de côté comptent. Un hôte ou un modérateur peut en libérer une avec `/uno arrêter` dans son salon.
refused-no-access = Tu n’as pas accès à { $channel } pour l’instant : rien n’y a changé.
refused-access-unknown = Discord n’a pas indiqué si tu as accès à { $channel } : rien n’a changé. Réessaie dans un instant.
refused-channel-gone = Le bot ne trouve pas le salon de cette table. `/uno jouer` en ouvre une dans un autre salon.
refused-bot-not-in-thread = Le bot n’est pas dans le fil privé { $channel }, et ne peut donc pas y tenir une table. Mentionne { $bot } dans le fil pour l’ajouter, puis réessaie.
refused-cannot-post-there = Le bot a d’abord besoin de ces permissions dans { $channel } : { $missing }.
refused-lobbies-too-fast = Tu as ouvert { $most } tables en une heure, c’est la limite. Tu peux encore en rejoindre une.

## Rematches

refused-another-match = Une autre partie est en cours dans { $channel }. Appuie sur Rejoindre à sa table, ou sur Revanche quand elle sera terminée.
refused-another-match-yours = Une autre partie est en cours dans { $channel }, et tu y joues.
done-joined-lobby = Un autre lobby est ouvert dans { $channel }, et tu y as ta place.
done-rematch-changed = Tu as ta place dans { $channel }, mais les règles ont changé. Lis-les là-bas, puis appuie sur { label-approve }.

## Shelved matches

shelved-match = { $progress } · { $names } · mise en pause { $when }
shelved-scores = **Partie mise de côté :** { $match }
shelved-ask-stop =
    ### Arrêter cette partie mise de côté ?
    { $match }
    Elle se termine en l’état. C’est irréversible.
shelved-ask-leave =
    ### Quitter cette partie mise de côté ?
    { $match }
    Tu rends tes cartes, et la partie s’arrête s’il reste trop peu de joueurs. C’est irréversible.
shelved-which-stop = Quelle partie mise de côté veux-tu arrêter ?
shelved-which-leave = Quelle partie mise de côté veux-tu quitter ?
shelved-which-scores = De quelle partie mise de côté veux-tu voir les scores ?
shelved-which-resume = Quelle partie veux-tu reprendre ?
shelved-more = Plus anciennes, affichées dès qu’il y aura de la place : { $count }
shelved-kept = Annulé : la partie n’a pas été modifiée.
label-shelved-stop = Arrêter la partie
label-shelved-leave = Quitter la partie
label-shelved-choose = Choisis une partie

## Pings

refused-bad-invite = Pour inviter, choisis de 1 à { $most } personnes avec @. Les rôles ne peuvent pas être invités. Aucun lobby n’a été ouvert.
invite-if-anew = Recommencer invitera { $mentions }.
not-invited = Aucune invitation n’a été envoyée à { $mentions }. Le bot ne mentionne que les personnes qui voient ce salon, acceptent les invitations et n’en ont pas reçu plusieurs récemment, et { $most } par heure au plus de ta part. Tout le monde ici peut quand même appuyer sur Rejoindre.
ping-invite = { $mentions } { $name } propose un Uno ici.
ping-joined = { $mentions } { $name } a rejoint ton lobby de Uno.
ping-rematch = { $mentions } { $name } demande une revanche au Uno.
label-ping-off = Ne plus me mentionner pour ça
done-ping-off = { $kind ->
    [invite] Tu ne recevras plus de mention pour les invitations.
    [joined] Tu ne recevras plus de mention quand quelqu’un rejoint ton lobby.
   *[rematch] Tu ne recevras plus de mention pour les revanches.
} `/uno paramètres` permet de les réactiver.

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
refused-channels-gone = Sur ce serveur, les tables sont limitées à des salons qui ont été supprimés. Avec la permission Gérer le serveur, on peut en choisir d’autres dans `/uno-admin serveur`.
