### A round in play, and the names of players and cards.

language-name = English
list-and = { $first } and { $last }
# A name or a heading, and what is said of it: a Joker and what it does, or a season and who won it.
labelled = { $label }: { $text }

## Names

# Stands for the reader in a list of players.
you = You
# Stands for a person whose data has been erased.
forgotten-name = Someone
# A colour is a button's label, a part of a card's name, and the $colour of a sentence.
colour-red = Red
colour-yellow = Yellow
colour-green = Green
colour-blue = Blue
# $rank is a number or a card-* such as Skip.
card-coloured = { $colour } { $rank }
card-skip = Skip
card-reverse = Reverse
card-draw_two = +2
card-wild = Wild
card-draw_four = Wild +4
card-shuffle = Shuffle Hands
# A menu of the wild cards in a hand.
wilds = Wilds
level-easy = Easy
level-normal = Normal
level-hard = Hard
level-easy-means = Plays any card it can
level-normal-means = Saves its wilds and catches you out
level-hard-means = Counts cards, bluffs and challenges

## Buttons and menus

label-my-hand = My hand
label-uno = UNO!
# Accuses the player who has one card and has not called UNO. It shares a phone's row with three others.
label-catch = Catch
# The player has returned, and takes over from the computer.
label-back = I'm back
label-next-round = Next round
label-rematch = Rematch
label-resume = Resume
# Puts the paused match aside for later, and opens a new lobby.
label-shelve = Shelve it and start anew
label-draw = Draw
# Ends the turn without playing.
label-pass = Pass
# Accepts a penalty of $count cards.
label-take = Take { $count }
label-challenge = Challenge
label-cancel = Cancel
# $count is the cards in their hand.
label-player = { $name } ({ $count })
# The next six are about a dare. "They" is one player.
label-they-did-it = They did it
label-they-failed = They failed
label-who-failed = Who failed the dare?
label-nobody-failed = Nobody failed
label-i-did-it = I did it
label-forfeit =
    { $count ->
        [0] Refuse
       *[other] Draw { $count } instead
    }

## A round in play

single-round = One round
# $target is the points that win the match.
round-of = Round { $number } · to { NUMBER($target, useGrouping: 0) }
# A wild card on top, and the colour that was named for it.
top-wild = { $card } · { $colour }
on-top = On top: **{ $card }**
paused = ⏸️ Paused
kept-until = The match expires { $when }
# In the small print, after a round-of.
time-ends = turn ends { $when }
# An awaiting-* is a heading that says whom the table waits for.
awaiting-turn = { $name } to play
awaiting-colour = { $name } to name a colour
# They face a draw card, for $count cards.
awaiting-answer = { $name } to answer +{ $count }
# They choose whom to swap hands with.
awaiting-swap = { $name } to choose a hand
awaiting-choose = { $name } to choose a player
awaiting-pick = { $name } to pick cards
awaiting-vote = { $name } to vote
seat-cards =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
seat-total = { $total } { $total ->
    [one] pt
   *[other] pts
}
mark-called = 📣 **UNO!**
mark-away = 💤
# Has left the table.
mark-left = left
waiting-to-join = Joining next round: { $name }
dare =
    🎭 Dare for { $name }: { $dare } { $count ->
        [0] (no forfeit)
       *[other] (or draw { $count })
    }
dare-you = 🎭 Dare for you: { $dare } { dare-forfeit }
dare-you-and = 🎭 Dare for you, along with { $name }: { $dare } { dare-forfeit }
ban-on-all = 🚫 Nobody may play { $banned } for now.
ban-on-you = 🚫 On your next turn you may not play { $banned }.
dms-closed-public = No DM could reach { $name }. Tap My hand to play here.
banned-red = red cards
banned-yellow = yellow cards
banned-green = green cards
banned-blue = blue cards
banned-actions = action cards
banned-wilds = wilds
banned-jokers = Special Jokers
dare-forfeit =
    { $count ->
        [0] (no forfeit)
       *[other] (or draw { $count })
    }

## Watching

# A player who reaches $target points is out of the match.
round-of-knockout = Round { $number } · out at { NUMBER($target, useGrouping: 0) }
watching = Watching: { $name }
# Played their last card, in a round that the others play on. The next two are ways to lose.
mark-finished = finished
mark-out-of-round = out of the round
mark-eliminated = out of the match
# $medal is an emoji, and $place a number from 1.
you-finished = { $medal } **You finished in place { $place }.** The others play on, and you can watch.
you-are-knocked-out = 💥 **You reached { $limit } cards and are out of this round.** You can watch the rest.
you-are-eliminated = ❌ **You reached { NUMBER($target, useGrouping: 0) } points in round { $number } and are out of the match.** You can watch the rest.
refused-out-of-round = You are out of this round. You can watch the rest of it.
refused-eliminated = You are out of this match. You can watch the rest of it.

## The No Mercy cards

card-coloured_four = +4
card-discard_all = Discard All
card-skip_everyone = Skip Everyone
card-reverse_four = Wild Reverse +4
card-draw_six = Wild +6
card-draw_ten = Wild +10
card-roulette = Colour Roulette

## The Joker on top. Its "you" is whoever played it, so it is quoted.

top-joker = It reads: “{ $text }”
top-joker-turned-up = Turned up at the deal, it is a plain wild card.
