"""Effects that trade, pass, deal again or show whole hands."""

from itertools import product
from math import ceil
from typing import ClassVar, Literal

from bot.engine.card_effect import Seats
from bot.engine.cards import Seat, in_order
from bot.engine.events import Event, EventKind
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
            before = state.hands.copy()
            for seat in state.order:
                state.hands[state.beside(seat, direction)] = before[seat]
            state.wipe_calls()
            state.tell(Event(EventKind.PASSED_LEFT if direction == LEFT else EventKind.PASSED_RIGHT))
            return
        count_of, picks = counter(state, self.part), []
        for seat in state.order:
            held = len(state.hands[seat])
            count = min(count_of(seat, held), held - 1)  # never the last card
            picks.append(Pick(seat, count, to=(state.beside(seat, direction),)))
        picking.ask_for(state, picks)

    def moves_hands(self, state: MutableRound) -> bool:
        return self.part == "whole"


class Redeal(BaseEffect):
    """All hands are shuffled together and dealt again."""

    effect: Literal["redeal"] = "redeal"
    sizes: Literal["even", "same"] = "even"

    everyday: ClassVar[Everyday] = {"sizes": ("even", "same")}

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        seats, evenly = (*state.others(state.turn, LEFT), state.turn), self.sizes == "even"
        pool = state.shuffled([card for seat in seats for card in state.hands[seat]])
        for place, seat in enumerate(seats):
            size = ceil(len(pool) / (len(seats) - place)) if evenly else len(state.hands[seat])
            state.hands[seat], pool = in_order(pool[:size]), pool[size:]
        state.wipe_calls()
        state.tell(Event(EventKind.REDEALT))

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
