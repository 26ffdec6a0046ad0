table-lapsed = Ce message n’est plus mis à jour. Appuie pour voir où en est la table.
label-show-table = Afficher la table
waiting-for-hand = ⏸️ La partie attend { $name } : il faut appuyer sur **{ label-my-hand }** à la table.
label-play-on = Continuer sans attendre
refused-play-on-early = Il reste du temps. Un ordi pourra reprendre ses cartes { $when }.
refused-private-only = Ici, Discord ne montre mes réponses qu’à toi, donc personne ne pourrait rejoindre une table. Il faut les permissions Envoyer des messages et Utiliser des applications externes, ou un serveur qui m’a ajouté. Tu peux quand même t’entraîner.
refused-automod = L’AutoMod de ce serveur a bloqué ce message. Un nom ou le texte d’un Joker en est peut-être la cause.
