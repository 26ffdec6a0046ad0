"""Every picture that is an emoji: the deck's cards, and the stickers that go with them.

A face is a card ("R7", "GS", "W4"), a wild with its named colour ("W4_G"), a colour alone ("R"), "BACK", or
one of `STICKERS`.
"""

from collections.abc import Callable
from functools import cache, partial

from bot.ui.art import characters, moments, props
from bot.ui.art.canvas import Canvas, Path, Point, curve, place, rounded_box
from bot.ui.art.palette import (
    AMBER,
    DARK_SUITS,
    DUSK,
    GOLD,
    INK,
    NIGHT,
    PAPER,
    PLUM,
    RED,
    SIZE,
    SUITS,
    VIOLET,
    Suit,
)
from bot.ui.art.symbols import DARK_RANKS, DARK_WILDS, RANKS, WILDS, Symbol

_ZOOM = 4
_CENTRE = (SIZE / 2, SIZE / 2)
_SIDE = 12
"""The empty strip on each side of a card, which is taller than it is wide."""
_CORNER = (38, 27)
_SIGN_CORNER, _SIGN_WIDTH = (105, 115), 82
_ALL_SUITS, _ALL_WILDS = SUITS | DARK_SUITS, WILDS | DARK_WILDS
FULLEST_FAN = 8


def fan(count: int) -> str:
    """The face that shows a hand of this many cards from behind."""
    return f"FAN{max(1, min(count, FULLEST_FAN))}"


def _fan(canvas: Canvas, count: int) -> None:
    if count == 1:
        props.burst(canvas, GOLD, RED.light)
    height, spread = {1: (84, 0), 2: (90, 26), 3: (82, 46), 4: (76, 60)}.get(
        count, (88 - 3 * count, 20 + 11 * count)
    )
    props.fan(canvas, count, (64, 64 if count < 3 else 60), height, spread)


STICKERS: dict[str, Callable[[Canvas], None]] = {
    **{fan(count): partial(_fan, count=count) for count in range(1, FULLEST_FAN + 1)},
    **moments.DIRECTIONS,
    **{f"moment_{name}": draw for name, draw in moments.MOMENTS.items()},
    **{f"reaction_{name}": draw for name, draw in characters.REACTIONS.items()},
    **{f"computer_{name}": draw for name, draw in characters.COMPUTERS.items()},
}
CARDS: tuple[str, ...] = (
    *(colour + rank for colour in SUITS for rank in RANKS),
    *WILDS,
    *(f"{wild}_{colour}" for wild in WILDS for colour in SUITS),
    *SUITS,
    *(colour + rank for colour in DARK_SUITS for rank in DARK_RANKS),
    *DARK_WILDS,
    *(f"{wild}_{colour}" for wild in ("W", "WD", "J") for colour in DARK_SUITS),
    *DARK_SUITS,
    "BACK",
)
FACES = (*CARDS, *STICKERS)


@cache
def draw_face(face: str) -> bytes:
    """One of `FACES` as a square PNG. The same face gives the same bytes."""
    if face not in FACES:
        raise ValueError(f"The deck has no face {face!r}")
    canvas = Canvas(SIZE, SIZE, zoom=_ZOOM)
    if face in STICKERS:
        STICKERS[face](canvas)
        canvas.border(3, PAPER)
    elif face in _ALL_SUITS:
        _chip(canvas, _ALL_SUITS[face])
    else:
        _card(canvas, face)
    return canvas.png()


def _card(canvas: Canvas, face: str) -> None:
    wild, _, named = face.partition("_")
    dark = face in DARK_WILDS or (named or face[0]) in DARK_SUITS
    suits = DARK_SUITS if dark else SUITS
    if face == "BACK":
        _back(canvas)
    elif named:
        _named_wild(canvas, _ALL_WILDS[wild], suits[named], suits)
    elif face in _ALL_WILDS:
        _wild(canvas, _ALL_WILDS[face], suits)
    elif dark:
        _glowing(canvas, DARK_RANKS[face[1]], suits[face[0]])
    else:
        _coloured(canvas, RANKS[face[1]], SUITS[face[0]])
    canvas.lay(_edge(_dark_rim(face, named) if dark else PAPER))
    canvas.trim(_inset(0))


def _dark_rim(face: str, named: str) -> str:
    return INK if named else DARK_SUITS[face[0]].body if face[0] in DARK_SUITS else VIOLET


def _inset(margin: float) -> Path:
    return rounded_box(_SIDE + margin, margin, SIZE - _SIDE - margin, SIZE - margin, 17 - margin)


@cache
def _edge(rim: str) -> Canvas:
    """A rim, to stand out on a button of the same colour, and a grey hairline, for a white page."""
    canvas = Canvas(SIZE, SIZE, zoom=_ZOOM)
    for margin, width, colour in ((3, 6, rim), (0, 2.5, "#a39db0")):
        outline = _inset(margin)
        canvas.stroke([*outline, outline[0]], width, colour)
    return canvas


def _ground(canvas: Canvas, light: str, body: str) -> None:
    """A card's colour, with the sweep of light that every card has."""
    canvas.shade(_inset(0), light, body)
    canvas.shade([*curve((0, 112), (60, 104), (108, 66), (SIZE, 0)), (SIZE, SIZE), (0, SIZE)], body, light)


def _coloured(canvas: Canvas, symbol: Symbol, suit: Suit) -> None:
    _ground(canvas, suit.light, suit.body)
    for drop, paint in ((3, suit.shadow if suit.ink == PAPER else suit.light), (0, suit.ink)):
        symbol.draw_up_to(canvas, paint, (_SIGN_CORNER[0] + drop / 2, _SIGN_CORNER[1] + drop), _SIGN_WIDTH)
        canvas.blob(place(suit.shape, (_CORNER[0] + drop / 2, _CORNER[1] + drop), 16), 1, paint)


def _glowing(canvas: Canvas, symbol: Symbol, suit: Suit) -> None:
    """A card of the dark side: its sign shines on black, and its shape is cut from a corner of its colour."""
    canvas.shade(_inset(0), INK, suit.shadow)
    canvas.shade(rounded_box(-SIZE, -SIZE, 61, 49, 22), suit.light, suit.body)
    canvas.blob(place(suit.shape, _CORNER, 16), 1, suit.ink)
    for drop, paint in ((3, INK), (0, suit.light)):
        symbol.draw_up_to(canvas, paint, (_SIGN_CORNER[0] + drop / 2, _SIGN_CORNER[1] + drop), _SIGN_WIDTH)


def _wild(canvas: Canvas, symbol: Symbol | None, suits: dict[str, Suit]) -> None:
    _ground(canvas, *((DUSK, NIGHT) if suits is SUITS else (NIGHT, INK)))
    if symbol:
        _four_shapes(canvas, suits, (39, 28), 8)
        symbol.draw_up_to(canvas, PAPER, _SIGN_CORNER, _SIGN_WIDTH)
    else:
        _four_shapes(canvas, suits, _CENTRE, 18.5)


def _named_wild(canvas: Canvas, symbol: Symbol | None, suit: Suit, suits: dict[str, Suit]) -> None:
    """Draw a wild with its named colour: the colour fills the card, and the wild's sign takes a corner."""
    canvas.shade(_inset(0), suit.light, suit.body)
    canvas.blob(place(suit.shape, _CORNER, 16), 1, suit.ink)
    canvas.shade(rounded_box(31, 48, 2 * SIZE, 2 * SIZE, 34), NIGHT, DUSK)
    if symbol:
        symbol.draw_within(canvas, PAPER, (73, 88), 62)
    else:
        _four_shapes(canvas, suits, (73, 87), 13)


def _four_shapes(canvas: Canvas, suits: dict[str, Suit], centre: Point, radius: float) -> None:
    spots = place([(-1, -1), (1, -1), (-1, 1), (1, 1)], centre, radius * 1.18)
    for suit, spot in zip(suits.values(), spots, strict=True):
        canvas.blob(place(suit.shape, spot, radius), radius / 20, suit.light)


def _chip(canvas: Canvas, suit: Suit) -> None:
    outline = place(suit.shape, _CENTRE, 51)
    for margin, paint in ((9, suit.shadow), (7.5, PAPER), (1, suit.body)):
        canvas.blob(outline, margin, paint)
    canvas.shade(outline, suit.light, suit.body)


def _back(canvas: Canvas) -> None:
    canvas.shade(_inset(0), VIOLET, PLUM)
    for turn in range(0, 360, 30):
        canvas.fill(place([(0, 0), (-12, -90), (12, -90)], _CENTRE, turn=turn), PLUM)
    props.solid(canvas, place(props.SPARK, _CENTRE, 40), GOLD, AMBER)
    for suit, spot in zip(SUITS.values(), ((36, 28), (92, 28), (36, 100), (92, 100)), strict=True):
        canvas.blob(place(suit.shape, spot, 8), 2, PAPER)
        canvas.fill(place(suit.shape, spot, 8), suit.light)
