"""The effects that a Joker can carry. `Effect` lists them all, in the order that the editor shows them."""

from typing import get_args

from bot.engine.jokers.effects.cards import Discard, Draw, Give, Recall, Take, WhenDrawn
from bot.engine.jokers.effects.counts import CountCards, Point
from bot.engine.jokers.effects.dares import Dare, Written
from bot.engine.jokers.effects.hands import Pass, Redeal, Reveal, Swap
from bot.engine.jokers.effects.lasting_rules import (
    Ban,
    Debt,
    ExtraDraws,
    FaceUp,
    Linked,
    Multiply,
    OnlyColour,
    Safe,
    Shield,
    WildColour,
)
from bot.engine.jokers.effects.turns import Again, Copy, PutOut, Reseat, Reverse, Skip, SkipAhead

Effect = (
    Draw
    | Skip
    | Reverse
    | Discard
    | Give
    | Take
    | Swap
    | Pass
    | Redeal
    | Reveal
    | Ban
    | Shield
    | Copy
    | Reseat
    | Dare
    | CountCards
    | Point
    | PutOut
    | WhenDrawn
    | Recall
    | Again
    | SkipAhead
    | Multiply
    | FaceUp
    | OnlyColour
    | WildColour
    | Safe
    | Linked
    | ExtraDraws
    | Debt
    | Written
)
EFFECTS: dict[str, type[Effect]] = {kind.model_fields["effect"].default: kind for kind in get_args(Effect)}
