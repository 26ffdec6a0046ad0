refused-sanction-yourself = Tu ne peux pas faire cela pour toi-même. Demande à une autre personne qui modère ici.
refused-sanction-upward = { $player } a plus de droits que toi sur ce serveur, tu ne peux donc pas lui faire cela.
refused-rank-unknown = Discord n’a pas indiqué les droits de { $player }, donc rien n’a changé. Réessaie dans un instant.
refused-practice-too-fast = Tu as commencé { $most } entraînements en une heure, c’est la limite. Réessaie plus tard.
refused-lobbies-too-fast = Tu as ouvert { $most } tables en une heure, c’est la limite. Tu peux encore en rejoindre une.
refused-exports-too-fast = Tu as fait { $most } exports en une heure, c’est la limite. Réessaie plus tard.
noted-banned = On a banni { $name }.
noted-banned-you = On t’a banni.
