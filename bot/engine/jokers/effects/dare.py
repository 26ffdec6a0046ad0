"""Someone does a dare or draws. The table votes on who failed."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from bot.engine.jokers.amounts import EVERYDAY_COUNTS, Forfeit
from bot.engine.jokers.base_effect import EVERYDAY_WHOS, PLAIN_LINE, Everyday, OnPlayers, Seats
from bot.engine.jokers.who import Who
from bot.engine.mutable_round import MutableRound
from bot.engine.prompts import Ballot

LONGEST_DARE = 200


class Dare(OnPlayers):
    effect: Literal["dare"] = "dare"
    who: Who = Who.NEXT
    text: Annotated[str, Field(min_length=1, max_length=LONGEST_DARE), PLAIN_LINE]
    forfeit: Forfeit = 2

    everyday: ClassVar[Everyday] = {"who": EVERYDAY_WHOS, "forfeit": (0, *EVERYDAY_COUNTS)}
    voted_on = True

    @property
    def moves_cards(self) -> bool:
        return True

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        if groups[0]:
            state.ask(Ballot(self.text, self.forfeit, dared=groups[0], waiting=state.order))
