## Headlines of big moments
## Each has three wordings of up to six words, which need not be translated literally.

moment-big_draw = { $variant ->
   *[a] +{ $count }! { $name } needs bigger hands
    [b] +{ $count }! Avalanche on { $name }!
    [c] +{ $count }! { $name } starts a collection
}
moment-caught = { $variant ->
   *[a] Busted! { $name } catches { $target }
    [b] One word, { $target }. { $name } noticed.
    [c] { $target } forgot UNO. { $name } didn’t.
}
moment-bluff = { $variant ->
   *[a] Nice try, { $target }! Bluff called.
    [b] { $name } smells { $target }’s bluff!
    [c] Pants on fire, { $target }!
}
moment-honest = { $variant ->
   *[a] No bluff! Ouch, { $name }.
    [b] { $target } was honest. Sorry, { $name }!
    [c] { $name } doubted { $target }. Big mistake.
}
moment-uno = { $variant ->
   *[a] UNO! Somebody stop { $name }!
    [b] { $name } shouts UNO! Panic!
    [c] UNO! All eyes on { $name }
}
moment-jump_in = { $variant ->
   *[a] Excuse me! { $name } jumps in
    [b] { $name } jumps the queue!
    [c] Snap! { $name } cuts in
}
moment-swap = { $variant ->
   *[a] { $name } swaps with { $target }. No refunds!
    [b] Nice hand, { $target }. Love, { $name }
    [c] Swapsies! { $name } and { $target } trade
}
moment-pass = { $variant ->
   *[a] Musical hands! Pass them on
    [b] All change! Hands move on
    [c] Wave your hand goodbye!
}
moment-redeal = { $variant ->
   *[a] Hands shuffled. So much for plans!
    [b] Everyone’s hand, in the blender!
    [c] New hands all round!
}
moment-flip = { $variant ->
   *[a] Flip! The world turns over
    [b] Plot twist! Everything flips
    [c] Flip! So much for plans
}
moment-joker = { $variant ->
   *[a] { $name } unleashes { $card }!
    [b] Uh-oh. { $name } plays { $card }
    [c] Surprise from { $name }: { $card }!
}
moment-knockout = { $variant ->
   *[a] K.O.! { $count } cards flatten { $name }
    [b] Timber! { $name } is knocked out
    [c] No mercy for { $name }. K.O.!
}
moment-out = { $variant ->
   *[a] { $name } drops the mic!
    [b] Look, no cards! { $name } finishes
    [c] { $name } leaves empty-handed. Perfect!
}

## The same moments, on the hand of someone in them

moment-big_draw-you = +{ $count }! You need bigger hands
moment-caught-you = Gotcha! You caught { $target }
moment-caught-at-you = Busted! { $name } caught you
moment-bluff-you = You saw through { $target }!
moment-bluff-at-you = Your pants are on fire!
moment-honest-you = Ouch. { $target } was honest.
moment-honest-at-you = { $name } doubted you. Big mistake.
moment-uno-you = UNO! All eyes on you
moment-jump_in-you = Snap! You cut in
moment-swap-you = Yoink! You took { $target }’s hand
moment-swap-at-you = { $name } took your hand. No refunds!
moment-joker-you = You unleash { $card }!
moment-knockout-you = K.O.! { $count } cards flatten you
moment-out-you = You drop the mic!

## Reactions

refused-reacting-too-often = Let that one land. You can react again in a few seconds.
refused-reactions-off = Reactions are turned off.
setting-reactions = **Reactions**
setting-reactions-on = Show them, with buttons on my hand
setting-reactions-off = Hide them
server-reactions = { $reactions ->
   *[on] **Reactions** are on.
    [off] **Reactions** are off.
}
label-server-reactions = { $reactions ->
   *[on] Turn reactions off
    [off] Turn reactions on
}
