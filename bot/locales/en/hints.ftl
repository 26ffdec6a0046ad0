### Tips and hints. A `hint-why-*` is named after a member of `bot.ai.hints.Why`.

## Tips

tip-challenge = A Wild +4 may be a bluff.
tip-uno = Tap **UNO!** as you go down to one card.

## Hints

label-hint = Hint
# $move is a hint-move-*, and $why a hint-why-*.
hint = **{ $move }**: { $why }.
hint-bluff = This is a bluff, and can be challenged.
hint-none = There is nothing for you to do just now.
hint-move-play = Play { $card }
hint-move-play-naming = Play { $card } and name { $colour }
hint-move-colour = Name { $colour }
hint-move-draw = Draw
hint-move-pass = Pass
hint-move-accept = Take the cards
hint-move-challenge = Challenge
hint-move-swap = Swap with { $name }
hint-move-uno = Call UNO
hint-move-catch = Catch
hint-move-choose = Choose { $name }
hint-move-pick = Pick { $card }
hint-move-forfeit = Draw instead
hint-move-blame = Vote against { $name }
hint-move-vote = Answer as you see fit
hint-move-abstain = Answer as you see fit
hint-move-number = Name { $number }
hint-move-way = Take way { $number }
hint-move-call_out = Call out { $name }
hint-why-call-uno = whoever goes down to one card without it can be caught
hint-why-catch = { $name } has one card and has not called UNO
hint-why-jump-in = it is the same as the top card, so you can jump in
hint-why-nothing-fits = you have nothing that can be played
hint-why-only-move = it is the only play you have
hint-why-avoids-bluff = your Wild +4 would be a bluff, and could be challenged
hint-why-wins = it wins the round
hint-why-should-win = it should win the round
hint-why-answers = it answers the draw card, so you need not pay now
hint-why-no-answer = you have no safe answer to it
hint-why-answer-backfires = your answer is likely to cost you more
hint-why-likely-bluff = a bluff by { $name } is likely enough to be worth the risk
hint-why-likely-honest = a bluff by { $name } is not likely enough to risk a challenge
hint-why-smallest-hand = a short hand is the one to take
hint-why-best-card = it is the most useful of these cards
hint-why-worst-card = it is the least useful of these cards
hint-why-works-out-best = it comes out best, going by what you can see
hint-why-no-opinion = a computer cannot judge this one
# $kept is the name of a wild card.
hint-why-keeps-wild = it keeps your { $kept } for the end
hint-why-spends-wild = this is the moment to use a wild
hint-why-keeps-action = it keeps an action card for when you need it
# It hinders that player.
hint-why-hits-next = it sets { $name } back
hint-why-turns-away = it turns play away from { $name }, who has few cards
hint-why-plays-again = the turn comes straight back to you
hint-why-runs-out = if nobody answers, your whole hand can go in a row
hint-why-sheds-cards = it gets rid of more cards
hint-why-clears-finish = you could not finish on that card
hint-why-joker-helps = the Joker's rule works in your favour now
hint-why-avoids-backfire = the next best move would backfire
hint-why-good-trade = trading hands is in your favour
hint-why-keeps-hand = your hand is worth keeping, not trading
hint-why-sheds-a-card = a card fewer is better than holding back
hint-why-own-colour = { $colour } suits the rest of your hand
hint-why-tidies-hand = what is left is easier to play
hint-why-next-lacks = { $name } is less likely to have a card to follow it with
hint-why-scarce-colour = fewer { $colour } cards are left for the others
hint-why-common-colour = { $colour } is likely to come up again soon
hint-why-sheds-points = it leaves you holding fewer points
hint-why-close-call = it is a close call, and no one thing decides it
