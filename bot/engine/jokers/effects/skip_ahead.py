"""The turn jumps to a player, and those in between miss theirs."""

from typing import Literal

from bot.engine.events import Event, EventKind
from bot.engine.jokers.base_effect import BaseEffect, Seats
from bot.engine.jokers.who import Who
from bot.engine.mutable_round import MutableRound


class SkipAhead(BaseEffect):
    effect: Literal["skip_ahead"] = "skip_ahead"
    who: Literal[Who.CHOSEN, Who.PREVIOUS, Who.FEWEST, Who.MOST, Who.RANDOM] = Who.CHOSEN

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        others = state.others(state.turn, state.direction)
        for seat in others[: others.index(groups[0][0])]:
            state.skip(seat)
            state.tell(Event(EventKind.WILL_SKIP, seat))
