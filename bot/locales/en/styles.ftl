### Named sets of rules. A menu shows the name and what it means, in 100 characters each.

style-official = Official
style-official-means = The classic deck by the rule sheet, with no house rules
style-family = Family
style-family-means = Stack +2 on +2 and +4 on +4. A +4 is always allowed, and rounds open on a number
style-party = Party
style-party-means = Stack draw cards, jump in out of turn, and trade hands on a 7 or a 0
style-chaos = Chaos
style-chaos-means = Party, plus runs, drawing until you can play, and dodging penalties with Skip or Reverse
style-no_mercy = No Mercy
style-no_mercy-means = A harsher deck with +6 and +10. Reach 25 cards and you are out of the round
# Rules that match none of the styles.
style-custom = Custom
style-menu = Start from a style…
