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

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        if state.last_action:
            state.tell(Event(EventKind.COPIED, state.turn, card=state.last_action))
            for effect in ruleset_of(state.rules).effects[state.last_action]:
                effect.repeat(state)

    def moves_hands(self, state: MutableRound) -> bool:
        copied = ruleset_of(state.rules).effects[state.last_action] if state.last_action else ()
        return any(effect.moves_hands(state) for effect in copied)
