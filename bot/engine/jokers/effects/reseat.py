"""The seating order is shuffled. Partners stay opposite."""

from typing import ClassVar, Literal

from bot.engine.events import Event, EventKind
from bot.engine.jokers.base_effect import BaseEffect, Everyday, Seats
from bot.engine.mutable_round import MutableRound


class Reseat(BaseEffect):
    effect: Literal["reseat"] = "reseat"

    everyday: ClassVar[Everyday] = {}

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        state.order = state.shuffled(state.order)
        while state.rules.partners and state.order[::2] != state.rules.side(state.order[0]):
            state.order = state.shuffled(state.order)
        moved = iter(state.order)  # those who are out of the round stay where they are
        state.seating = tuple(next(moved) if seat in state.order else seat for seat in state.seating)
        state.tell(Event(EventKind.RESEATED))
