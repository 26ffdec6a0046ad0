### Practice, and the record against the computers.

## Commands

refused-practice-too-fast = You have been dealt { $most } practice rounds in the last hour, which is the limit. Try again later.
command-practice = Play a round against computers, in private
command-practice-name = practice
command-practice-level = How well the computers play
command-practice-level-name = level
command-practice-computers = How many computers to play against
command-practice-computers-name = computers
command-practice-style = A ready-made set of house rules
command-practice-style-name = style
command-practice-deck = Which cards to play with
command-practice-deck-name = deck
command-practice-preset = A saved set of house rules and Special Jokers
command-practice-preset-name = preset
command-practice-joker = A Special Joker to try: you are dealt it
command-practice-joker-name = joker
dm-pointer = I do not read messages, but I can play. `/uno practice` deals you a round against a computer, right here.
refused-needs-server = That command works only in a server or a group. Here, `/uno practice` deals you a round against a computer.
refused-practice-open = You can have one practice round at a time. `/uno practice` brings it back.
refused-practice-partners = Those rules are for partners, so they need exactly { $count } computers.
refused-practice-no-joker = There is no Joker called “{ $name }” that you can use here. Pick one from the list.
refused-practice-gone = That round is no longer kept. `/uno practice` deals a new one.

## The round

label-practice = Practice round
label-practice-again = Play again
# $level is the next level-* up.
label-practice-harder = Try { $level }
# These two answer practice-give-up.
label-practice-go-on = Continue it
label-practice-anew = Deal a new one
label-practice-joker = Practise with it
# The reader's wins and losses against computers.
label-my-record = My record
# $level is a level-*, and $style a style-*.
practice-title = Practice · { $level } · { $style }
practice-won = 🏆 You win
practice-lost = Not this time
practice-unfinished = This round was not finished, and is not in your record. `/uno practice` plays another.
practice-not-rated = Practice is never rated.
practice-move-up = You are doing well at this level. Ready for **{ $level }**?
practice-style-menu = Play again in another style…
# $title is a practice-title.
practice-give-up =
    You have an unfinished round: { $title }. Cards in your hand: { $count }.
    A new round replaces it, and it is not recorded.
practice-moved = This practice round is open in another message.
demo-welcome = **New here?** Play a practice round, with hints, or write a Joker and tap **Try it**. The lobby below opens a whole match, and its menu has the styles.

## The record

practice-record-title = Against the computers
practice-record = Rounds won against { $level }: **{ $wins }** of { $rounds } · streak { $streak } (best: { $best_streak })
practice-record-none = No rounds against { $level } yet
practice-no-record = You have not finished a round against computers yet.
practice-record-apart = Only you see this. It does not affect your rating.
board-how-to-get-on = To get on the leaderboard, finish a rated match with at least one other person: `/uno start`. Rounds against computers alone are in `/uno stats`.

## Leaving

practice-ask-leave = Give up this practice round? It is not recorded. If you just stop playing, `/uno practice` brings it back for up to 30 days.
refused-practice-question-gone = That question has been answered, or has expired. `/uno practice` shows your round, or deals one.
