### Whether a match is rated.

rated = Partie classée
lobby-rated-from-two = Classée dès 2 personnes
unrated-casual = Non classée : partie amicale
unrated-other_rules = Non classée : ce serveur ne classe que ses règles par défaut
unrated-not_an_event = Non classée : ce serveur ne classe que les tournois
unrated-too_few_people = Non classée : il faut deux personnes, et les ordis ne sont jamais classés
unrated-no_round = Non classée : aucune manche n’a été terminée
unrated-interrupted = Non classée : elle n’a pas été jouée jusqu’au bout par deux personnes
unrated-no_play = Non classée : vous avez joué trop peu de cartes
unrated-same_opponents = Non classée : quelqu’un a déjà battu les autres 5 fois en 24 heures
rated-in-part = Ne compte pas pour tous : nul ne gagne à quitter, arrêter ou exclure
rated-as-a-loss = Pas jouée jusqu’au bout : personne ne gagne rien. Interrompre compte comme une défaite
label-play-casual = Amicale
play-casual-means = Non classée. Tous les joueurs présents devront accepter.
label-play-rated = Classée
play-rated-means = Compte pour le classement. Tous les joueurs présents devront accepter.
leaving-is-final = Quitter une partie classée en pleine manche est définitif : tu ne pourras pas y revenir.
refused-left-for-good = Tu as quitté cette partie classée en pleine manche, et c’est définitif. Tu pourras rejoindre la suivante.
refused-no-newcomers = Cette partie classée n’accepte plus personne. Tu pourras rejoindre la suivante.
ratings-are-all-time = cotes du classement général
ask-stop = Arrêter cette partie ?
stopping-costs = Personne ne gagne une partie arrêtée, et qui l’arrête peut voir sa cote baisser.
stop-or-last-round = Pour une fin équitable pour tous, appuie sur **Plus** dans ta main, puis sur **Dernière manche**.
