### The public message before the first deal.

## The lobby

label-join = Join
label-leave = Leave
label-start = Start
# Starts without the players who have yet to approve the rules.
label-start-without = Start without them
label-add-computer = Add computer
label-remove-computer = Remove this computer
label-rules = Rules
label-approve = Approve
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
lobby-keeps-vanishing = The lobby keeps being deleted, so the bot has stopped posting it. You keep your seat, and `/uno table` tries again.

## The same rules again

label-last-time = Same as last time
refused-no-last-time = The host has no earlier match in this server to take the rules from.
