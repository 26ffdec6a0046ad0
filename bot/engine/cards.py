"""The cards of Uno Classic, how a deck defines more, and their notation: `R7`, `GS`, `W4`, `J1`."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import chain
from operator import attrgetter
from typing import Any, TypeVar

from pydantic_core import CoreSchema, core_schema


class Colour(StrEnum):
    RED = "R"
    YELLOW = "Y"
    GREEN = "G"
    BLUE = "B"


class Face(StrEnum):
    NUMBER = "number"
    SKIP = "skip"
    REVERSE = "reverse"
    DRAW_TWO = "draw_two"
    WILD = "wild"
    DRAW_FOUR = "draw_four"
    SHUFFLE = "shuffle"
    JOKER = "joker"


class Card(str):
    """A card is its notation, with its facts attached. Get one from `Card.parse`."""

    colour: Colour | None
    face: str
    """A `Face`, or a name that another deck gives to a card of its own."""
    symbol: str
    """What matches across colours: a digit or a letter. A wild's symbol is its whole notation."""
    points: int
    order: int
    penalty: int = 0
    """How many cards it makes the next player draw. A card with a penalty is a draw card."""
    names_colour: bool = False
    """Whether its colour is named as part of the play, rather than asked for afterwards."""

    @staticmethod
    def parse(notation: str) -> "Card":
        try:
            return CARDS[notation]
        except KeyError:
            raise ValueError(f"{notation!r} is not a card") from None

    @property
    def slot(self) -> int:
        """Which of the table's Special Jokers this is, from 0."""
        return ALL_JOKER_CARDS.index(self)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> CoreSchema:
        return core_schema.no_info_after_validator_function(cls.parse, core_schema.str_schema())


T = TypeVar("T")
Seat = int
Cards = tuple[Card, ...]

CARDS: dict[str, Card] = {}
"""Every distinct card of every deck, by its notation."""

_SORTED_BY_COLOUR = (*Colour, None)


def _define(colour: Colour | None, symbol: str, face: str, points: int, penalty: int) -> Card:
    card = Card(f"{colour or ''}{symbol}")
    assert card not in CARDS, f"two cards are written {card}"
    card.colour, card.symbol, card.face, card.points, card.penalty = colour, symbol, face, points, penalty
    card.order = (_SORTED_BY_COLOUR.index(colour) + (face is Face.JOKER)) * 1000 + len(CARDS)
    CARDS[card] = card
    return card


def coloured(symbol: str, face: str, points: int, *, penalty: int = 0) -> Cards:
    """Define a card in each of the colours."""
    return tuple(_define(colour, symbol, face, points, penalty) for colour in Colour)


def wild(notation: str, face: str, points: int, *, penalty: int = 0, names_colour: bool = False) -> Card:
    """Define a card that has no colour."""
    card = _define(None, notation, face, points, penalty)
    card.names_colour = names_colour
    return card


NUMBERS = tuple(coloured(str(number), Face.NUMBER, number) for number in range(10))
"""By number, and then by colour."""
SKIPS = coloured("S", Face.SKIP, 20)
REVERSES = coloured("R", Face.REVERSE, 20)
DRAW_TWOS = coloured("D", Face.DRAW_TWO, 20, penalty=2)
WILD = wild("W", Face.WILD, 50, names_colour=True)
WILD_DRAW_FOUR = wild("W4", Face.DRAW_FOUR, 50, penalty=4, names_colour=True)
SHUFFLE_HANDS = wild("WS", Face.SHUFFLE, 40)
ALL_JOKER_CARDS = tuple(wild(f"J{number}", Face.JOKER, 40) for number in range(1, 11))
"""As many as a table may put in its deck."""
JOKER_CARDS = ALL_JOKER_CARDS[:3]
"""As many as the box holds."""


def deck(jokers: int = len(JOKER_CARDS)) -> Cards:
    """The cards of Uno Classic."""
    twice = chain(*NUMBERS[1:], SKIPS, REVERSES, DRAW_TWOS)
    wilds = (*[WILD, WILD_DRAW_FOUR] * 4, SHUFFLE_HANDS)
    return in_order((*NUMBERS[0], *[*twice] * 2, *wilds, *ALL_JOKER_CARDS[:jokers]))


def parse_cards(notation: str) -> Cards:
    return tuple(Card.parse(word) for word in notation.split())


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=attrgetter("order")))


def without(items: tuple[T, ...], removed: Iterable[T]) -> tuple[T, ...]:
    """What is left once one copy of each of `removed` is taken out."""
    rest = list(items)
    for item in removed:
        rest.remove(item)
    return tuple(rest)


def points(cards: Iterable[Card]) -> int:
    return sum(card.points for card in cards)


def holds(hand: Cards, colour: Colour | None) -> bool:
    """Whether the hand has a card of that colour."""
    return colour is not None and any(card.colour is colour for card in hand)


def most_held(hand: Cards) -> Colour:
    return max(Colour, key=[card.colour for card in hand].count)
