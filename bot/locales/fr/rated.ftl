rated = Partie classée
lobby-is-rated = Cette partie est classée
lobby-rated-from-two = Classée dès 2 personnes
unrated-casual = Non classée : partie amicale
unrated-other_rules = Non classée : ce serveur ne classe que ses règles par défaut
unrated-not_an_event = Non classée : ce serveur ne classe que les tournois
unrated-too_few_people = Non classée : il faut deux personnes, et les ordis ne sont jamais classés
unrated-no_round = Non classée : aucune manche n’a été terminée
unrated-interrupted = Non classée : on ne gagne rien à quitter, arrêter ou exclure
rated-in-part = Classée seulement là où une cote s’affiche : on ne gagne rien à quitter, arrêter ou exclure
rated-as-a-loss = Aucune manche terminée : personne ne gagne rien. Interrompre compte comme une défaite
label-play-casual = Amicale
play-casual-means = Non classée. Tous les joueurs présents devront accepter.
label-play-rated = Classée
play-rated-means = Compte pour le classement. Tous les joueurs présents devront accepter.
stop-or-last-round = Arrêter une partie ne fait jamais monter ta cote. Pour une fin équitable pour tous, appuie sur **Plus** dans ta main, puis sur **Dernière manche**.

## /uno server

server-rated = **Parties classées.** Tout changement vaut pour les nouveaux lobbys.
server-rated-all = Toutes les parties sont classées
server-rated-default_rules = Seulement avec les règles par défaut
server-rated-events = Seuls les tournois sont classés
