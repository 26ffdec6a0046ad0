## Limits and access

refused-too-many-seats = Tu es à { $most } tables ouvertes, et c’est la limite. Les parties mises de côté comptent. Libères-en une avec `/uno quitter` ou `/uno arrêter` dans son salon. Les plus délaissées sont dans { $channels }.
refused-too-many-tables = Ce serveur a { $most } tables ouvertes, et c’est la limite. Les parties mises de côté comptent. Un hôte ou un modérateur peut en libérer une avec `/uno arrêter` dans son salon.
refused-no-access = Tu n’as pas accès à { $channel } pour l’instant : rien n’y a changé.
refused-access-unknown = Discord n’a pas indiqué si tu as accès à { $channel } : rien n’a changé. Réessaie dans un instant.
refused-channel-gone = Le bot ne trouve pas le salon de cette table. `/uno jouer` en ouvre une dans un autre salon.
refused-bot-not-in-thread = Le bot n’est pas dans le fil privé { $channel }, et ne peut donc pas y tenir une table. Mentionne { $bot } dans le fil pour l’ajouter, puis réessaie.
refused-cannot-post-there = Le bot a d’abord besoin de ces permissions dans { $channel } : { $missing }.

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
