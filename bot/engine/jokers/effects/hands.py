"""Effects that trade, pass, deal again or show whole hands."""

from itertools import product
from typing import ClassVar, Literal

from bot.engine.card_effect import Seats
from bot.engine.cards import Seat
from bot.engine.jokers import picking
from bot.engine.jokers.amounts import Count, counter
from bot.engine.jokers.base_effect import EVERYDAY_WHOS, BaseEffect, Everyday, OnPlayers
from bot.engine.jokers.who import Who
from bot.engine.mutable_round import MutableRound
from bot.engine.prompts import Pick
from bot.engine.round import LEFT, RIGHT


class Swap(OnPlayers):
    """Two players trade hands."""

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


class Pass(BaseEffect):
    """Every hand, or a part of it, moves one seat."""

    effect: Literal["pass"] = "pass"
    direction: Literal["left", "right"] = "left"
    part: Literal["whole", "half"] | Count = "whole"

    everyday: ClassVar[Everyday] = {"direction": ("left", "right"), "part": ("whole", "half")}

    @property
    def moves_cards(self) -> bool:
        return self.part != "whole"

    def pass_direction(self, direction_of_play: int) -> int:
        return LEFT if self.direction == "left" else RIGHT

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        direction = self.pass_direction(state.direction)
        if self.part == "whole":
            state.pass_hands(direction)
            return
        count_of = counter(state, self.part)
        counts = {seat: state.spare(seat, count_of(seat, len(state.hands[seat]))) for seat in state.order}
        picking.ask_for(
            state, [Pick(seat, count, to=(state.beside(seat, direction),)) for seat, count in counts.items()]
        )

    def moves_hands(self, state: MutableRound) -> bool:
        return self.part == "whole"


class Redeal(BaseEffect):
    """All hands are shuffled together and dealt again."""

    effect: Literal["redeal"] = "redeal"
    sizes: Literal["even", "same"] = "even"

    everyday: ClassVar[Everyday] = {"sizes": ("even", "same")}

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        state.redeal(state.turn, evenly=self.sizes == "even")

    def moves_hands(self, state: MutableRound) -> bool:
        return True


class Reveal(OnPlayers):
    """A hand is shown once, to the Joker's player or to everyone."""

    effect: Literal["reveal"] = "reveal"
    who: Who = Who.CHOSEN
    to: Literal["me", "table"] = "me"

    everyday: ClassVar[Everyday] = {"who": EVERYDAY_WHOS, "to": ("me", "table")}

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        audience = state.turn if self.to == "me" else None
        for seat in groups[0]:
            if seat != audience:
                picking.show_hand(state, seat, audience)
