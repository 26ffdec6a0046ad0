### The public message before the first deal.

## The lobby

label-join = Rejoindre
label-leave = Quitter
label-start = Lancer
label-start-without = Lancer sans eux
label-add-computer = Ajouter un ordi
label-remove-computer = Retirer cet ordi
label-rules = Règles
label-approve = Accepter
lobby-title = Qui veut faire un Uno ?
lobby-players = Joueurs ({ $count }/{ $most })
lobby-official-rules = Règles officielles, sans règle maison
lobby-house-rules = Règles maison
lobby-jokers = { $count ->
    [0] Aucun Atout dans le paquet
    [1] 1 Atout dans le paquet
   *[other] { $count } Atouts dans le paquet
}
lobby-rules-changed = **Les règles ont changé.** Lis-les, puis appuie sur Accepter.
lobby-rematch = Revanche : elle se lance dès que tout le monde est de retour.
lobby-consent = En rejoignant, tu acceptes ces règles et l’envoi de ta main en MP.
lobby-closes = Le lobby ferme { $when }.
mark-host = hôte
mark-to-approve = ⏳ doit accepter
lobby-keeps-vanishing = Le lobby est sans cesse supprimé : le bot ne le publie plus. Tu gardes ta place, et `/uno table` fait un nouvel essai.

## The same rules again

label-last-time = Comme la dernière fois
refused-no-last-time = L’hôte n’a sur ce serveur aucune partie précédente dont reprendre les règles.
