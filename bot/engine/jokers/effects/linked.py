"""Whenever one of two players draws, the other draws as many."""

from itertools import product
from typing import Literal, Self

from pydantic import model_validator
from pydantic_core import PydanticCustomError

from bot.engine.cards import Seat
from bot.engine.jokers.base_effect import Seats
from bot.engine.jokers.lasting_effect import LastingEffect
from bot.engine.jokers.who import Who
from bot.engine.lasting import Behaviour, Lasting, define
from bot.engine.mutable_round import MutableRound


def _the_other(rule: Lasting, seat: Seat, count: int) -> tuple[Seat, int] | None:
    partner = {rule.holder: rule.other, rule.other: rule.holder}.get(seat)
    return None if partner is None else (partner, count)


LINKED = define("linked", Behaviour(after_draw=_the_other))


class Linked(LastingEffect):
    effect: Literal["linked"] = "linked"
    who: Who = Who.CHOSEN
    other: Who = Who.CHOSEN
    lasts: Literal["lap", "my_turn", "use", "wild", "colour", "round"] = "wild"

    @model_validator(mode="after")
    def _two_players(self) -> Self:
        if self.who.several or self.other.several:
            raise PydanticCustomError("one_player", "a link is between two single players")
        return self

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        for one, other in product(groups[0][:1], groups[1][:1]):
            if one != other:
                self.impose(state, LINKED, (min(one, other),), other=max(one, other))
