### The public message before the first deal.

## The lobby

label-join = Rejoindre
label-leave = Quitter
label-start = Lancer
label-start-without = Lancer sans eux
label-add-computer = Ajouter un ordi
label-rules = Règles
label-approve = Accepter
lobby-title = Qui veut faire un Uno ?
lobby-players = Joueurs ({ $count }/{ $most })
lobby-jokers = { $count ->
    [1] 1 Atout
   *[other] { $count } Atouts
}
lobby-rematch = Revanche ? On attend tout le monde
lobby-consent = Ta main arrive en MP ou ici.
lobby-closes = Le lobby ferme { $when }.
lobby-changed = ⏳ **À accepter :** { $changes }
lobby-these-rules = ces règles
lobby-rule-off = Désactivé : { $rule }
lobby-jokers-out = Atouts retirés
label-what-changed = Changements
done-approved = Tu as accepté les règles.
lobby-computers = Régler ou retirer un ordi
label-all-computers = Tous les ordis
label-remove-computer = Retirer { $name }
mark-host = hôte
lobby-keeps-vanishing = Le lobby est sans cesse supprimé : le bot ne le publie plus. Tu gardes ta place, et `/uno table` fait un nouvel essai.

## The same rules again

label-last-time = Mêmes règles qu’avant
refused-no-last-time = L’hôte n’a ici aucune partie précédente dont reprendre les règles.
