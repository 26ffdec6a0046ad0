"""Someone draws at the start of a later turn of theirs, so that it can never undo a win."""

from typing import Literal

from bot.engine.jokers.amounts import Count
from bot.engine.jokers.base_effect import OnPlayers, Seats
from bot.engine.jokers.lasting_effect import Turns, add
from bot.engine.jokers.who import Who
from bot.engine.lasting import Behaviour, Lasting, Until, define
from bot.engine.mutable_round import MutableRound

DEBT = define("debt", Behaviour())


class Debt(OnPlayers):
    effect: Literal["debt"] = "debt"
    who: Who = Who.ME
    amount: Count = 4
    due: Turns = 3

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        for seat in groups[0]:
            add(state, Lasting(DEBT, seat, Until.DUE, self.due, amount=self.amount))
