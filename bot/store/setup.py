"""How a table is to be played: what a lobby shows for approval, and what a preset holds."""

from pydantic import BaseModel, ConfigDict, Field

from bot.engine.cards import JOKER_CARDS
from bot.engine.house_rules import HouseRules
from bot.engine.jokers.gallery import BLANK, DEFAULT_JOKERS
from bot.engine.jokers.joker import Joker


class Setup(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    rules: HouseRules = HouseRules()
    jokers: tuple[Joker, ...] = Field(DEFAULT_JOKERS, max_length=len(JOKER_CARDS))
    turn_seconds: int | None = Field(90, ge=15, le=86_400)
    """`None` turns the timer off."""

    def with_rules(self, **changes: object) -> "Setup":
        return self.model_copy(update={"rules": HouseRules.model_validate(self.rules.model_dump() | changes)})

    def replacing(self, old: Joker, new: Joker | None) -> "Setup":
        """`None` takes it out of the deck."""
        jokers = (new if joker == old else joker for joker in self.jokers)
        return self.model_copy(update={"jokers": tuple(filter(None, jokers))})

    @property
    def has_dare(self) -> bool:
        return any(joker.has_dare for joker in self.jokers)

    def without_dares(self) -> "Setup":
        """For a server that has turned dares off: a Joker with one is left blank."""
        return self.model_copy(update={"jokers": tuple(BLANK if j.has_dare else j for j in self.jokers)})
