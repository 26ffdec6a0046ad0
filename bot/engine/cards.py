"""The 112 cards, and their notation: `R7`, `GS`, `W4`, `J1`."""

from collections.abc import Iterable
from enum import StrEnum
from operator import attrgetter
from typing import Any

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


_PENALTIES = {Face.DRAW_TWO: 2, Face.DRAW_FOUR: 4}


class Card(str):
    """A card is its notation, with its facts attached. Get one from `Card.parse`."""

    colour: Colour | None
    face: Face
    symbol: str
    """What matches across colours: a digit, `S`, `R` or `D`. A wild's symbol is its whole notation."""
    points: int
    order: int

    @staticmethod
    def parse(notation: str) -> "Card":
        try:
            return CARDS[notation]
        except KeyError:
            raise ValueError(f"{notation!r} is not a card") from None

    @property
    def slot(self) -> int:
        """Which of the three Special Jokers this is, from 0."""
        return JOKER_CARDS.index(self)

    @property
    def penalty(self) -> int:
        """How many cards it makes the next player draw."""
        return _PENALTIES.get(self.face, 0)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> CoreSchema:
        return core_schema.no_info_after_validator_function(cls.parse, core_schema.str_schema())


Seat = int
Cards = tuple[Card, ...]

CARDS: dict[str, Card] = {}
"""Every distinct card by its notation, in the order a hand is sorted."""


def _print(colour: Colour | None, symbol: str, face: Face, points: int) -> Card:
    card = Card(f"{colour or ''}{symbol}")
    card.colour, card.symbol, card.face, card.points, card.order = colour, symbol, face, points, len(CARDS)
    CARDS[card] = card
    return card


def _suit(colour: Colour) -> list[Card]:
    zero, *numbers = (_print(colour, str(number), Face.NUMBER, number) for number in range(10))
    actions = {"S": Face.SKIP, "R": Face.REVERSE, "D": Face.DRAW_TWO}
    return [zero, *(numbers + [_print(colour, symbol, face, 20) for symbol, face in actions.items()]) * 2]


_COLOURED = tuple(card for colour in Colour for card in _suit(colour))
WILD = _print(None, "W", Face.WILD, 50)
WILD_DRAW_FOUR = _print(None, "W4", Face.DRAW_FOUR, 50)
SHUFFLE_HANDS = _print(None, "WS", Face.SHUFFLE, 40)
JOKER_CARDS = tuple(_print(None, f"J{number}", Face.JOKER, 40) for number in (1, 2, 3))


def deck(jokers: int = len(JOKER_CARDS)) -> Cards:
    return in_order((*_COLOURED, *[WILD, WILD_DRAW_FOUR] * 4, SHUFFLE_HANDS, *JOKER_CARDS[:jokers]))


def parse_cards(notation: str) -> Cards:
    return tuple(Card.parse(word) for word in notation.split())


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=attrgetter("order")))


def without(cards: Cards, removed: Iterable[Card]) -> Cards:
    rest = list(cards)
    for card in removed:
        rest.remove(card)
    return tuple(rest)


def points(cards: Iterable[Card]) -> int:
    return sum(card.points for card in cards)


def holds(hand: Cards, colour: Colour | None) -> bool:
    """Whether a Wild Draw 4 from this hand is a bluff while `colour` is in force."""
    return colour is not None and any(card.colour is colour for card in hand)


def most_held(hand: Cards) -> Colour:
    return max(Colour, key=[card.colour for card in hand].count)
