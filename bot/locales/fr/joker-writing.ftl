label-write-joker = Écrire un Atout
label-take-out-joker = Retirer un Atout
writing-form-rule = La règle, avec tes mots
writing-form-rule-hint = Les autres piochent 2 (ou vide, pour le menu)
writing-form-name = Un nom et un émoji, si tu veux
writing-form-name-hint = ⚡ Orage
joker-named-by-effect = Atout : { $effect }
writing-readings = C’est bien ça ?
writing-no-reading = Le bot ne sait pas faire ça
writing-typed = Tu as écrit : « { $rule } »
writing-unknown = Mots non compris : { $words }
writing-own-words = Garder mon texte, la table tranchera
writing-alike = Atouts tout faits du même genre…
label-use-reading = Prendre celui-ci
label-adjust = Ajuster
label-keep-as-written = Comme règle
label-keep-as-dare = Comme gage
label-reword = Reformuler
label-own-words = Garder mon texte
label-use-menus = Voir les menus
label-move-in = Mettre les effets sous « { $way } »
writing-in-deck = { $others ->
    [0] Enregistré et ajouté au paquet.
   *[other] Enregistré et ajouté au paquet. Aux autres de l’accepter.
}
writing-replaced = Chacun en ajoute un seul : il remplace **{ $joker }**.
writing-not-in-deck = Enregistré, mais pas dans le paquet.
writing-instead = Le mettre à la place de…
label-into-deck = L’ajouter au paquet
writing-who-takes-out = Un Atout écrit pour cette table peut être retiré par son auteur ou par l’hôte.
refused-join-to-write = Appuie d’abord sur **{ label-join }**, puis écris un Atout pour cette table.
try-verdict = { $wins ->
    [more] Une carte forte
    [less] Une carte qui se retourne contre toi
   *[unclear] À peu près aussi forte qu’un Joker ordinaire
}{ $turns ->
    [more] , et les manches durent plus longtemps.
    [less] , et les manches finissent plus tôt.
   *[unclear] .
}
