### Special Jokers in play: what they ask, what they did, and the rules that they leave in force.

## Questions

awaiting-extra = { $name } may play one more card
awaiting-number = { $name } to name a number
awaiting-way = { $name } to choose what happens
ask-extra = One more card?
ask-extra-how = Play one of these, or pass.
ask-number = Name a number
ask-way = Choose what happens
ask-way-theirs = { $name } played the card, so “you” means them. The first “that player” means you.
# Chooses outcome (1), (2) and so on of a Joker.
label-take-way = Choose { $number }
# Under "Choose a player". $count is the cards to be drawn.
ask-send = The +{ $count } goes to them.
# These two also stand under "Choose a player".
ask-receiver = Choose who gets the cards.
ask-giver = Choose who loses the cards.
ask-answer-joker = You can answer it with a Special Joker.
ask-recall = These are from the discards. What you pick goes into your hand.
ask-pick-from = These cards belong to { $name }.
ask-mine = What you pick goes into your hand.
ask-keep = Pick the card that stays
# These three stand under ask-keep.
keep-discard = The rest of these are discarded.
keep-give = The rest of these go to { $name }.
keep-mine = The rest of these go into your hand.

## Call-outs

label-call-out = 📢 Call out a rule-breaker
label-broke-it = They broke it
label-kept-it = They did not
label-i-kept-it = I did not
# Admit to having broken the rule.
label-own-up = Own up and draw { $count }
ask-called-out = You are called out
# $rule is a player's own words, quoted.
called-out = 📢 Did { $name } break the rule { $rule }? It costs { so-many-cards }.
called-out-you = 📢 Did you break the rule { $rule }? It costs { so-many-cards }.
refused-called-out-lately = You have called someone out already. You may again after one lap.
refused-no-call-out-now = Nobody can be called out for that now. The rule must be in force, and no move or vote under way.

## Lasting rules. `lasting-<kind>` gets the rule's $amount, $colour, $banned and $text.

# $rule is a lasting-*, and $until an until-*.
lasting-line = { $name }: { $rule } · { $until }
lasting-everyone = Everyone
lasting-ban = no { $banned }
lasting-long_ban = no { $banned } while holding others
lasting-face_up = hand face up
lasting-only_colour = only { $colour } cards, on anything
lasting-wild_colour = { $colour } goes on anything
lasting-safe = safe from draws
lasting-linked = linked draws
lasting-extra_draws = +{ $amount } on a draw
lasting-debt = a debt of { effect-cards }
lasting-multiply = points ×{ $amount }
lasting-written = { $text } or draw { $amount }
# Counts only the turns of the player under the rule, who may be the reader. until-lap counts everyone's.
until-turns =
    { $count ->
        [one] for 1 own turn
       *[other] for { $count } own turns
    }
until-lap =
    { $count ->
        [one] for 1 turn
       *[other] for { $count } turns
    }
until-use = once
# Until that player's turn.
until-owners_turn = until { $name } is up
until-owners_turn-you = until your turn
until-wild = until the next wild
until-colour = until the colour changes
until-due =
    { $count ->
        [one] due next turn
       *[other] due in { $count } own turns
    }
until-round = this round
open-hand = 👁️ { $name }: { $cards }

## What happened

did-will_skip-several = { $name } will miss { $count } turns.
did-will_skip-several-you = You will miss { $count } turns.
did-rolled = 🎲 The die showed { $count }.
did-turned = { $card } was turned up from the pile.
did-named_number = { $name } named the number { $count }.
did-named_number-you = You named the number { $count }.
did-singled_out =
    { $why ->
        [leader] { $name } leads on points.
        [last] { $name } is last on points.
       *[random] Chance picked { $name }.
    }
did-singled_out-you =
    { $why ->
        [leader] You lead on points.
        [last] You are last on points.
       *[random] Chance picked you.
    }
did-held = { $name } had { which-one }.
did-held-you = You had { which-one }.
did-lacked = { $name } had no { which-card }.
did-lacked-you = You had no { which-card }.
did-nobody_held = Nobody had { which-one }.
did-nobody_lacked = Everyone had { which-one }.
# $count is the way, from 1.
did-branched =
    { $why ->
        [if] { $count ->
            [1] The card's “if” was true.
           *[other] The card's “if” was not true.
        }
        [coin] 🪙 The coin fell { $count ->
            [1] heads
           *[other] tails
        }.
        [chance] 🎡 The wheel stopped at ({ $count }).
       *[choice] { $name } chose ({ $count }).
    }
did-branched-you = You chose ({ $count }).
did-recalled = { $name } took { $card } from the discards.
did-recalled-you = You took { $card } from the discards.
# $rule is a lasting-line.
did-imposed = 📌 { $rule }.
# Extra cards, drawn because of $rule, which is a lasting-*.
did-also_took = { $name } took { so-many-cards } ({ $rule }).
did-also_took-you = You took { so-many-cards } ({ $rule }).
did-cancelled = { $name } cancelled the +{ $count }.
did-cancelled-you = You cancelled the +{ $count }.
did-called_out = { $name } called out { $target }.
did-called_out-you = You called out { $target }.
did-called_out-at-you = { $name } called you out.
# Found them not to have broken the rule.
did-cleared = The vote cleared { $name }.
did-cleared-you = The vote cleared you.
did-broke_rule = { $name } broke the rule.
did-broke_rule-you = You broke the rule.

## What a crowded screen leaves out

label-details = Details
left-out-top = Tap Details to read this Joker.
left-out-rules = { $count } more in force: tap Details.
left-out-hands =
    Tap Details to see { $count ->
        [one] 1 hand
       *[other] { $count } hands
    }.
left-out-events = Tap Details for { $count } more that happened.
