"""A rule in the author's own words. Anyone may call out a player who breaks it, and the table votes."""

from typing import Annotated, Literal

from pydantic import Field

from bot.engine.jokers.amounts import Count
from bot.engine.jokers.base_effect import PLAIN_LINE, Seats
from bot.engine.jokers.lasting_effect import LastingEffect, Lasts
from bot.engine.jokers.who import Who
from bot.engine.lasting import Behaviour, define
from bot.engine.mutable_round import MutableRound

LONGEST_RULE = 100
MOST_WRITTEN = 3
"""In force at once. A Joker that would add another does nothing."""

WRITTEN = define("written", Behaviour(voted_on=True))


class Written(LastingEffect):
    effect: Literal["written"] = "written"
    who: Who = Who.EVERYONE
    text: Annotated[str, Field(min_length=1, max_length=LONGEST_RULE), PLAIN_LINE]
    forfeit: Count = 2
    lasts: Lasts = "round"

    voted_on = True

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        if len({self.text, *(rule.text for rule in state.lasting if rule.text)}) <= MOST_WRITTEN:
            number = max([state.step, *(rule.number + 1 for rule in state.lasting)])
            self.impose(state, WRITTEN, groups[0], text=self.text, amount=self.forfeit, number=number)
