"""Effects in their author's own words, which the table judges by a vote."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from bot.engine.card_effect import Seats
from bot.engine.jokers.amounts import EVERYDAY_COUNTS, Count, Forfeit
from bot.engine.jokers.base_effect import EVERYDAY_WHOS, PLAIN_LINE, Everyday, OnPlayers
from bot.engine.jokers.lasting_effect import LastingEffect, Lasts
from bot.engine.jokers.who import Who
from bot.engine.lasting import Behaviour, define
from bot.engine.mutable_round import MutableRound
from bot.engine.prompts import Ballot

LONGEST_DARE = 200


class Dare(OnPlayers):
    """Someone does a dare or draws. The table votes on who failed."""

    effect: Literal["dare"] = "dare"
    who: Who = Who.NEXT
    text: Annotated[str, Field(min_length=1, max_length=LONGEST_DARE), PLAIN_LINE]
    forfeit: Forfeit = 2

    everyday: ClassVar[Everyday] = {"who": EVERYDAY_WHOS, "forfeit": (0, *EVERYDAY_COUNTS)}
    voted_on = True
    moves_cards: ClassVar[bool] = True

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        if groups[0]:
            state.ask(Ballot(self.text, self.forfeit, dared=groups[0], waiting=state.order))


LONGEST_RULE = 100
MOST_WRITTEN = 3
"""In force at once. A Joker that would add another does nothing."""

WRITTEN = define("written", Behaviour(voted_on=True))


class Written(LastingEffect):
    """A rule in the author's own words. Anyone may call out a player who breaks it, and the table votes."""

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
