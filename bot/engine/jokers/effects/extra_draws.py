"""Whoever draws, for any reason, takes some more."""

from typing import Literal

from bot.engine.cards import Seat
from bot.engine.jokers.amounts import Count
from bot.engine.jokers.base_effect import Seats
from bot.engine.jokers.lasting_effect import LastingEffect, LastsOrOnce
from bot.engine.jokers.who import Who
from bot.engine.lasting import Behaviour, Lasting, define
from bot.engine.mutable_round import MutableRound


def _more(rule: Lasting, seat: Seat, count: int) -> tuple[Seat, int] | None:
    return (seat, rule.amount) if rule.holds_for(seat) else None


EXTRA_DRAWS = define("extra_draws", Behaviour(after_draw=_more))


class ExtraDraws(LastingEffect):
    effect: Literal["extra_draws"] = "extra_draws"
    who: Who = Who.EVERYONE
    amount: Count = 2
    lasts: LastsOrOnce = "use"

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        self.impose(state, EXTRA_DRAWS, groups[0], amount=self.amount)
