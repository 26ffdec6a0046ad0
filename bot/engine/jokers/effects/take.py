"""Someone takes cards from another hand."""

from typing import ClassVar, Literal, Self, get_args

from pydantic import model_validator

from bot.engine.jokers.amounts import EVERYDAY_COUNTS, Lost
from bot.engine.jokers.base_effect import Everyday, Other, Seats
from bot.engine.jokers.effects.give import Transfer
from bot.engine.jokers.who import Who
from bot.engine.mutable_round import MutableRound
from bot.engine.which import CardKind, Which


class Take(Transfer):
    effect: Literal["take"] = "take"
    who: Who = Who.CHOSEN
    """Who loses the cards."""
    receiver: Who = Who.ME
    amount: Lost = 1
    cards: Which = CardKind.ANY
    picker: Literal["chance", "receiver", "owner"] = "chance"

    everyday: ClassVar[Everyday] = {"who": get_args(Other), "amount": EVERYDAY_COUNTS}

    @model_validator(mode="after")
    def _possible(self) -> Self:
        return self.check(self.who, self.receiver, self.picker)

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        self.hand_over(state, groups[0], groups[1], taken=True)
