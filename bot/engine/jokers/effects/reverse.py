"""Play changes direction."""

from typing import ClassVar, Literal

from bot.engine.jokers.base_effect import BaseEffect, Everyday, Seats
from bot.engine.mutable_round import MutableRound


class Reverse(BaseEffect):
    effect: Literal["reverse"] = "reverse"

    everyday: ClassVar[Everyday] = {}

    def apply(self, mat: MutableRound, *groups: Seats) -> None:
        mat.reverse(mat.turn)

    def turned_up(self, mat: MutableRound) -> None:
        mat.turn = mat.after(mat.turn)  # so that the dealer begins
        mat.flip()

    def on_last_card(self, mat: MutableRound, *, plays_on: bool) -> None:
        if plays_on:
            mat.flip()
