### Refusals that several features share.

## Moves

refused-round-over = Cette manche est terminée.
refused-not-in-round = Tu entres en jeu à la prochaine manche.
refused-calls-off = Pas besoin de dire UNO à cette table.
refused-cannot-call = Dis UNO quand il te reste une carte, ou juste avant de jouer l’avant-dernière.
refused-nobody-exposed = Personne n’a oublié de dire UNO.
refused-not-your-turn = Ce n’est pas ton tour.
refused-not-held = Tu n’as plus cette carte.
refused-not-playable = Cette carte n’est pas jouable pour l’instant.
refused-must-play = À cette table, tu dois jouer si tu le peux.
refused-not-asked = Ce n’est pas ce que le jeu attend.
refused-stale = Cet écran n’était plus à jour : rien n’a changé.
refused-too-early = Trop tôt : on a deux secondes pour dire UNO. Réessaie !
refused-already-held = Ton coup est déjà noté.
refused-beaten-to-it = Quelqu’un a été plus rapide.
refused-already-dealt = La manche suivante est déjà distribuée.
refused-no-next-round = Il n’y a plus de manche à distribuer.

## Seats and tables

refused-partners-need-four = Le jeu en équipes demande exactement quatre joueurs.
refused-too-few-players = Il faut être deux pour jouer. Attends quelqu’un, ou appuie sur Ajouter un ordi.
refused-not-started = Cette partie n’a pas encore commencé.
refused-already-started = Cette partie a déjà commencé.
refused-not-seated = Tu n’es pas à cette table.
refused-already-seated = Tu es déjà à cette table.
refused-they-are-not-seated = Cette personne n’est pas à cette table.
refused-kicked = On t’a exclu de cette table : tu ne peux pas y revenir.
refused-no-late-seats = Cette partie n’accepte plus de joueurs. Rejoins la prochaine !
refused-table-full = La table est complète : elle a { $most } places.
refused-rules-changed = Les règles viennent de changer. Lis-les, puis appuie de nouveau.
refused-awaiting-approval = Tout le monde n’a pas encore accepté les nouvelles règles.
refused-paused = La partie est en pause. Appuie sur Reprendre pour continuer.
refused-not-paused = La partie n’est pas en pause.
refused-table-over = Cette table est fermée. `/uno jouer` en ouvre une autre.
refused-no-table = Il n’y a pas de table dans ce salon. `/uno jouer` en ouvre une.
refused-nothing-to-resume = Tu n’as aucune partie en pause dans ce salon.
refused-channel-busy = Ce salon a déjà une table. `/uno table` l’affiche.
refused-channel-taken = Une autre table occupe { $channel }. Cette partie est gardée, et pourra reprendre quand l’autre sera terminée ou en pause.
refused-shelved = La partie de ce salon est mise de côté. `/uno reprendre` la ramène.
refused-other-rules = Une table aux règles différentes est ouverte dans { $channel }. Tu peux l’y rejoindre.
refused-paused-there = Une partie est en pause dans { $channel }. Là-bas, `/uno jouer` permet de la reprendre ou de la mettre de côté.
refused-no-such-preset = Aucun préréglage ne s’appelle { $name } ici.
refused-bad-target = L’objectif va de { $least } à { NUMBER($most, useGrouping: 0) } points, ou vaut 0 pour une seule manche.

## Rights and faults

refused-not-host = C’est l’hôte qui décide.
refused-not-manager = Il faut la permission Gérer le serveur.
refused-servers-only = Ça ne fonctionne que sur un serveur ou dans un groupe.
refused-cannot-post = Le bot a d’abord besoin de ces permissions dans ce salon : { $missing }.
refused-not-saved = Enregistrement impossible : rien n’a changé. Réessaie, et si ça continue, préviens la personne qui gère le bot.
refused-unknown-button = Ce bouton ne fonctionne plus.
refused-try-again = Ça a pris trop de temps. Appuie de nouveau.
refused-too-fast = Pas si vite ! Attends un instant.
unexpected-error = Une erreur s’est produite. La personne qui gère le bot la trouvera dans le journal sous `{ $reference }`.
permission-view_channel = Voir le salon
permission-send_messages = Envoyer des messages
permission-send_messages_in_threads = Envoyer des messages dans les fils
permission-attach_files = Joindre des fichiers
