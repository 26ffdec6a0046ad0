"""The cards of Uno Classic, how a deck defines more, and their notation: `R7`, `GS`, `W4`, `J1`."""

from bisect import insort
from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from itertools import chain
from operator import attrgetter
from typing import Any, TypeVar

from pydantic_core import CoreSchema, core_schema

from bot.engine.colours import LIGHT_COLOURS, Palette
from bot.engine.colours import Colour as Colour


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
    """A card is the notation of its face in play, with its facts attached. Get one from `Card.parse`.

    A two-sided card also has a `back`, but reads and compares as the face in play. Only a round holds those:
    views, actions and events have the `front` alone.
    """

    __slots__ = (
        "back",
        "can_bluff",
        "colour",
        "draws_to_colour",
        "face",
        "front",
        "names_colour",
        "order",
        "penalty",
        "points",
        "stored",
        "symbol",
    )

    colour: Colour | None
    face: str
    """A `Face`, or a name that another deck gives to a card of its own."""
    symbol: str
    """What matches across colours: a digit or a letter. A wild's symbol is its whole notation."""
    points: int
    order: int
    penalty: int
    """How many cards it makes the next player draw. A card with a penalty is a draw card."""
    names_colour: bool
    """Whether its colour is named as part of the play, rather than asked for afterwards."""
    can_bluff: bool
    """Whether playing it from a hand that holds the colour in force is a bluff."""
    draws_to_colour: bool
    """Whether the next player draws until its colour comes, so that even as a last card it needs one."""
    front: "Card"
    """The face in play, with nothing behind it."""
    back: "Card | None"
    """The same card turned over, if it has two sides."""
    stored: str
    """How a snapshot writes it: `R7`, or with its back `R7/O1`."""

    @staticmethod
    def parse(notation: str) -> "Card":
        try:
            return CARDS[notation]
        except KeyError:
            raise ValueError(f"{notation!r} is not a card") from None

    @staticmethod
    def load(stored: str) -> "Card":
        """Like `parse`, but the card may be written with its back."""
        if card := CARDS.get(stored):
            return card
        front, slash, back = stored.partition("/")
        return (
            two_sided(Card.parse(front), Card.parse(back)) if slash and front and back else Card.parse(stored)
        )

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return Card.load, (self.stored,)

    @property
    def slot(self) -> int:
        """Which of the table's Special Jokers this is, from 0."""
        return ALL_JOKER_CARDS.index(self)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> CoreSchema:
        as_stored = core_schema.plain_serializer_function_ser_schema(
            attrgetter("stored"), info_arg=False, return_schema=core_schema.str_schema()
        )
        return core_schema.no_info_after_validator_function(
            cls.load, core_schema.str_schema(), serialization=as_stored
        )


T = TypeVar("T")
Seat = int
Cards = tuple[Card, ...]

CARDS: dict[str, Card] = {}
"""Every distinct face of every deck, by its notation."""

_REPRINTS: dict[Card, Card] = {}
"""Faces that are worth something else on a two-sided card."""

_SORTED_BY_COLOUR = (*Colour, None)
_ORDER, _FRONT, _COLOUR = attrgetter("order"), attrgetter("front"), attrgetter("colour")


def _define(colour: Colour | None, symbol: str, face: str, points: int, penalty: int) -> Card:
    card = Card(f"{colour or ''}{symbol}")
    assert card not in CARDS, f"two cards are written {card}"
    card.colour, card.symbol, card.face, card.points, card.penalty = colour, symbol, face, points, penalty
    card.order = (_SORTED_BY_COLOUR.index(colour) + (face is Face.JOKER)) * 1000 + len(CARDS)
    card.front, card.back, card.stored = card, None, str(card)
    card.names_colour = card.can_bluff = card.draws_to_colour = False
    CARDS[card] = card
    return card


def coloured(
    symbol: str, face: str, points: int, *, penalty: int = 0, palette: Palette = LIGHT_COLOURS
) -> Cards:
    """Define a card in each of the colours."""
    return tuple(_define(colour, symbol, face, points, penalty) for colour in palette)


def wild(notation: str, face: str, points: int, *, penalty: int = 0, **facts: bool) -> Card:
    """Define a card that has no colour. `facts` are further attributes of `Card`."""
    card = _define(None, notation, face, points, penalty)
    for name, fact in facts.items():
        setattr(card, name, fact)
    return card


def _copy(card: Card, **changes: object) -> Card:
    copy = Card(card)
    for name in Card.__slots__:
        setattr(copy, name, changes.get(name, getattr(card, name)))
    return copy


def worth_when_two_sided(face: Card, points: int) -> None:
    reprint = _REPRINTS[face] = _copy(face, points=points)
    reprint.front = reprint


@cache
def two_sided(front: Card, back: Card) -> Card:
    """The card with these two faces. Such cards all sort alike, so a hand has the one held longest first."""
    up = _copy(_REPRINTS.get(front, front.front), stored=f"{front}/{back}", order=0)
    down = _copy(_REPRINTS.get(back, back.front), stored=f"{back}/{front}", order=0)
    up.back, down.back = down, up
    return up


NUMBERS = tuple(coloured(str(number), Face.NUMBER, number) for number in range(10))
"""By number, and then by colour."""
SKIPS = coloured("S", Face.SKIP, 20)
REVERSES = coloured("R", Face.REVERSE, 20)
DRAW_TWOS = coloured("D", Face.DRAW_TWO, 20, penalty=2)
WILD = wild("W", Face.WILD, 50, names_colour=True)
WILD_DRAW_FOUR = wild("W4", Face.DRAW_FOUR, 50, penalty=4, names_colour=True, can_bluff=True)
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
    return tuple(Card.load(word) for word in notation.split())


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=_ORDER))


def with_cards(hand: Cards, cards: Iterable[Card]) -> Cards:
    """A sorted hand with these cards put in their places."""
    larger = list(hand)
    for card in cards:
        insort(larger, card, key=_ORDER)
    return tuple(larger)


def faces(cards: Iterable[Card]) -> Cards:
    """The faces in play, sorted, with nothing behind them."""
    return in_order(map(_FRONT, cards))


def turned(cards: Iterable[Card]) -> Cards:
    return tuple([card.back or card for card in cards])


def take_out(pile: Cards, wanted: Iterable[Card]) -> tuple[Cards, Cards]:
    """The wanted cards as the pile held them, and the rest of the pile.

    A face means the first card that shows it. A card with its back means the last that has both faces.
    """
    taken, rest = [], list(pile)
    for card in wanted:
        taken.append(rest.pop(_last_place(rest, card.stored) if card.back else rest.index(card)))
    return tuple(taken), tuple(rest)


def _last_place(pile: list[Card], stored: str) -> int:
    return max(place for place, card in enumerate(pile) if card.stored == stored)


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
    return colour is not None and colour in map(_COLOUR, hand)


def most_held(hand: Cards, palette: Palette) -> Colour:
    return max(palette, key=[card.colour for card in hand].count)
