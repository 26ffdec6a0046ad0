### Named sets of rules.

style-official = Offiziell
style-official-means = Das klassische Deck nach Anleitung, ohne Hausregeln
style-family = Familie
style-family-means = +2 auf +2 und +4 auf +4 stapeln. +4 geht immer, und Runden beginnen mit einer Zahl
style-party = Party
style-party-means = Ziehkarten stapeln, reinwerfen und bei 7 oder 0 die Hände tauschen
style-chaos = Chaos
style-chaos-means = Party plus Serien, „Ziehen, bis es passt“ und Kontern mit Aussetzen oder Retour
style-no_mercy = No Mercy
style-no_mercy-means = Ein härteres Deck mit +6 und +10. Mit 25 Karten bist du aus der Runde raus
style-custom = Angepasst
style-menu = Mit einer Spielart beginnen…
