label-deck-flip = Flip
label-help-flip = Flip
style-flip = Flip
style-flip-means = Zweiseitige Karten. Ein Flip dreht alles auf die härtere dunkle Seite

colour-pink = Pink
colour-orange = Orange
colour-teal = Türkis
colour-purple = Lila
banned-pink = pinke Karten
banned-orange = orange Karten
banned-teal = türkise Karten
banned-purple = lila Karten
card-draw_one = +1
card-draw_five = +5
card-flip = Flip
card-wild_two = Farbwahl +2
card-draw_colour = Farbziehen

side-light = ☀️ Helle Seite
side-dark = 🌙 **Dunkle Seite**
pile-back = Stapel { $card }
label-backs = Rückseiten
backs-of = Rückseiten { $name }: { $cards }
joker-colours = Joker: { $pairs }
top-joker-flipped = Durch Flip aufgedeckt, ist er eine einfache Farbwahlkarte.
did-flipped = Alles wird umgedreht.

ask-draw-to-colour = Zieh, bis { $colour } kommt
ask-challenge-to-colour = Anzweifeln? Hatte { $name } **{ $colour }**, zieht { $name }. Sonst ziehst du { $more } mehr.
awaiting-draw-to-colour = { $name }: ziehen, bis { $colour } kommt

tip-flip = Ein Flip dreht alle Karten um, auch deine.
tip-backs = Du siehst alle Rückseiten außer deinen eigenen.
tip-wild_draw = Das kann ein Bluff sein.
hint-why-avoids-bluff-in-flip = Deine Farbwahl-Ziehkarte wäre ein Bluff und könnte angezweifelt werden

rule-no-bluff-label-in-flip = Farbwahl-Ziehkarte nur ohne die Farbe
rule-no-bluff-hint-in-flip = Sie geht nur, wenn du die aktuelle Farbe nicht hast. Niemand zweifelt an
rule-free-draw-four-label-in-flip = Farbwahl-Ziehkarte geht immer
rule-free-draw-four-hint-in-flip = Sie ist mit jeder Hand erlaubt, und niemand zweifelt an
rule-draw-four-label-in-flip = Farbwahl-Ziehkarte ist anzweifelbar
rule-draw-four-hint-in-flip = Du darfst damit bluffen, und der nächste Spieler darf anzweifeln
rule-stacking-hint-in-flip = { $value ->
    [off] Eine Ziehkarte lässt sich nicht mit einer anderen kontern
   *[same] Leg auf +1, +2 oder +5 die gleiche Ziehkarte und gib die Summe weiter
    [upward] Gib die Summe weiter: mit gleicher Ziehkarte oder +2 auf +1
    [mixed] Gib die Summe weiter: mit gleicher Ziehkarte, +2 auf +1 oder +1 der Wunschfarbe auf +2
}

help-flip =
    ## Die Flip-Karten
    Jede Karte hat eine helle und eine dunkle Seite, und Runden beginnen auf der hellen. Du siehst alle Rückseiten außer deinen eigenen.
    - **Flip** (20): Stapel, Ablage und alle Hände werden umgedreht. Die unterste Karte der Ablage liegt nun oben.
    ### Helle Seite
    - **Aussetzen**, **Retour** (20) und **Farbwahl** (40) sind wie im klassischen Deck.
    - **+1** (10): Der nächste Spieler zieht 1 und setzt aus.
    - **Farbwahl +2** (50): Der nächste Spieler zieht 2 und setzt aus.
    ### Dunkle Seite
    - **+5** (20): Der nächste Spieler zieht 5 und setzt aus.
    - **Alle aussetzen** (30): Du bist noch einmal dran.
    - **Farbziehen** (60): Eine Farbwahlkarte. Der nächste Spieler zieht, bis deine Farbe kommt, und setzt aus.

    Eine Farbwahl-Ziehkarte ist ein Bluff, wenn du die aktuelle Farbe hast. Wird angezweifelt, ziehst du selbst. Wer zu Unrecht zweifelt, zieht 2 mehr.
