"""The Joker's player may play one more card, once the rest of the Joker is done."""

from typing import Literal

from bot.engine.events import Event, EventKind
from bot.engine.jokers.base_effect import BaseEffect, Seats
from bot.engine.legal import playable
from bot.engine.mutable_round import MutableRound
from bot.engine.prompts import Extra
from bot.engine.which import CardKind, Which, among


class Again(BaseEffect):
    effect: Literal["again"] = "again"
    cards: Which = CardKind.ANY
    """The card must also fit, as on any turn."""

    may_fizzle = False

    @property
    def needs_colour(self) -> bool:
        return True

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        """It waits for `finish`."""

    def finish(self, state: MutableRound) -> None:
        cards = playable(state, state.turn, among(self.named(state, self.cards), state.hands[state.turn]))
        if cards:
            state.ask(Extra(tuple(cards)))
        else:
            state.tell(Event(EventKind.FIZZLED))
