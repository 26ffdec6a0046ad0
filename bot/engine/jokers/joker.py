"""A Special Joker is data, never code."""

from typing import Annotated

from emoji import is_emoji
from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from bot.engine.jokers.base_effect import PLAIN_LINE
from bot.engine.jokers.effects import Dare, Effect

LONGEST_NAME = 32
MOST_EFFECTS = 3


def _one_emoji(text: str) -> str:
    if text and not is_emoji(text):
        raise ValueError("must be one standard emoji")
    return text


class Joker(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: Annotated[str, Field(min_length=1, max_length=LONGEST_NAME), PLAIN_LINE]
    emoji: Annotated[str, AfterValidator(_one_emoji), PLAIN_LINE] = ""
    effects: tuple[Annotated[Effect, Field(discriminator="effect")], ...] = Field((), max_length=MOST_EFFECTS)

    @property
    def has_dare(self) -> bool:
        return any(isinstance(effect, Dare) for effect in self.effects)
