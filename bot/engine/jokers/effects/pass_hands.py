"""Every hand, or a part of it, moves one seat."""

from typing import ClassVar, Literal

from bot.engine.jokers import picking
from bot.engine.jokers.amounts import Count, counter
from bot.engine.jokers.base_effect import BaseEffect, Everyday, Seats
from bot.engine.mutable_round import MutableRound
from bot.engine.prompts import Pick
from bot.engine.round import LEFT, RIGHT


class Pass(BaseEffect):
    effect: Literal["pass"] = "pass"
    direction: Literal["left", "right"] = "left"
    part: Literal["whole", "half"] | Count = "whole"

    everyday: ClassVar[Everyday] = {"direction": ("left", "right"), "part": ("whole", "half")}

    @property
    def moves_cards(self) -> bool:
        return self.part != "whole"

    def way(self, direction_of_play: int) -> int:
        return LEFT if self.direction == "left" else RIGHT

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        way = self.way(state.direction)
        if self.part == "whole":
            state.pass_hands(way)
            return
        count_of = counter(state, self.part)
        counts = {seat: state.spare(seat, count_of(seat, len(state.hands[seat]))) for seat in state.order}
        picking.ask_for(
            state, [Pick(seat, count, to=(state.beside(seat, way),)) for seat, count in counts.items()]
        )

    def moves_hands(self, state: MutableRound) -> bool:
        return self.part == "whole"
