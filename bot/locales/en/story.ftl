### What a result leaves to retell.

## Awards. Each should fit a line or two on a phone.

award-comeback = 🚀 **Comeback** · { $name } won from { $count } behind
award-hit = 💥 **Biggest hit** · { $name } gave { $target } +{ $count }
award-bluff = 🎭 **Best bluff** · { $name } { $count ->
    [one] got away with one
   *[other] got away with { $count }
}
award-recovery = 🧗 **Great escape** · { $name } went from { $count } cards to 0
award-detective = 🔍 **Lie detector** · { $name } called { $count ->
    [one] a bluff
   *[other] { $count } bluffs
}
award-catcher = 🦅 **Eagle eye** · { $name } made { $count ->
    [one] a catch
   *[other] { $count } catches
}
award-jumper = ⚡ **Quick hands** · { $name } jumped in { $count ->
    [one] once
    [2] twice
   *[other] { $count } times
}
award-close = 🤏 **So close** · { $name } got to one card{ $count ->
    [one] { "" }
    [2] { " " }twice
   *[other] { " " }{ $count } times
}
award-magnet = 🧲 **Card magnet** · { $name } drew { $count } cards
award-comeback-you = 🚀 **Comeback** · You won from { $count } behind
award-hit-you = 💥 **Biggest hit** · You gave { $target } +{ $count }
award-hit-at-you = 💥 **Biggest hit** · { $name } gave you +{ $count }
award-bluff-you = 🎭 **Best bluff** · You got away with { $count ->
    [one] one
   *[other] { $count }
}
award-recovery-you = 🧗 **Great escape** · You went from { $count } cards to 0
award-detective-you = 🔍 **Lie detector** · You called { $count ->
    [one] a bluff
   *[other] { $count } bluffs
}
award-catcher-you = 🦅 **Eagle eye** · You made { $count ->
    [one] a catch
   *[other] { $count } catches
}
award-jumper-you = ⚡ **Quick hands** · You jumped in { $count ->
    [one] once
    [2] twice
   *[other] { $count } times
}
award-close-you = 🤏 **So close** · You got to one card { $count ->
    [one] once
    [2] twice
   *[other] { $count } times
}
award-magnet-you = 🧲 **Card magnet** · You drew { $count } cards

## The evening's tally. $wins lists names, each with a number.

tally-tonight = 🌙 Wins tonight: { $wins }
tally-so-far = Wins so far: { $wins }

## Achievements. Each has a title, and says how it is earned.

achievement-new = 🏅 { $name } unlocked { $titles }
achievement-new-you = 🏅 You unlocked { $titles }
# Follows achievement-new, when other players have unlocked something too.
achievement-others = more in **{ label-result }**
achievements-count = Achievements: { $count } of { $most }
label-achievements = My achievements
achievement-round = Out!
achievement-round-how = Win a round
achievement-match = The Long Game
achievement-match-how = Win a match played for points
achievement-streak = Hat Trick
achievement-streak-how = Win 3 rounds in a row in one match
achievement-haul = Jackpot
achievement-haul-how = Win a round worth 200 points
achievement-clean = Spotless
achievement-clean-how = Finish without drawing a card
achievement-wild = Wild Finish
achievement-wild-how = Finish on a wild card
achievement-recovery = Escape Artist
achievement-recovery-how = Finish after holding 15 cards
achievement-comeback = Never Say Die
achievement-comeback-how = Win a match from 200 points behind
achievement-crowd = Full House
achievement-crowd-how = Win a round of 6 or more players
achievement-hard = Unplugged
achievement-hard-how = Win a round against a Hard computer
achievement-mercy = Merciless
achievement-mercy-how = Win a round with the { style-no_mercy } deck
achievement-hit = Avalanche
achievement-hit-how = Make someone draw 8 cards at once
achievement-blow = Ouch
achievement-blow-how = Take 10 cards at once
achievement-hoard = Collector
achievement-hoard-how = Hold 20 cards
achievement-bluff = Poker Face
achievement-bluff-how = Get away with a bluff
achievement-detective = Nice Try
achievement-detective-how = Challenge a bluff and win
achievement-catch = Gotcha
achievement-catch-how = Catch someone who forgot UNO
achievement-jump = Me First
achievement-jump-how = Jump in out of turn
achievement-joker = Court Jester
achievement-joker-how = Play 3 Special Jokers in one match
achievement-evening = My Night
achievement-evening-how = Win 3 matches in a run of rematches

## Results and the leaderboard

label-result = Details
# Ends a list of players that is cut short.
result-others = and { $count } more
# Marks a player with fewer than five rated matches.
board-new = 🌱 new
