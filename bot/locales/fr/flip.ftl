label-deck-flip = Flip
label-help-flip = Flip
style-flip = Flip
style-flip-means = Des cartes à deux faces. Un Flip retourne tout vers un côté sombre plus dur

colour-pink = Rose
colour-orange = Orange
colour-teal = Cyan
colour-purple = Violet
banned-pink = de cartes roses
banned-orange = de cartes orange
banned-teal = de cartes cyan
banned-purple = de cartes violettes
card-draw_one = +1
card-draw_five = +5
card-flip = Flip
card-wild_two = Joker +2
card-draw_colour = Pioche couleur

side-light = ☀️ Côté clair
side-dark = 🌙 **Côté sombre**
pile-back = Pioche { $card }
label-backs = Versos
backs-of = { $name }, verso : { $cards }
joker-colours = Atouts : { $pairs }
top-joker-flipped = Révélée par un Flip, cette carte est un simple Joker.
did-flipped = Tout est retourné.

ask-draw-to-colour = Pioche jusqu’à tirer { $colour }
ask-challenge-to-colour = Contester ? Si { $name } avait la couleur **{ $colour }**, { $name } pioche. Sinon, prends-en { $more } de plus.
awaiting-draw-to-colour = À { $name } de piocher jusqu’à tirer { $colour }

tip-flip = Un Flip retourne toutes les cartes, les tiennes aussi.
tip-backs = Tu vois tous les versos, sauf les tiens.
tip-wild_draw = Ce Joker peut cacher un bluff.
hint-why-avoids-bluff-in-flip = ton Joker de pénalité serait du bluff, et on pourrait le contester

rule-no-bluff-label-in-flip = Joker de pénalité sans bluff
rule-no-bluff-hint-in-flip = Il est interdit tant que tu as la couleur en cours, donc personne ne conteste
rule-free-draw-four-label-in-flip = Joker de pénalité à tout moment
rule-free-draw-four-hint-in-flip = Il est permis quelle que soit ta main, et personne ne conteste
rule-draw-four-label-in-flip = Joker de pénalité contestable
rule-draw-four-hint-in-flip = Tu peux bluffer avec, et le joueur suivant peut contester
rule-stacking-hint-in-flip = { $value ->
    [off] On ne répond pas à une carte de pénalité par une autre
   *[same] Réponds à un +1, un +2 ou un +5 par le même, et fais suivre le total
    [upward] Fais suivre avec la même pénalité, ou un +2 sur un +1
    [mixed] Fais suivre avec la même pénalité, un +2 sur un +1, ou un +1 de la couleur annoncée sur un +2
}

help-flip =
    ## Les cartes Flip
    Chaque carte a un côté clair et un côté sombre, et les manches commencent côté clair. Tu vois le verso de toutes les mains, sauf la tienne.
    - **Flip** (20) : la pioche, la défausse et toutes les mains sont retournées. La carte du fond de la défausse passe dessus.
    ### Côté clair
    - **Passe-tour**, **Sens inverse** (20) et **Joker** (40) se jouent comme en Classique.
    - **+1** (10) : le joueur suivant pioche 1 carte et passe son tour.
    - **Joker +2** (50) : le joueur suivant pioche 2 cartes et passe son tour.
    ### Côté sombre
    - **+5** (20) : le joueur suivant pioche 5 cartes et passe son tour.
    - **Tous passent** (30) : tu rejoues.
    - **Pioche couleur** (60) : un Joker. Le joueur suivant pioche jusqu’à ta couleur et passe son tour.

    Un Joker de pénalité est du bluff si tu as la couleur en cours. Si on conteste, c’est toi qui pioches. Qui conteste à tort pioche 2 cartes de plus.
