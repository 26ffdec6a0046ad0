## Headlines of big moments

moment-big_draw = { $variant ->
   *[a] +{ $count } ! { $name } prend cher
    [b] +{ $count } ! Avalanche sur { $name } !
    [c] +{ $count } ! { $name } se fait un éventail
}
moment-caught = { $variant ->
   *[a] Contre-UNO ! { $name } grille { $target }
    [b] Trois lettres, { $target } ! { $name } veillait.
    [c] { $target } oublie UNO. Pas { $name }.
}
moment-bluff = { $variant ->
   *[a] Bien tenté, { $target } ! Bluff démasqué.
    [b] { $name } démasque { $target } !
    [c] Ton nez s’allonge, { $target } !
}
moment-honest = { $variant ->
   *[a] Pas de bluff ! Aïe, { $name }.
    [b] { $target } disait vrai. Dommage, { $name } !
    [c] { $name } soupçonnait { $target }. Grave erreur.
}
moment-uno = { $variant ->
   *[a] UNO ! Arrêtez { $name } !
    [b] { $name } crie UNO ! Panique !
    [c] UNO ! Gare à { $name }
}
moment-jump_in = { $variant ->
   *[a] Pardon ! { $name } intercepte
    [b] { $name } double tout le monde !
    [c] Hop ! { $name } intercepte
}
moment-swap = { $variant ->
   *[a] { $name } échange avec { $target }. Sans retour !
    [b] Jolie main, { $target }. Bises, { $name }
    [c] Tour de passe-passe : { $name } et { $target } !
}
moment-pass = { $variant ->
   *[a] La valse des mains !
    [b] Ça tourne ! Les mains passent
    [c] Dis adieu à ta main !
}
moment-redeal = { $variant ->
   *[a] On rebat les cartes !
    [b] Le grand chambardement !
    [c] Nouvelle donne pour tout le monde !
}
moment-flip = { $variant ->
   *[a] Le monde à l’envers !
    [b] Coup de théâtre !
    [c] Retournement de situation !
}
moment-joker = { $variant ->
   *[a] { $name } dégaine { $card } !
    [b] Oh oh. { $name } joue { $card }
    [c] Surprise signée { $name } : { $card } !
}
moment-knockout = { $variant ->
   *[a] K.-O. ! { $count } cartes écrasent { $name }
    [b] { $name } va au tapis !
    [c] Pas de pitié pour { $name }. K.-O. !
}
moment-out = { $variant ->
   *[a] { $name } tire sa révérence !
    [b] Rideau ! { $name } a tout posé
    [c] Rien dans les mains ! Bravo, { $name }
}

## The same moments, on the hand of someone in them

moment-big_draw-you = +{ $count } ! Tu prends cher
moment-caught-you = Contre-UNO ! Tu grilles { $target }
moment-caught-at-you = Contre-UNO ! { $name } te grille
moment-bluff-you = Tu démasques { $target } !
moment-bluff-at-you = Ton nez s’allonge !
moment-honest-you = Aïe. { $target } disait vrai.
moment-honest-at-you = { $name } te soupçonnait. Grave erreur.
moment-uno-you = UNO ! Tout le monde te regarde
moment-jump_in-you = Hop ! Tu interceptes
moment-swap-you = Tu rafles la main de { $target } !
moment-swap-at-you = { $name } rafle ta main. Merci bien !
moment-joker-you = Tu dégaines { $card } !
moment-knockout-you = K.-O. ! { $count } cartes t’écrasent
moment-out-you = Rideau ! Tu as tout posé

## Reactions

refused-reacting-too-often = Souffle un peu. Tu pourras réagir de nouveau dans quelques secondes.
refused-reactions-off = Les réactions sont désactivées.
setting-reactions = **Réactions**
setting-reactions-on = Les afficher, avec des boutons sous mes cartes
setting-reactions-off = Les masquer
server-reactions = { $reactions ->
   *[on] Les **réactions** sont activées.
    [off] Les **réactions** sont désactivées.
}
label-server-reactions = { $reactions ->
   *[on] Désactiver les réactions
    [off] Activer les réactions
}
