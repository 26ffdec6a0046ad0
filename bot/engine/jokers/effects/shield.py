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

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        if (shield := Lasting(SAFE, state.turn, Until.USE)) not in state.lasting:
            state.lasting += (shield,)
        state.tell(Event(EventKind.SHIELDED, state.turn))
