"""The last action card takes effect again, and cannot be answered."""

from typing import ClassVar, Literal

from bot.engine.events import Event, EventKind
from bot.engine.jokers.base_effect import BaseEffect, Everyday, Seats
from bot.engine.mutable_round import MutableRound
from bot.engine.ruleset import ruleset_of


class Copy(BaseEffect):
    effect: Literal["copy"] = "copy"

    everyday: ClassVar[Everyday] = {}

    @property
    def moves_cards(self) -> bool:
        return True

    def apply(self, mat: MutableRound, *groups: Seats) -> None:
        if mat.last_action:
            mat.tell(Event(EventKind.COPIED, mat.turn, card=mat.last_action))
            for effect in ruleset_of(mat.rules).effects[mat.last_action]:
                effect.repeat(mat)

    def moves_hands(self, mat: MutableRound) -> bool:
        copied = ruleset_of(mat.rules).effects[mat.last_action] if mat.last_action else ()
        return any(effect.moves_hands(mat) for effect in copied)
