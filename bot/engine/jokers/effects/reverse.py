"""Play changes direction."""

from typing import ClassVar, Literal

from bot.engine.jokers.base_effect import BaseEffect, Everyday, Seats
from bot.engine.mutable_round import MutableRound


class Reverse(BaseEffect):
    effect: Literal["reverse"] = "reverse"

    everyday: ClassVar[Everyday] = {}

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        state.reverse(state.turn)

    def turned_up(self, state: MutableRound) -> None:
        state.turn = state.after(state.turn)  # so that the dealer begins
        state.flip()

    def on_last_card(self, state: MutableRound, *, plays_on: bool) -> None:
        if plays_on:
            state.flip()
