"""The effects that a Joker can carry, one to a module. `Effect` lists them, in the order of the editor."""

from typing import get_args

from bot.engine.jokers.effects.again import Again as Again
from bot.engine.jokers.effects.ban import Ban as Ban
from bot.engine.jokers.effects.copy import Copy as Copy
from bot.engine.jokers.effects.dare import LONGEST_DARE as LONGEST_DARE
from bot.engine.jokers.effects.dare import Dare as Dare
from bot.engine.jokers.effects.debt import Debt as Debt
from bot.engine.jokers.effects.discard import Discard as Discard
from bot.engine.jokers.effects.draw import Draw as Draw
from bot.engine.jokers.effects.extra_draws import ExtraDraws as ExtraDraws
from bot.engine.jokers.effects.face_up import FaceUp as FaceUp
from bot.engine.jokers.effects.give import Give as Give
from bot.engine.jokers.effects.linked import Linked as Linked
from bot.engine.jokers.effects.multiply import Multiply as Multiply
from bot.engine.jokers.effects.only_colour import OnlyColour as OnlyColour
from bot.engine.jokers.effects.pass_hands import Pass as Pass
from bot.engine.jokers.effects.recall import Recall as Recall
from bot.engine.jokers.effects.redeal import Redeal as Redeal
from bot.engine.jokers.effects.reseat import Reseat as Reseat
from bot.engine.jokers.effects.reveal import Reveal as Reveal
from bot.engine.jokers.effects.reverse import Reverse as Reverse
from bot.engine.jokers.effects.safe import Safe as Safe
from bot.engine.jokers.effects.shield import Shield as Shield
from bot.engine.jokers.effects.skip import Skip as Skip
from bot.engine.jokers.effects.skip_ahead import SkipAhead as SkipAhead
from bot.engine.jokers.effects.swap import Swap as Swap
from bot.engine.jokers.effects.take import Take as Take
from bot.engine.jokers.effects.wild_colour import WildColour as WildColour
from bot.engine.jokers.effects.written import Written as Written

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
