"""A Special Joker is data, never code."""

from typing import Annotated, Self

from emoji import is_emoji
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator
from pydantic_core import PydanticCustomError

from bot.engine.jokers.answering import JokerAnswer
from bot.engine.jokers.base_effect import PLAIN_LINE
from bot.engine.jokers.branches import MOST_EFFECTS, BaseBranch, Branch
from bot.engine.jokers.effects import Effect
from bot.engine.jokers.effects.cards import WhenDrawn

LONGEST_NAME = 32

Step = Effect | Branch


def _one_emoji(text: str) -> str:
    if text and not is_emoji(text):
        raise PydanticCustomError("bad_emoji", "must be one standard emoji")
    return text


class Joker(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: Annotated[str, Field(min_length=1, max_length=LONGEST_NAME), PLAIN_LINE]
    emoji: Annotated[str, AfterValidator(_one_emoji), PLAIN_LINE] = ""
    effects: tuple[Annotated[Step, Field(discriminator="effect")], ...] = Field(
        (), max_length=MOST_EFFECTS + 1
    )
    """What it does on an ordinary turn, in order. One of them may be a branch."""
    answer: JokerAnswer | None = None

    @model_validator(mode="after")
    def _small_enough(self) -> Self:
        if sum(isinstance(step, BaseBranch) for step in self.effects) > 1:
            raise PydanticCustomError("two_branches", "the effects may hold only one branch")
        if len(self.every_effect) > MOST_EFFECTS:
            raise PydanticCustomError(
                "too_many_effects",
                "a Joker has at most {most} effects, counting those in its branch",
                {"most": MOST_EFFECTS},
            )
        return self

    @property
    def when_played(self) -> tuple[Step, ...]:
        return tuple([step for step in self.effects if step.on_play])

    @property
    def when_drawn(self) -> tuple[WhenDrawn, ...]:
        return tuple(step for step in self.effects if isinstance(step, WhenDrawn))

    @property
    def branch(self) -> Branch | None:
        return next((step for step in self.effects if isinstance(step, Branch)), None)

    @property
    def every_effect(self) -> list[Effect]:
        """Its effects, with those of every way in place of the branch."""
        ways = (step.ways if isinstance(step, Branch) else ((step,),) for step in self.effects)
        return [effect for each in ways for way in each for effect in way]

    @property
    def has_dare(self) -> bool:
        """Whether it has a dare or a written rule: someone's own words, which the table votes on."""
        return any(effect.voted_on for effect in self.every_effect)
