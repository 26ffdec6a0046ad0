"""Cards go from one hand to another."""

from dataclasses import replace
from typing import ClassVar, Literal, Self, get_args

from pydantic import model_validator
from pydantic_core import PydanticCustomError

from bot.engine.jokers import picking
from bot.engine.jokers.amounts import EVERYDAY_COUNTS, Lost
from bot.engine.jokers.base_effect import Everyday, OnPlayers, Other, Seats
from bot.engine.jokers.who import Who
from bot.engine.mutable_round import MutableRound
from bot.engine.which import CardKind, Which


class Transfer(OnPlayers):
    """What Give and Take share. They differ in their usual choices, and in how the table is told."""

    @property
    def moves_cards(self) -> bool:
        return True

    def hand_over(self, state: MutableRound, givers: Seats, receivers: Seats, *, taken: bool) -> None:
        amount, cards, picker = (getattr(self, name) for name in ("amount", "cards", "picker"))
        if picker == "receiver":
            receivers = receivers[:1]  # the same players as before may be several
        picks = picking.plan(
            state, givers, receivers, amount=amount, cards=self.named(state, cards), picker=picker
        )
        picking.ask_for(state, [replace(pick, taken=taken) for pick in picks])

    def check(self, giver: Who, receiver: Who, picker: str) -> Self:
        """Raise `ValueError` for choices that do not go together."""
        if Who.ME in (giver, receiver) and {giver, receiver} <= {Who.ME, Who.EVERYONE}:
            raise PydanticCustomError("to_oneself", "cards must go between you and someone else")
        if picker == "receiver" and receiver.several:
            raise PydanticCustomError("one_player", "only a single receiver can pick the cards")
        return self


class Give(Transfer):
    effect: Literal["give"] = "give"
    who: Who = Who.NEXT
    """Who receives."""
    giver: Who = Who.ME
    amount: Lost = 1
    cards: Which = CardKind.ANY
    picker: Literal["owner", "receiver", "chance"] = "owner"

    everyday: ClassVar[Everyday] = {"who": get_args(Other), "amount": EVERYDAY_COUNTS}

    @model_validator(mode="after")
    def _possible(self) -> Self:
        return self.check(self.giver, self.who, self.picker)

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        self.hand_over(state, groups[1], groups[0], taken=False)
