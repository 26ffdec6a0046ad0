"""What every effect that can be written on a Joker has in common."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, ValidationError

from bot.engine.card_effect import CardEffect, Seats
from bot.engine.jokers.text import plain_line
from bot.engine.jokers.who import Who
from bot.engine.mutable_round import MutableRound
from bot.engine.prompts import Choose, NameNumber
from bot.engine.which import CardKind, Which, as_named

Other = Literal[Who.NEXT, Who.PREVIOUS, Who.CHOSEN, Who.OTHERS, Who.FEWEST, Who.MOST]
PLAIN_LINE = BeforeValidator(lambda value: plain_line(value) if isinstance(value, str) else value)

MenuValue = str | int | tuple[int, ...]
Everyday = Mapping[str, tuple[str | int, ...]] | None
Menus = Mapping[str, tuple[MenuValue, ...]]

EVERYDAY_WHOS = (Who.ME, Who.NEXT, Who.PREVIOUS, Who.CHOSEN, Who.OTHERS, Who.EVERYONE, Who.FEWEST, Who.MOST)
_PICKED = (Who.CHOSEN, Who.RANDOM)
"""Those who are picked from the players that are left, in this order."""
SOME_NUMBERS = (7,)
"""In a menu, this one value stands for any set of numbers."""


class BaseEffect(CardEffect):
    """An effect that can be written on a Joker. Its fields make the editor's menus and its description.

    `apply` gets one group of seats for each `Who` field.
    """

    __slots__ = ("_chosen",)  # `chooses` keeps the values here. A slot is not copied, compared or stored.

    effect: str = ""
    """Its key in a file, and in the names of its messages."""

    everyday: ClassVar[Everyday] = None
    """The few choices that the editor shows before `More`. With `None`, the whole effect is behind it."""
    voted_on: ClassVar[bool] = False
    """Whether the table votes on someone's own words, which a server can turn off."""
    on_play: ClassVar[bool] = True
    """Whether it happens when the card is played. One that does not cannot go in a branch."""

    @property
    def whos(self) -> tuple[Who, ...]:
        return tuple([getattr(self, name) for name in _who_fields(type(self))])

    @property
    def unused(self) -> set[str]:
        """The fields that mean nothing, given the others."""
        return set()

    @property
    def choices(self) -> dict[str, MenuValue]:
        """The value of each field that is chosen rather than written, and that means something."""
        unused = self.unused
        return {name: getattr(self, name) for name in self.all_menus() if name not in unused}

    def chooses(self, value: MenuValue) -> bool:
        """Whether the value is one of its `choices`."""
        if not hasattr(self, "_chosen"):
            object.__setattr__(self, "_chosen", frozenset(self.choices.values()))
        return value in self._chosen  # type: ignore[attr-defined]

    @property
    def is_everyday(self) -> bool:
        """Whether each of its choices is an `everyday` one, or else its field's default."""
        fields, everyday = type(self).model_fields, self.everyday
        return everyday is not None and all(
            value in everyday.get(name, (fields[name].default,)) for name, value in self.choices.items()
        )

    @property
    def needs_colour(self) -> bool:
        return self.chooses("named_colour")

    @property
    def moves_cards(self) -> bool:
        """Whether it moves or counts something, for the next effect's "as many" choice."""
        return False

    @property
    def names_players(self) -> bool:
        """Whether it says who "the same player" is from then on."""
        return bool(self.whos)

    def named(self, state: MutableRound, which: Which) -> Which:
        """`which`, with the colour or number that the Joker's player has named put in."""
        return as_named(which, state.colour, state.casting.number if state.casting else None)

    def groups(self, state: MutableRound) -> list[Seats]:
        """Asks for the number if one is to be named, and for a player where there is a real choice."""
        whos, casting = self.whos, state.casting
        if casting and casting.number is None and self.chooses("named_number"):
            state.ask(NameNumber())
            return []
        if not whos:
            return []
        holding = self.named(state, getattr(self, "holding", CardKind.ANY))
        groups = [() if who in _PICKED else who.seats(state, holding) for who in whos]
        answers = list(casting.chosen if casting else ())
        for place in [place for picked in _PICKED for place, who in enumerate(whos) if who is picked]:
            among = tuple([seat for seat in whos[place].seats(state) if (seat,) not in groups])
            if whos[place] is Who.RANDOM:
                groups[place] = state.shuffled(among)[:1]
            elif len(among) > 1 and not answers:
                state.ask(Choose(among))
                return groups
            else:
                groups[place] = (answers.pop(0),) if answers else among
        for who, seats in zip(whos, groups, strict=True):
            who.explain(state, seats, holding)
        if casting:
            besides_me = (seats for who, seats in zip(whos, groups, strict=True) if who is not Who.ME)
            state.casting = casting.but(same=next(besides_me, groups[0]))
        return groups

    @classmethod
    def menus(cls) -> dict[str, tuple[str | int, ...]]:
        """The everyday values of each field, or all of them for an effect that is behind `More`."""
        if cls.everyday is not None:
            return dict(cls.everyday)
        return {
            name: tuple(v for v in vs if not isinstance(v, tuple)) for name, vs in cls.all_menus().items()
        }

    @classmethod
    @cache
    def all_menus(cls) -> Menus:
        """Every value of each field that is chosen rather than written. Not all of them go together."""
        schema = cls.model_json_schema()
        definitions = schema.get("$defs", {})
        menus = {name: tuple(_values(part, definitions)) for name, part in schema["properties"].items()}
        in_order = sorted(menus, key=lambda name: (name not in _who_fields(cls), name != "holding"))
        return {name: menus[name] for name in in_order if len(menus[name]) > 1}

    def offered(self) -> dict[str, tuple[MenuValue, ...]]:
        """For each field that means something now, the values that go with the other fields."""
        menus = self.all_menus()
        return {name: tuple(v for v in menus[name] if self.but(**{name: v})) for name in self.choices}

    def but(self, **changes: object) -> Self | None:
        """A copy with these choices, or `None` if they do not go with the rest."""
        try:
            return self.model_validate(dict(self) | changes)
        except ValidationError:
            return None


class OnPlayers(BaseEffect):
    """An effect with a `Who` field."""

    holding: Which = CardKind.NAMED_COLOUR
    """The cards that are looked for, where it falls on those who hold or lack some."""

    @property
    def unused(self) -> set[str]:
        return set() if any(who.tests_hands for who in self.whos) else {"holding"}


@cache
def _who_fields(kind: type[BaseEffect]) -> tuple[str, ...]:
    return tuple(name for name, field in kind.model_fields.items() if isinstance(field.default, Who))


def _values(field: dict[str, Any], definitions: dict[str, Any]) -> Iterator[MenuValue]:
    if "$ref" in field:
        field = definitions[field["$ref"].rpartition("/")[2]]
    for option in field.get("anyOf", ()):
        yield from _values(option, definitions)
    if "maximum" in field:
        yield from range(field["minimum"], field["maximum"] + 1)
    if "const" in field:
        yield field["const"]
    if field.get("items", {}).get("type") == "integer":
        yield SOME_NUMBERS
    yield from field.get("enum", ())


def written_fields(kind: type[BaseEffect]) -> list[str]:
    """The fields whose text the author types. `BaseEffect.menus` lists those that are chosen."""
    return [name for name, field in kind.model_fields.items() if field.annotation is str]
