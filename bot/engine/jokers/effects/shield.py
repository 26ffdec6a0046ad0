"""The Joker's player is safe from the next draw."""

from typing import ClassVar, Literal

from bot.engine.events import Event, EventKind
from bot.engine.jokers.base_effect import BaseEffect, Everyday, Seats
from bot.engine.jokers.effects.safe import SAFE
from bot.engine.lasting import Lasting, Until
from bot.engine.mutable_round import MutableRound


class Shield(BaseEffect):
    effect: Literal["shield"] = "shield"

    everyday: ClassVar[Everyday] = {}

    def apply(self, mat: MutableRound, *groups: Seats) -> None:
        if (shield := Lasting(SAFE, mat.turn, Until.USE)) not in mat.lasting:
            mat.lasting += (shield,)
        mat.tell(Event(EventKind.SHIELDED, mat.turn))
