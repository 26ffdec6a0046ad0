"""All hands are shuffled together and dealt again."""

from typing import ClassVar, Literal

from bot.engine.jokers.base_effect import BaseEffect, Everyday, Seats
from bot.engine.mutable_round import MutableRound


class Redeal(BaseEffect):
    effect: Literal["redeal"] = "redeal"
    sizes: Literal["even", "same"] = "even"

    everyday: ClassVar[Everyday] = {"sizes": ("even", "same")}

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        state.redeal(state.turn, evenly=self.sizes == "even")

    def moves_hands(self, state: MutableRound) -> bool:
        return True
