"""Two players trade hands."""

from itertools import product
from typing import ClassVar, Literal

from bot.engine.cards import Seat
from bot.engine.jokers.base_effect import EVERYDAY_WHOS, Everyday, OnPlayers, Seats
from bot.engine.jokers.who import Who
from bot.engine.mutable_round import MutableRound


class Swap(OnPlayers):
    effect: Literal["swap"] = "swap"
    who: Who = Who.ME
    other: Who = Who.CHOSEN

    everyday: ClassVar[Everyday] = {"who": EVERYDAY_WHOS, "other": EVERYDAY_WHOS}

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        swapped: set[tuple[Seat, Seat]] = set()
        for one, other in product(groups[0], groups[1]):
            if one != other and (other, one) not in swapped:
                swapped.add((one, other))
                state.swap_hands(one, other)

    def moves_hands(self, state: MutableRound) -> bool:
        return True
