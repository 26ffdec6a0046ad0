# The lobby, the table, the hand and the results. A $name may be several names in a list.

language-name = English
list-and = { $first } and { $last }

## Names

# Stands for the reader in a list of players.
you = You
computer-name = Computer { $number }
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
deck-alt = The back of a card
level-easy = Easy
level-normal = Normal
level-hard = Hard
level-easy-means = Plays any card it can
level-normal-means = Saves its wilds and catches you out
level-hard-means = Counts cards, bluffs and challenges

## Buttons and menus

label-join = Join
label-leave = Leave
label-start = Start
# Starts without the players who have yet to approve the rules.
label-start-without = Start without them
label-add-computer = Add computer
label-remove-computer = Remove this computer
label-rules = Rules
label-approve = Approve
label-my-hand = My hand
label-uno = UNO!
# Accuses the player who has one card and has not called UNO. It shares a phone's row with three others.
label-catch = Catch
label-refresh = Refresh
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

## The lobby

lobby-title = Who's in for Uno?
lobby-players = Players ({ $count }/{ $most })
lobby-official-rules = Official rules, no house rules
lobby-house-rules = House rules
lobby-jokers =
    { $count ->
        [0] No Special Jokers in the deck
        [one] 1 Special Joker in the deck
       *[other] { $count } Special Jokers in the deck
    }
lobby-rules-changed = **The rules have changed.** Read them, then tap Approve.
lobby-rematch = A rematch: it starts by itself once everyone is back.
lobby-consent = Joining approves these rules and lets the bot DM you your hand.
lobby-closes = The lobby closes { $when }.
mark-host = host
mark-to-approve = ⏳ yet to approve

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
# The order of turns, down or up the list of players.
direction-down = Play goes down
direction-up = Play goes up
# Cards in the draw pile.
draw-pile = { $count } left to draw
waiting-to-join = Joining next round: { $name }
dare =
    🎭 Dare for { $name }: { $dare } { $count ->
        [0] (no forfeit)
       *[other] (or draw { $count })
    }
ban-on-all = 🚫 Nobody may play { $banned } for now.
ban-on-you = 🚫 On your next turn you may not play { $banned }.
exposed = 👀 { $name } is down to one card and has not called UNO.
exposed-you = 📣 **One card left: tap UNO! before you are caught.**
dms-closed-public = No DM could reach { $name }. Tap My hand to play here.
banned-red = red cards
banned-yellow = yellow cards
banned-green = green cards
banned-blue = blue cards
banned-actions = action cards
banned-wilds = wilds
banned-jokers = Special Jokers

## The hand

ask-turn = Your turn
ask-drawn = You drew **{ $card }** and may play it.
# A heading: the reader faces a draw card, for $count cards.
ask-penalty = +{ $count } for you
ask-stack = Stack a draw card to pass it on.
# $count and $more are numbers of cards.
ask-challenge = Was it a bluff? If you challenge and { $name } held a **{ $colour }** card, they draw { $count }. If not, you draw { $more }.
ask-colour = Name a colour
ask-colour-for = You are playing **{ $card }**.
ask-player = Choose a player
ask-swap = You swap hands with them.
ask-pick =
    { $count ->
        [one] Pick a card
       *[other] Pick { $count } cards
    }
ask-give = What you pick goes to { $name }.
ask-discard = What you pick is discarded.
picked = Picked: { $cards }
ask-dare = A dare for you
ask-vote = Your vote
# A heading: the move has been accepted, and is about to be made.
ask-held = Your move is in
ask-held-why = It is made in a moment, once the others have had their chance to catch.
may-jump-in = ⚡ You hold the same card: jump in!
your-cards = Your cards: { $cards }
your-other-cards = Your other cards: { $cards }
shown-to-you = 🔍 { $name } showed you: { $cards }
you-are-away = 💤 A computer is playing for you. Tap I'm back to take over.
you-join-next = You are dealt in from the next round.
you-left = You have left this table.
dms-closed = No DM could reach you, so your hand is here. Only you can see it.
channel-blocked = The bot cannot update the table in its channel. Play goes on here.
# $place is a link to the table, here and in waiting.ftl.
reminder = It's your move in Uno: { $place }
reminder-mention = { $mention } it's your move.

## What happened

# A part of the sentences that count cards.
so-many-cards = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
did-dealt = { $name } dealt and turned up { $card }.
did-played = { $name } played { $card }.
did-played-naming = { $name } played { $card } and named { $colour }.
did-jumped_in = { $name } jumped in with { $card }.
did-named = { $name } named { $colour }.
did-drew =
    { $name } { $count ->
        [0] found nothing to draw.
        [one] drew a card.
       *[other] drew { $count } cards.
    }
did-took =
    { $name } { $count ->
        [one] took 1 card.
       *[other] took { $count } cards.
    }
did-will_skip = { $name } will miss a turn.
did-skipped = { $name } missed a turn.
did-reversed = Play changed direction.
did-called = { $name } called UNO!
did-caught = { $name } caught { $target } not calling UNO.
did-bluff_found = { $name } challenged and won: { $target } held a { $colour } card.
did-no_bluff = { $name } challenged and lost: { $target } held no { $colour } card.
# $cards is a row of card pictures.
did-shown = { $name } showed { $cards }.
did-reshuffled = The discards were shuffled.
did-left = { $name } left.
did-swapped = { $name } swapped hands with { $target }.
# Everyone passed their hand to the player on their left.
did-passed_left = All hands moved left.
did-passed_right = All hands moved right.
did-redealt = All hands were pooled and dealt again.
did-discarded = { $name } discarded { so-many-cards }.
did-gave = { $name } gave { $target } { $count ->
        [one] a card.
       *[other] { $count } cards.
    }
did-stole = { $name } took { so-many-cards } from { $target }.
did-peeked = { $name } saw the hand of { $target }.
did-banned = { $name } may not play { $banned } next turn.
did-banned_all = No { $banned } for a lap.
did-shielded = { $name } raised a shield.
did-shield_held = A shield saved { $name }.
did-copied = { $name } copied { $card }.
did-reseated = Everyone changed seats.
did-dare_done = { $name } did the dare.
did-dare_failed = { $name } failed the dare.
did-fizzled = An effect found nothing to act on.
noted-joins_next = { $name } joins from the next round.
noted-timed_out = { $name } ran out of time.
noted-away = { $name } is away, and a computer plays for them.
noted-back = { $name } is back.
noted-hosts = { $name } is now the host.
noted-kicked = { $name } was kicked.
noted-resumed = { $name } resumed the match.

## Results

# The cards left in a hand at the end of a round, and their worth.
left-holding = { $name } held { $cards }{ "\u00A0" }={ "\u00A0" }**{ $points }**
nothing-left = No cards were left.
next-deal = The next deal comes { $when }, or when everyone is ready.
ready = ✅ Ready: { $name }
# $people is how many $name lists.
ended-won =
    🏆 { $name } { $people ->
        [one] wins
       *[other] win
    } the match
ended-forfeit =
    🏆 { $name } { $people ->
        [one] wins
       *[other] win
    } by forfeit
ended-stopped = This table was stopped
ended-deserted = Everyone left this table
ended-never_started = Nobody started this lobby, so it has closed
ended-never_resumed = Nobody resumed this match, so it has ended
ended-channel_gone = This match has ended: its channel was deleted
ended-bot_removed = This match has ended: the bot was removed from its server
standing = **{ $name }** · { $total } { $total ->
    [one] pt
   *[other] pts
}
# $change has its sign, as in +12.
rating-change = rating { $rating } ({ $change })
# For screen readers. $key lists each line's number, player and total.
chart-alt =
    A line chart of the race to { $target } over { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }. Lines and final totals: { $key }.
sheet-empty = No round has been finished yet.
