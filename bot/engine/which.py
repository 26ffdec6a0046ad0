"""Which cards a Joker means or bans: a kind of card, or some numbers. A colour stands for its pair too."""

from collections.abc import Iterable
from enum import StrEnum, auto
from functools import cache, lru_cache
from typing import Annotated

from pydantic import AfterValidator, Field

from bot.engine.cards import Card, Cards, Colour, Face
from bot.engine.colours import Side


class CardKind(StrEnum):
    ANY = auto()
    RED = auto()
    YELLOW = auto()
    GREEN = auto()
    BLUE = auto()
    NAMED_COLOUR = auto()
    NAMED_NUMBER = auto()
    """A number that the Joker's player names."""
    NUMBERS = auto()
    ACTIONS = auto()
    """Coloured cards that are not numbers."""
    DRAWS = auto()
    WILDS = auto()


DIGITS = range(10)
Numbers = Annotated[
    tuple[Annotated[int, Field(ge=DIGITS[0], le=DIGITS[-1], strict=True)], ...],
    Field(min_length=1, max_length=len(DIGITS)),
    AfterValidator(lambda numbers: tuple(sorted(set(numbers)))),
]
Which = CardKind | Numbers


@lru_cache(maxsize=1024, typed=True)
def as_named(which: Which, colour: Colour | None, number: int | None) -> Which:
    """Replace "the named colour" or "the named number" with the one that the player has named."""
    if which is CardKind.NAMED_COLOUR and colour:
        return CardKind[colour.on(Side.LIGHT).name]
    return (number,) if which is CardKind.NAMED_NUMBER and number is not None else which


@lru_cache(maxsize=4096)
def covers(which: Which, card: Card) -> bool:
    """Whether the card is one of these. Put in any named colour or number first, with `as_named`."""
    if isinstance(which, tuple):
        return card.face is Face.NUMBER and int(card.symbol) in which
    match which:
        case CardKind.ANY:
            return True
        case CardKind.NUMBERS:
            return card.face is Face.NUMBER
        case CardKind.ACTIONS:
            return card.colour is not None and card.face is not Face.NUMBER
        case CardKind.DRAWS:
            return card.penalty > 0 or card.draws_to_colour
        case CardKind.WILDS:
            return card.colour is None
    return card.colour is not None and card.colour.on(Side.LIGHT).name == which.name


def among(which: Which, cards: Iterable[Card]) -> Cards:
    return tuple([card for card in cards if covers(which, card)])


class Banned(StrEnum):
    """The kinds of card that a Joker can forbid for a while."""

    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"
    ACTIONS = "actions"
    WILDS = "wilds"
    JOKERS = "jokers"

    @cache
    def covers(self, card: Card) -> bool:
        return card.face is Face.JOKER if self is Banned.JOKERS else covers(CardKind[self.name], card)
