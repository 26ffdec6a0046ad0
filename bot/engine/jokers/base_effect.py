"""What every effect that can be written on a Joker has in common."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from bot.engine.card_effect import CardEffect
from bot.engine.card_effect import Seats as Seats
from bot.engine.jokers.text import plain_line
from bot.engine.jokers.who import Who
from bot.engine.mutable_round import MutableRound
from bot.engine.prompts import Choose

MOST_CARDS = 20

Count = Annotated[int, Field(ge=1, le=MOST_CARDS, strict=True)]
Other = Literal[Who.NEXT, Who.PREVIOUS, Who.CHOSEN, Who.OTHERS, Who.FEWEST, Who.MOST]
PLAIN_LINE = BeforeValidator(lambda value: plain_line(value) if isinstance(value, str) else value)


class BaseEffect(CardEffect):
    """Its fields are its choices: the editor's menus and the description are made from them.

    `apply` gets one group of seats for each `Who` field.
    """

    @property
    def whos(self) -> tuple[Who, ...]:
        return tuple(getattr(self, name) for name in _who_fields(type(self)))

    @property
    def needs_colour(self) -> bool:
        return any(value == "named_colour" for name, value in vars(self).items() if name != "text")

    def groups(self, mat: MutableRound) -> list[Seats]:
        """Asks for a player where there is a real choice."""
        whos = self.whos
        groups = [() if who is Who.CHOSEN else who.seats(mat) for who in whos]
        answers = list(mat.casting.chosen if mat.casting else ())
        for place, who in enumerate(whos):
            if who is Who.CHOSEN:
                among = tuple(seat for seat in who.seats(mat) if (seat,) not in groups)
                if len(among) > 1 and not answers:
                    mat.ask(Choose(among))
                    break
                groups[place] = (answers.pop(0),) if answers else among
        return groups

    @classmethod
    def menus(cls) -> dict[str, tuple[str | int, ...]]:
        """Every value of each field that is chosen rather than written."""
        schema = cls.model_json_schema()
        fields = schema["properties"].items()
        menus = {name: tuple(_values(field, schema.get("$defs", {}))) for name, field in fields}
        return {name: values for name, values in menus.items() if len(values) > 1}


@cache
def _who_fields(kind: type[BaseEffect]) -> tuple[str, ...]:
    return tuple(name for name, field in kind.model_fields.items() if isinstance(field.default, Who))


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
