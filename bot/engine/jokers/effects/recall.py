"""The Joker's player takes back one of the cards played last. Jokers stay, or two could loop for ever."""

from typing import Annotated, Literal

from pydantic import Field

from bot.engine.cards import Face
from bot.engine.jokers import picking
from bot.engine.jokers.base_effect import BaseEffect, Seats
from bot.engine.mutable_round import MutableRound
from bot.engine.prompts import Pick


class Recall(BaseEffect):
    effect: Literal["recall"] = "recall"
    depth: Annotated[int, Field(ge=1, le=10, strict=True)] = 5
    """How many of the cards under the Joker there are to pick from."""

    @property
    def moves_cards(self) -> bool:
        return True

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        if cards := tuple(card for card in state.played[: self.depth] if card.face is not Face.JOKER):
            picking.ask_for(state, [Pick(state.turn, 1, to=(state.turn,), among=cards, from_discards=True)])
