## A copy of a hand that is not kept current

hand-moved-dm = Ta main est maintenant dans tes MP.
hand-moved-channel = Ta main est maintenant dans [le salon de la table]({ $link }). **{ label-my-hand }** l’y ouvre.
hand-moved-copy = Ta main est maintenant dans un autre message de ce salon.
hand-moved-nowhere = Cette copie de ta main n’est plus mise à jour.
label-hand-back = La ramener ici

## On the hands

table-keeps-vanishing = La table est sans cesse supprimée : le bot ne la publie plus. Le jeu continue ici. `/uno table` fait un nouvel essai.

## To the people in a lobby

lobby-keeps-vanishing = Le lobby est sans cesse supprimé : le bot ne le publie plus. Tu gardes ta place, et `/uno table` fait un nouvel essai.

refused-upload-failed = Le fichier n’est pas arrivé jusqu’à Discord. Réessaie dans un instant.
