## Slow tables

reminder-result = Une manche de Uno est terminée. Lis le résultat et appuie sur Manche suivante : { $place }
reminder-result-mention = { $mention } la manche est terminée. Lis le résultat et appuie sur Manche suivante.
warning = Uno : il te reste peu de temps pour jouer. { $place }
warning-mention = { $mention } il te reste peu de temps pour jouer.
warning-result = Les autres pourront bientôt lancer la prochaine manche de Uno. Lis le résultat et appuie sur Manche suivante : { $place }
warning-result-mention = { $mention } les autres pourront bientôt lancer la prochaine manche. Lis le résultat et appuie sur Manche suivante.
next-deal-slow = Prochaine donne dès que tout le monde est prêt. Échéance : { $when }. Ensuite, un second appui sur **Manche suivante** distribue sans attendre les autres.
unseen-result = 🏁 **Manche { $number }** · victoire : { $name } · totaux : { $totals }

## Why a match is paused

paused-asked = L’hôte ou un modérateur a mis la partie en pause.
paused-all_away = La partie est en pause : tous les joueurs encore en lice sont partis ou ont laissé filer leur temps deux fois de suite.
paused-idle = La partie est en pause : personne n’a joué pendant un jour ou plus.
paused-unattended = La partie est en pause : elle tournait depuis longtemps sans que personne n’y touche.
paused-how-to-go-on = N’importe quel joueur peut appuyer sur Reprendre.

## Settings

setting-forced_moves = **Quand tu n’as qu’un coup possible, comme piocher**
setting-forced_moves-ask = Attendre que j’appuie
setting-forced_moves-auto = Le jouer pour moi, après un instant
