"""No card can make someone draw for a while. A catch and a lost challenge still do."""

from typing import Literal

from bot.engine.jokers.base_effect import Seats
from bot.engine.jokers.lasting_effect import LastingEffect, LastsOrOnce
from bot.engine.jokers.who import Who
from bot.engine.lasting import Behaviour, define
from bot.engine.mutable_round import MutableRound

SAFE = define("safe", Behaviour(protects=True))


class Safe(LastingEffect):
    effect: Literal["safe"] = "safe"
    who: Who = Who.ME
    lasts: LastsOrOnce = "lap"

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        self.impose(state, SAFE, groups[0])
