"""Someone misses a turn, or several."""

from typing import ClassVar, Literal

from bot.engine.events import Event, EventKind
from bot.engine.jokers.base_effect import EVERYDAY_WHOS, Everyday, OnPlayers, Seats
from bot.engine.jokers.lasting_effect import Turns
from bot.engine.jokers.who import Who
from bot.engine.mutable_round import MutableRound, but


class Skip(OnPlayers):
    effect: Literal["skip"] = "skip"
    who: Who = Who.NEXT
    turns: Turns = 1

    everyday: ClassVar[Everyday] = {"who": EVERYDAY_WHOS}

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        # Skipping everyone means "play again": if it took the player's next turn too, it would do nothing.
        for seat in but(groups[0], state.turn) if self.who is Who.EVERYONE else groups[0]:
            for _ in range(self.turns):
                state.skip(seat)
            state.tell(Event(EventKind.WILL_SKIP, seat, count=self.turns if self.turns > 1 else 0))
