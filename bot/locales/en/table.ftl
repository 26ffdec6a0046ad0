# The lobby, the table, the hand and the results. A $name may be several names in a list.

language-name = English
list-and = { $first } and { $last }

## Names

you = You
computer-name = Computer { $number }
forgotten-name = Someone
colour-red = Red
colour-yellow = Yellow
colour-green = Green
colour-blue = Blue
card-coloured = { $colour } { $rank }
card-skip = Skip
card-reverse = Reverse
card-draw_two = +2
card-wild = Wild
card-draw_four = Wild +4
card-shuffle = Shuffle Hands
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
label-start-without = Start without them
label-add-computer = Add computer
label-remove-computer = Remove this computer
label-rules = Rules
label-approve = Approve
label-my-hand = My hand
label-uno = UNO!
label-catch = Catch
label-refresh = Refresh
label-back = I'm back
label-next-round = Next round
label-rematch = Rematch
label-resume = Resume
label-shelve = Shelve it and start anew
label-draw = Draw
label-pass = Pass
label-take = Take { $count }
label-challenge = Challenge
label-cancel = Cancel
label-player = { $name } ({ $count })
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
round-of = Round { $number } · to { $target }
top-wild = { $card } · { $colour }
on-top = On top: **{ $card }**
paused = ⏸️ Paused
kept-until = The match expires { $when }
time-ends = turn ends { $when }
awaiting-turn = { $name } to play
awaiting-colour = { $name } to name a colour
awaiting-answer = { $name } to answer +{ $count }
awaiting-swap = { $name } to choose a hand
awaiting-choose = { $name } to choose a player
awaiting-pick = { $name } to pick cards
awaiting-vote = { $name } to vote
seat-cards =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
seat-total = { $total } pts
mark-called = 📣 **UNO!**
mark-away = 💤
mark-left = left
direction-down = Turns go down
direction-up = Turns go up
draw-pile = { $count } left to draw
waiting-to-join = Joining next round: { $name }
dare =
    🎭 Dare for { $name }: { $dare } { $count ->
        [0] (no forfeit)
       *[other] (or draw { $count })
    }
ban-on-all = 🚫 Nobody may play { $banned } for now.
ban-on-you = 🚫 On your next turn you may not play { $banned }.
exposed = 👀 { $name } is down to one card and has not called.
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
ask-penalty = +{ $count } for you
ask-stack = Stack a draw card to pass it on.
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
reminder = It's your move in Uno: { $place }
reminder-mention = { $mention } it's your move.

## What happened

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
did-caught = { $name } caught { $target } without a call.
did-bluff_found = { $name } challenged and won: { $target } held a { $colour } card.
did-no_bluff = { $name } challenged and lost: { $target } held no { $colour } card.
did-shown = { $name } showed { $cards }
did-reshuffled = The discards were shuffled.
did-left = { $name } left.
did-swapped = { $name } swapped hands with { $target }.
did-passed_left = All hands moved left.
did-passed_right = All hands moved right.
did-redealt = All hands were pooled and dealt again.
did-discarded = { $name } discarded { $count }.
did-gave = { $name } gave { $target } { $count ->
        [one] a card.
       *[other] { $count } cards.
    }
did-stole = { $name } took { $count } from { $target }.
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

went-out = { $name } went out: +{ $points }
went-out-lowest = { $name } went out
left-holding = { $name } held { $cards }{ "\u00A0" }={ "\u00A0" }**{ $points }**
nothing-left = No cards were left.
next-deal = The next deal comes { $when }, or when everyone is ready.
ready = ✅ Ready: { $name }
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
standing = **{ $name }** · { $total } pts
rating-change = rating { $rating } ({ $change })
chart-alt =
    A line chart of the race to { $target } over { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }. Lines and final totals: { $key }.
sheet-empty = No round has been finished yet.
