### The Joker editor's "Testen".

label-joker-try = Testen
try-title = Im Test: { $joker }
try-turn = In einer Beispielrunde
try-answer = Gegen eine Ziehkarte
try-hands = Karten auf der Hand:
try-waiting = Computer spielen gerade ein paar hundert Runden damit. Die Zahlen erscheinen hier.
try-rounds = In { $rounds } Computerrunden
try-wins = { $verdict ->
    [more] Er nützt seinem Besitzer
    [less] Er schadet seinem Besitzer
   *[unclear] Kein klarer Vor- oder Nachteil
}: { $joker } % der Runden gewonnen, mit einer einfachen Farbwahlkarte { $blank } % (± { $margin }).
try-turns = { $verdict ->
    [more] Die Runden werden länger
    [less] Die Runden werden kürzer
   *[unclear] Kein klarer Einfluss auf die Länge
}: { $joker } Züge gegenüber { $blank } (± { $margin }).
try-method = Vier Computer der Stufe Normal spielen { $deals } Kartenverteilungen nach offiziellen Regeln, je einmal mit jeder der beiden Karten in einer Hand. „±“ ist die 95-%-Fehlerspanne des Unterschieds. Punkte, Mutproben und eigene Regeln werden nicht gemessen, und Menschen spielen anders.
try-failed = Die Computerrunden konnten nicht gespielt werden. Der Betreiber des Bots findet den Grund im Log.
refused-trial-running = Deine letzten Computerrunden laufen noch. Teste diesen Joker danach.
refused-trial-rationed = Du kannst { $most }-mal pro Stunde Computerrunden spielen lassen. Versuch es für die Zahlen später noch mal.
refused-trial-busy = Die Computer testen gerade andere Joker. Versuch es für die Zahlen später noch mal.
refused-trial-too-long = Die Computerrunden dauerten zu lange und wurden abgebrochen, darum gibt es keine Zahlen.
