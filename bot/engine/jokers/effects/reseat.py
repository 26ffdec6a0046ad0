"""The seating order is shuffled. Partners stay opposite."""

from typing import ClassVar, Literal

from bot.engine.events import Event, EventKind
from bot.engine.jokers.base_effect import BaseEffect, Everyday, Seats
from bot.engine.mutable_round import MutableRound


class Reseat(BaseEffect):
    effect: Literal["reseat"] = "reseat"

    everyday: ClassVar[Everyday] = {}

    def apply(self, mat: MutableRound, *groups: Seats) -> None:
        mat.order = mat.shuffled(mat.order)
        while mat.rules.partners and mat.order[::2] != mat.rules.side(mat.order[0]):
            mat.order = mat.shuffled(mat.order)
        moved = iter(mat.order)  # those who are out of the round stay where they are
        mat.seating = tuple(next(moved) if seat in mat.order else seat for seat in mat.seating)
        mat.tell(Event(EventKind.RESEATED))
