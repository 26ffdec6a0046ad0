"""What every effect has in common."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from bot.engine.cards import Seat
from bot.engine.jokers.text import plain_line
from bot.engine.jokers.who import Who
from bot.engine.mutable_round import MutableRound

MOST_CARDS = 20

Count = Annotated[int, Field(ge=1, le=MOST_CARDS, strict=True)]
Other = Literal[Who.NEXT, Who.PREVIOUS, Who.CHOSEN, Who.OTHERS, Who.FEWEST, Who.MOST]
Seats = tuple[Seat, ...]
PLAIN_LINE = BeforeValidator(lambda value: plain_line(value) if isinstance(value, str) else value)


class BaseEffect(BaseModel):
    """An effect's fields are its choices. The editor's menus and the description are made from them."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    @abstractmethod
    def apply(self, mat: MutableRound, *groups: Seats) -> None:
        """Act for the player whose turn it is, or ask a prompt. There is one group for each `Who` field."""

    @property
    def whos(self) -> tuple[Who, ...]:
        return tuple(value for _, value in self if isinstance(value, Who))

    @property
    def needs_colour(self) -> bool:
        """Whether the colour must be named before the Joker's effects begin."""
        return any(value == "named_colour" for name, value in self if name != "text")

    def moves_hands(self, mat: MutableRound) -> bool:
        """Whether whole hands change owner, so that playing the Joker exposes nobody."""
        return False

    @classmethod
    def menus(cls) -> dict[str, tuple[str | int, ...]]:
        """Every value of each field that is chosen rather than written."""
        schema = cls.model_json_schema()
        fields = schema["properties"].items()
        menus = {name: tuple(_values(field, schema.get("$defs", {}))) for name, field in fields}
        return {name: values for name, values in menus.items() if len(values) > 1}


def _values(field: dict[str, Any], definitions: dict[str, Any]) -> Iterator[str | int]:
    if "$ref" in field:
        field = definitions[field["$ref"].rpartition("/")[2]]
    for option in field.get("anyOf", ()):
        yield from _values(option, definitions)
    if "maximum" in field:
        yield from range(field["minimum"], field["maximum"] + 1)
    if "const" in field:
        yield field["const"]
    yield from field.get("enum", ())
