### Writing a Joker as a sentence.

# These two are in the lobby, so keep them short.
label-write-joker = Write a Joker
label-take-out-joker = Take one out
writing-form-rule = The rule, in your own words
writing-form-rule-hint = Everyone else draws 2 (or empty, for menus)
writing-form-name = A name and an emoji, if you like
writing-form-name-hint = ⚡ Thunderstorm
# The name of a card whose writer gave it none. $effect is the label of its first effect.
joker-named-by-effect = { $effect } Joker
writing-readings = Is this what you mean?
writing-no-reading = The bot cannot carry that out
writing-typed = You wrote: “{ $rule }”
writing-unknown = Words not understood: { $words }
writing-own-words = Keep my words, for the table to judge
writing-alike = Ready-made ones like it…
label-use-reading = Use this
label-adjust = Adjust
label-keep-as-written = As a rule
label-keep-as-dare = As a dare
label-reword = Reword
label-own-words = Keep my words
label-use-menus = Use menus
# Moves the effects that come before a branch into one of its ways.
label-move-in = Move effects into “{ $way }”
writing-in-deck = { $others ->
    [0] Saved, and in the deck.
   *[other] Saved, and in the deck, for the others to approve.
}
writing-replaced = Each player adds one, so it replaces **{ $joker }**.
writing-not-in-deck = Saved, but not in the deck.
writing-instead = Put it in place of…
label-into-deck = Put it in the deck
writing-who-takes-out = A Joker written for this table can be taken out by its writer or the host.
refused-join-to-write = Tap **{ label-join }** first, and then write a Joker for this table.
# Try it, in one sentence: how often its holder wins, and how many turns a round takes.
try-verdict = { $wins ->
    [more] A strong card
    [less] A card that backfires
   *[unclear] About as strong as a plain wild
}{ $turns ->
    [more] , and rounds run longer.
    [less] , and rounds end sooner.
   *[unclear] .
}
