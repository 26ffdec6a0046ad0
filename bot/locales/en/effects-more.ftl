### More of what Special Jokers do, each with its menus and its lines in play. effects.ftl lists the variables.

## Pass and Redeal, for only some players or some cards. $pair is yes if $other takes part too.

effect-pass-some = { who-subject } pass{ $who ->
    [me] { "" }
   *[other] es
} { $amount ->
    [all] { pass-all }
   *[other] { cards-lost }{ picked-at-random }
} to the { $direction ->
    [right] right
   *[left] left
}.
pass-all = { $cards ->
    [any] { who-possessive } hand
   *[other] { cards-lost }
}
effect-redeal-some = { who-subject } pool{ who-verb } { who-possessive } { $cards ->
    [any] hand
   *[other] { which-cards }
}{ $pair ->
    [yes] , and so { $other ->
        [me] do
       *[other] does
    } { PHRASE("who-second", who: "other") }
   *[no] { "" }
}. The pool is shuffled and dealt back { $sizes ->
    [same] at the same sizes
   *[even] evenly
}.
note-among-themselves = They pass only among themselves, so it takes at least two.
note-odd-cards = The deal starts on your left, with emptied hands first.

## Counts. The next effect can use one as "that many".

effect-count = { who-subject } say{ who-verb } how many { which-cards } { who-they } hold.
effect-count-label = Count cards
effect-count-hint = The next effect uses the count, such as one draw for each red
did-counted = 🔢 { $name } held { counted-cards }{ $people ->
    [one] { "" }
   *[other] { " " }each
}.
did-counted-you = 🔢 You held { counted-cards }.
counted-cards = { $count } { $count ->
    [one] { which-card }
   *[other] { which-cards }
}

effect-point = Everyone points at another player, all at once. Count the fingers at { $singles_out ->
    [most] the players who get the most
   *[all] each player who gets any
}.
effect-point-label = Everyone points
effect-point-hint = The next effect falls on whoever is pointed at
choice-singles_out = { $value ->
    [most] Only the most pointed at
   *[all] Everyone pointed at
}
awaiting-point = { $name } to point
ask-point = Point at someone
ask-point-how = Nobody sees it until everyone has pointed.
label-point-at-nobody = Nobody
did-pointed = 👉 { $name } pointed at { $target }.
did-pointed-you = 👉 You pointed at { $target }.
did-pointed-at-you = 👉 { $name } pointed at you.

## Out of the round

effect-out = { who-subject } { who-is } out of the round.
effect-out-label = Out of the round
effect-out-hint = Someone drops out until the next deal
note-last-left = Being out counts as holding 250 points, and the last one left wins.
did-put_out = 💥 { $name } dropped out of this round.
did-put_out-you = 💥 You dropped out of this round.
you-are-put-out = 💥 **A Special Joker put you out of this round.** You can watch the rest.
left-put-out = 💥 { $name } was put out{ "\u00A0" }={ "\u00A0" }**{ $points }**

## When drawn

effect-when_drawn = Whoever draws this card shows it{ $amount ->
    [0] { " " }and keeps it
   *[other] , keeps it and takes { $amount } more, which sets off nothing else
}.
effect-when_drawn-label = When drawn
effect-when_drawn-hint = Whoever draws this card shows it and takes more
choice-when_drawn-amount = { $value ->
    [0] Only show it
   *[other] Take { $value } more
}
did-sprung = 🪤 { $name } drew { $card }{ sprung-more }.
did-sprung-you = 🪤 You drew { $card }{ sprung-more }.
sprung-more = { $count ->
    [0] { "" }
   *[other] { " " }and took { $count } more
}
refused-import-drawn-in-branch = `{ $place }` happens when the card is drawn, so it cannot be in a branch.
did-pooled = The { which-cards } of { $name } were pooled and dealt again.
did-pooled-you = Your { which-cards } were pooled and dealt again.
