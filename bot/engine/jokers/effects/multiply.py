"""This round's points are multiplied."""

from typing import Annotated, Literal

from pydantic import Field

from bot.engine.jokers.base_effect import BaseEffect, Seats
from bot.engine.jokers.lasting_effect import add
from bot.engine.lasting import Behaviour, Lasting, Until, define, multiplier
from bot.engine.mutable_round import MutableRound

MULTIPLY = define("multiply", Behaviour(multiplies=True))
MOST_MULTIPLIED = 10
"""A Joker that would take a round past this does nothing."""


class Multiply(BaseEffect):
    effect: Literal["multiply"] = "multiply"
    factor: Annotated[int, Field(ge=2, le=5, strict=True)] = 2

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        if multiplier(state.lasting) * self.factor <= MOST_MULTIPLIED:
            add(state, Lasting(MULTIPLY, None, Until.ROUND, amount=self.factor))
