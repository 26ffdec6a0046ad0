label-joker-more = Plus
label-joker-less = Moins
label-joker-words = Nom et textes
label-joker-answer = Riposter à une pénalité
label-answer-remove = Retirer la riposte
label-way = Option { $number }
label-way-yes = Si oui
label-way-no = Sinon
label-way-heads = Pile
label-way-tails = Face
label-way-add = Ajouter une option
label-way-remove = Retirer l’option
joker-editor-further-kinds = Ou un effet avancé…
joker-editor-other-kinds = Autres effets…
joker-editor-other-values = Autres choix…
joker-editor-choose = Choisis ce qu’il fait…
joker-editor-in-way = -# Tu écris ce qui se passe dans le cas **{ $way }**.
joker-editor-answer = -# Une riposte se joue quand une carte de pénalité te vise. Les autres effets de l’Atout ne s’appliquent alors pas.
joker-more-to-write = Pas encore enregistré : il y a trop de textes pour un seul formulaire. Appuie de nouveau sur **Enregistrer**.
joker-bad-words = ⚠️ { $effect ->
    [dare] Un gage
   *[other] Une règle
} doit compter de 1 à { $most } caractères visibles.

## Why a part of a card can do nothing

joker-idle-nobody-before = aucun effet précédent ne vise de joueur, donc « le même » ne désigne personne.
joker-idle-nothing-moved = aucune carte ne bouge juste avant, donc « le même nombre » vaut zéro.
joker-idle-one-player = c’est le même joueur des deux côtés, donc il ne se passe rien.
joker-idle-own-hand = tu vois déjà ta propre main.
joker-idle-nobody-lacks = tout le monde a au moins une carte, donc personne n’est visé.
joker-idle-no-such-card = les joueurs qui n’ont pas ces cartes n’en ont aucune à défausser.
joker-idle-undone = cela annule l’effet précédent.
joker-idle-repeated = la carte le fait déjà, et une seconde fois n’ajoute rien.
joker-idle-too-multiplied = les points d’une manche ne peuvent pas être multipliés autant.
joker-idle-empty-branch = ses options sont vides. Appuie sur l’une d’elles pour lui donner un effet.
joker-idle-ways-alike = toutes ses options font la même chose, donc rien ne se décide.
joker-idle-foregone = ce test donne toujours le même résultat, donc une des options n’arrive jamais.
