"""A hand is shown once, to the Joker's player or to everyone."""

from typing import ClassVar, Literal

from bot.engine.jokers import picking
from bot.engine.jokers.base_effect import EVERYDAY_WHOS, Everyday, OnPlayers, Seats
from bot.engine.jokers.who import Who
from bot.engine.mutable_round import MutableRound


class Reveal(OnPlayers):
    effect: Literal["reveal"] = "reveal"
    who: Who = Who.CHOSEN
    to: Literal["me", "table"] = "me"

    everyday: ClassVar[Everyday] = {"who": EVERYDAY_WHOS, "to": ("me", "table")}

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        audience = state.turn if self.to == "me" else None
        for seat in groups[0]:
            if seat != audience:
                picking.show_hand(state, seat, audience)
