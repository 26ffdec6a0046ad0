welcome =
    ## Une partie de Uno ?
    Ouvre une table pour tes amis, ou entraîne-toi contre un ordi. `/uno aide` explique le reste.
label-welcome-play = Jouer
label-welcome-practise = S’entraîner
label-challenge-person = Défier au Uno
lobby-challenge = { $host } défie { $rival }
label-call-off = Annuler le défi
challenge-off = Le défi est annulé
refused-challenge-a-person = Défie une autre personne. Pour jouer contre un ordi, utilise `/uno entraînement`.
refused-cannot-challenge = { $player } ne peut pas jouer ici.
refused-not-challenged = C’est un duel entre deux autres personnes. Tu pourras ouvrir ta table quand il sera fini.
refused-needs-the-bot = Il faut pour cela un serveur qui a ajouté le bot.
refused-slow-needs-the-bot = Les tours d’une heure ou plus demandent un serveur qui a ajouté le bot. Ici, il ne pourrait relancer personne.
refused-joker-authors-only = Seule la personne qui a créé cet Atout peut le modifier. Ici, tout le monde peut le supprimer.
refused-guest-seats = Tu es à { $most } tables dans des groupes et des serveurs sans le bot, et c’est la limite. Termines-en ou quittes-en une d’abord.
refused-guest-tables-full = Le bot ne prend plus de tables dans les groupes et les serveurs qui ne l’ont pas ajouté. Réessaie dans quelques minutes, ou utilise `/uno entraînement`.
refused-uno-denied = Ce serveur ne te permet pas d’utiliser `/uno` dans ce salon.
lobby-consent-guest = Ta main s’affiche ici, en privé.
