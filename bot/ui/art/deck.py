"""The faces of the deck, made to be read as emojis.

A face is a card ("R7", "GS", "W4"), a wild with its named colour ("W4_G"), a colour alone ("R") or "BACK".
"""

from dataclasses import dataclass
from functools import cache

from bot.ui.art import shapes
from bot.ui.art.canvas import Canvas, Path, Point, place, rounded_box
from bot.ui.art.symbols import RANKS, WILDS, Symbol

SIZE = 128

_PAPER = "#fffaf0"
_NIGHT = "#1b1830"
_DUSK = "#2d294d"
_ZOOM = 6
_CENTRE = (SIZE / 2, SIZE / 2)
_CORNER = (32, 33)


@dataclass(frozen=True)
class _Colour:
    shape: Path
    body: str
    light: str
    shadow: str
    ink: str = _PAPER


# Two colours take dark ink, so that in greyscale the square is never mistaken for the circle.
_COLOURS = {
    "R": _Colour(shapes.HEART, "#e02a3c", "#f54854", "#9c1228"),
    "Y": _Colour(shapes.STAR, "#ffbf1a", "#ffd650", "#e09a00", ink=_NIGHT),
    "G": _Colour(shapes.SQUARE, "#2bb862", "#48cf7c", "#17934a", ink=_NIGHT),
    "B": _Colour(shapes.CIRCLE, "#124fc9", "#2068e6", "#0a3288"),
}

FACES: tuple[str, ...] = (
    *(colour + rank for colour in _COLOURS for rank in RANKS),
    *WILDS,
    *(f"{wild}_{colour}" for wild in WILDS for colour in _COLOURS),
    *_COLOURS,
    "BACK",
)


@cache
def draw_face(face: str) -> bytes:
    """One of `FACES` as a square PNG. The same face gives the same bytes."""
    if face not in FACES:
        raise ValueError(f"The deck has no face {face!r}")
    canvas = Canvas(SIZE, SIZE, zoom=_ZOOM)
    wild, _, named = face.partition("_")
    if face in _COLOURS:
        _chip(canvas, _COLOURS[face])
        return canvas.png()
    if face == "BACK":
        _back(canvas)
    elif named:
        _named_wild(canvas, WILDS[wild], _COLOURS[named])
    elif face in WILDS:
        _wild(canvas, WILDS[face])
    else:
        _coloured(canvas, RANKS[face[1]], _COLOURS[face[0]])
    canvas.lay(_edge())
    canvas.trim(_inset(0))
    return canvas.png()


def _inset(margin: float) -> Path:
    return rounded_box(margin, margin, SIZE - margin, SIZE - margin, 22 - margin)


@cache
def _edge() -> Canvas:
    """A pale rim, to stand out on a button of the same colour, and a grey hairline, for a white page."""
    canvas = Canvas(SIZE, SIZE, zoom=_ZOOM)
    for margin, width, colour in ((3, 6, _PAPER), (0, 2, "#b5b0a8")):
        outline = _inset(margin)
        canvas.stroke([*outline, outline[0]], width, colour)
    return canvas


def _ground(canvas: Canvas, body: str, light: str) -> None:
    canvas.fill(_inset(0), body)
    canvas.fill([(0, 0), (SIZE, 0), (0, SIZE)], light)


def _coloured(canvas: Canvas, symbol: Symbol, colour: _Colour) -> None:
    _ground(canvas, colour.body, colour.light)
    for drop, paint in ((3, colour.shadow), (0, colour.ink)):
        symbol.draw(canvas, paint, (0, drop))
        canvas.blob(place(colour.shape, (_CORNER[0], _CORNER[1] + drop), 19.5), 1, paint)


def _wild(canvas: Canvas, symbol: Symbol | None) -> None:
    _ground(canvas, _NIGHT, _DUSK)
    if symbol:
        _four_shapes(canvas, _CORNER, 9.5)
        symbol.draw(canvas, _PAPER)
    else:
        _four_shapes(canvas, _CENTRE, 22)


def _named_wild(canvas: Canvas, symbol: Symbol | None, colour: _Colour) -> None:
    """Draw a wild with its named colour: the colour fills the card, and the wild's sign takes a corner."""
    canvas.fill(_inset(0), colour.light)
    canvas.blob(place(colour.shape, _CORNER, 19.5), 1, colour.ink)
    canvas.fill(rounded_box(41, 41, 2 * SIZE, 2 * SIZE, 46), _NIGHT)
    if symbol:
        symbol.draw_within(canvas, _PAPER, (84, 86), 65)
    else:
        _four_shapes(canvas, (85, 85), 13)


def _four_shapes(canvas: Canvas, centre: Point, radius: float) -> None:
    spots = place([(-1, -1), (1, -1), (-1, 1), (1, 1)], centre, radius * 1.18)
    for colour, spot in zip(_COLOURS.values(), spots, strict=True):
        canvas.blob(place(colour.shape, spot, radius), radius / 20, colour.light)


def _chip(canvas: Canvas, colour: _Colour) -> None:
    outline = place(colour.shape, _CENTRE, 51)
    for margin, paint in ((9, colour.shadow), (7.5, _PAPER), (1, colour.body)):
        canvas.blob(outline, margin, paint)


def _back(canvas: Canvas) -> None:
    canvas.fill(_inset(0), "#432c8c")
    for x in range(0, SIZE + 1, 32):
        for y in range(0, SIZE + 1, 32):
            canvas.fill(place(shapes.DIAMOND, (x, y), 14), "#573cad")
    for radius, paint in ((36, _PAPER), (30, _NIGHT), (14, _PAPER)):
        canvas.blob(place(shapes.DIAMOND, _CENTRE, radius), 2, paint)
