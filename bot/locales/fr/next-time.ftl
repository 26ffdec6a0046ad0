## The same rules again

label-last-time = Comme la dernière fois
refused-no-last-time = L’hôte n’a sur ce serveur aucune partie précédente dont reprendre les règles.

## A member's own presets

label-own-preset-save = Enregistrer pour moi
own-preset-menu = Charger un des tiens…
own-preset-delete-menu = Supprimer un des tiens…
own-preset-form-title = Un préréglage à toi ({ $most } au plus)
own-preset-saved = Préréglage **{ $name }** enregistré pour toi. Sur ce serveur, `/uno jouer` le propose sous `préréglage`.
own-preset-replace-question = Tu as déjà un préréglage **{ $name }**. Remplacer ses règles et ses Atouts par ceux-ci ?
refused-own-presets-full = Tu peux garder { $most } préréglages à toi par serveur. Supprimes-en un, ou réutilise un de leurs noms.

## Pings

command-start-invite = Les personnes à inviter : choisis chacune avec @
command-start-invite-name = inviter
refused-bad-invite = Pour inviter, choisis de 1 à { $most } personnes avec @. Les rôles ne peuvent pas être invités. Aucun lobby n’a été ouvert.
invite-if-anew = Recommencer invitera { $mentions }.
not-invited = Aucune invitation n’a été envoyée à { $mentions }. Le bot ne mentionne que les personnes qui voient ce salon, acceptent les invitations et n’en ont pas reçu plusieurs récemment, et { $most } par heure au plus de ta part. Tout le monde ici peut quand même appuyer sur Rejoindre.
ping-invite = { $mentions } { $name } propose un Uno ici.
ping-joined = { $mentions } { $name } a rejoint ton lobby de Uno.
ping-rematch = { $mentions } { $name } demande une revanche au Uno.
label-ping-off = Ne plus me mentionner pour ça
done-ping-off = { $kind ->
    [invite] Tu ne recevras plus de mention pour les invitations.
    [joined] Tu ne recevras plus de mention quand quelqu’un rejoint ton lobby.
   *[rematch] Tu ne recevras plus de mention pour les revanches.
} `/uno paramètres` permet de les réactiver.
setting-pings = **Me mentionner dans le salon pour**
setting-pings-invite = Les invitations
setting-pings-joined = Une arrivée dans mon lobby
setting-pings-rematch = Les revanches
setting-pings-none = Rien de tout ça
