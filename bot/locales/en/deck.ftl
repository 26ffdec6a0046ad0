### Filling a deck with Jokers, reading them, and "everyone brings one".

# Fills the deck with Jokers chosen at random.
label-surprise = Surprise me
label-surprise-ten = Surprise me with ten
# Opens the editor for a deck of up to ten Jokers.
label-deck-more = All Jokers
label-deck-read = Read the Jokers
label-deck-done = Done
label-deck-bring = { $on ->
   *[0] Everyone brings one: off
    [1] Everyone brings one: on
}
deck-title = Jokers in the deck ({ $count }/{ $most })
deck-hint = The official deck has three. More is a house rule.
deck-bring-on = Each player may add one in the lobby, while the deck has room.
deck-own = { $page ->
    [1] This server's Jokers
   *[other] This server's Jokers ({ $page })
}
deck-remove = Take a Joker out…
deck-too-long = They are too long to describe here. Tap **Read the Jokers**.
deck-joker-blanked = It is blank while dares are turned off on this server. It returns with them.
# $by is the player who brought it.
deck-joker-brought = { $joker } (from { $by })

rule-many-jokers-label = { $value } Special Jokers
rule-many-jokers-hint = The official deck has three.
rule-bring-one-label = Everyone brings one
rule-bring-one-hint = Each player may add a Joker in the lobby, for the others to approve.

label-bring = Bring a Joker
# Takes the Joker that the reader brought out of the deck.
label-bring-back = Take mine back
bring-how = Add one Joker to this table's deck. The others are then asked to approve it.
bring-yours = You brought **{ $joker }**. Choosing another replaces it.
bring-copy = The table keeps a copy. If you edit your Joker, choose it again.
bring-write = `/uno joker create` makes one of your own.
bring-own = Choose one of your own…
# The host's menu of the Jokers that others brought.
bring-veto = Take out someone else's…
refused-bringing-off = Players do not bring Jokers to this table. The host can allow it under Rules.
refused-deck-full = The deck is full: it takes { $most } Jokers. The host can take one out to make room.
refused-deck-overfull = With those that players brought, that makes { $count } Jokers. A deck takes { $most }, so take some out.
refused-approve-first = Someone has brought a Joker that you have not approved. Read it and tap Approve first.
