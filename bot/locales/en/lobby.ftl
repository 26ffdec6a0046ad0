### The public message before the first deal.

## The lobby

label-join = Join
label-leave = Leave
label-start = Start
# Starts without the players who have yet to approve the rules.
label-start-without = Start without them
label-add-computer = Add computer
label-rules = Rules
label-approve = Approve
lobby-title = Who's in for Uno?
lobby-players = Players ({ $count }/{ $most })
# The lobby has room for 45 words, the players' names among them.
lobby-jokers = { $count ->
    [one] 1 Joker
   *[other] { $count } Jokers
}
lobby-rematch = Rematch? It starts when all are back
lobby-consent = Your hand comes by DM or here.
lobby-closes = Closes { $when }.
# The same hourglass marks the players who have yet to approve.
lobby-changed = ⏳ **To approve:** { $changes }
lobby-these-rules = these rules
lobby-rule-off = Off: { $rule }
lobby-jokers-out = Jokers taken out
label-what-changed = What changed
done-approved = You have approved the rules.
lobby-computers = Computers: level or remove
label-all-computers = All computers
label-remove-computer = Remove { $name }
mark-host = host
lobby-keeps-vanishing = The lobby keeps being deleted, so the bot has stopped posting it. You keep your seat, and `/uno table` tries again.

## The same rules again

label-last-time = Same as last time
refused-no-last-time = The host has no earlier match here to take the rules from.
