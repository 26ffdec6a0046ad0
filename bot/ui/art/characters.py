"""The faces of reactions and of computers."""

from collections.abc import Callable
from functools import partial

from bot.ui.art import shapes
from bot.ui.art.canvas import Canvas, Path, Point, arc, curve, place, rounded_box
from bot.ui.art.palette import AMBER, BLUE, DUSK, GOLD, GREEN, NIGHT, PAPER, PLUM, RED, VIOLET, YELLOW, Suit
from bot.ui.art.props import ball, lettering, solid

_TEAR = "#6cc8ff"
_DROP: Path = [(0, -1.9), *arc((0, 0), 1, 1, -30, 210)]
_SIDES = (-1, 1)


def _mirrored(path: Path) -> list[Path]:
    """A path measured from the middle of a face, on both sides of it."""
    return [[(64 + side * x, y) for x, y in path] for side in _SIDES]


def _lines(canvas: Canvas, path: Path, width: float = 7, colour: str = NIGHT) -> None:
    for each in _mirrored(path):
        canvas.stroke(each, width, colour)


def _laugh(canvas: Canvas) -> None:
    ball(canvas, (64, 64), 53, GOLD, AMBER)
    _lines(canvas, [(32, 37), (13, 47), (33, 54)])
    solid(canvas, arc((64, 71), 31, 33, 0, 180), NIGHT)
    canvas.fill(arc((64, 95), 16, 9), RED.light)
    canvas.fill(rounded_box(37, 72, 91, 81, 3), PAPER)
    for side in _SIDES:
        solid(canvas, place(_DROP, (64 + side * 48, 74), 9, -side * 25), _TEAR, BLUE.light)


def _shock(canvas: Canvas) -> None:
    ball(canvas, (64, 64), 53, _TEAR, GOLD)
    for x in (43, 85):
        ball(canvas, (x, 52), 15, PAPER)
        canvas.disc((x, 52), 5.5, NIGHT)
    solid(canvas, arc((64, 93), 12, 16), NIGHT, RED.shadow)


def _cry(canvas: Canvas) -> None:
    ball(canvas, (64, 64), 53, GOLD, AMBER)
    for stream in _mirrored(rounded_box(20, 52, 39, 115, 6)):
        solid(canvas, stream, _TEAR, BLUE.light, line=1.5)
    _lines(canvas, curve((14, 52), (27, 45), (41, 53)))
    _lines(canvas, curve((13, 29), (22, 37), (34, 36)), 5)
    solid(canvas, arc((64, 94), 13, 23, 180, 360), NIGHT)


def _sly(canvas: Canvas) -> None:
    for horn in _mirrored([*curve((18, 24), (40, 24), (50, 9)), *curve((50, 9), (60, 34), (40, 50))]):
        solid(canvas, horn, RED.light, RED.body)
    ball(canvas, (64, 68), 49, "#b48cff", VIOLET)
    for eye in _mirrored([(9, 62), (35, 49), *curve((35, 49), (38, 72), (14, 72), (9, 62))]):
        solid(canvas, eye, PAPER)
    _lines(canvas, [(21, 61), (21, 61.1)], 9)
    solid(
        canvas,
        [*curve((36, 82), (64, 94), (92, 82)), *curve((92, 82), (80, 111), (48, 111), (36, 82))],
        PAPER,
    )


def _bravo(canvas: Canvas) -> None:
    """A thumb up."""
    lettering(canvas, [curve((50, 66), (68, 46), (68, 21))], 21, GOLD)
    solid(canvas, rounded_box(36, 56, 92, 113, 14), GOLD, AMBER)
    canvas.stroke(curve((50, 66), (68, 46), (68, 21)), 21, GOLD)
    for y, right in ((106, 97), (92, 103), (77, 107), (62, 107)):
        lettering(canvas, [[(80, y), (right, y)]], 12, GOLD)
    solid(canvas, rounded_box(11, 56, 34, 116, 6), BLUE.light, BLUE.body)


REACTIONS: dict[str, Callable[[Canvas], None]] = {
    "laugh": _laugh,
    "shock": _shock,
    "cry": _cry,
    "sly": _sly,
    "bravo": _bravo,
}


def _aerial(canvas: Canvas, suit: Suit, tip: Point) -> None:
    lettering(canvas, [[(64, 44), tip]], 3)
    solid(canvas, place(suit.shape, tip, 9), suit.light, suit.body)


def _pips(canvas: Canvas, count: int) -> None:
    """One star for each step of a computer's level."""
    for index in range(count):
        solid(canvas, place(shapes.STAR, (64 + 25 * (index - (count - 1) / 2), 109), 10), GOLD, AMBER)


def _easy(canvas: Canvas, suit: Suit) -> None:
    """Round and wide-eyed, with a bent aerial."""
    _aerial(canvas, suit, (80, 18))
    solid(canvas, arc((64, 72), 49, 39), suit.light, suit.body)
    for x, radius, look in ((45, 15, 4), (83, 11, -3)):
        ball(canvas, (x, 64), radius, PAPER)
        canvas.disc((x + look, 64 + look / 2), 5.5, NIGHT)
    canvas.stroke(arc((66, 83), 13, 8, 20, 160), 5, NIGHT)
    _pips(canvas, 1)


def _normal(canvas: Canvas, suit: Suit) -> None:
    """Square and cheerful."""
    _aerial(canvas, suit, (64, 18))
    solid(canvas, rounded_box(9, 58, 119, 86, 7), PAPER, "#c9c2dd")
    solid(canvas, rounded_box(19, 36, 109, 109, 20), suit.light, suit.body)
    solid(canvas, rounded_box(31, 49, 97, 93, 12), DUSK, NIGHT)
    _lines(canvas, [(16, 61), (16, 68)], 11, _TEAR)
    canvas.stroke(arc((64, 77), 11, 8, 25, 155), 4.5, _TEAR)
    _pips(canvas, 2)


def _hard(canvas: Canvas, suit: Suit) -> None:
    """Horned, armoured and narrow-eyed."""
    for horn in _mirrored([(22, 38), (52, 10), (49, 60)]):
        solid(canvas, horn, suit.light, suit.body)
    helmet: Path = [(40, 26), (88, 26), (110, 52), (103, 94), (82, 111), (46, 111), (25, 94), (18, 52)]
    solid(canvas, helmet, "#8780b8", DUSK)
    solid(canvas, place(suit.shape, (64, 40), 8), suit.light, suit.body, line=1.5)
    solid(canvas, [(27, 51), (64, 60), (101, 51), (97, 79), (31, 79)], NIGHT)
    for eye in _mirrored([(7, 68), (31, 58), (28, 73), (9, 74)]):
        canvas.shade(eye, PAPER, suit.light)
    canvas.stroke([(52, 91), (72, 91), (80, 86)], 4, NIGHT)
    _pips(canvas, 3)


_PAINTS = (GREEN, BLUE, RED, YELLOW, Suit(shapes.DIAMOND, PLUM, "#a37dff", NIGHT))
_BUILDS = {"easy": _easy, "normal": _normal, "hard": _hard}
COMPUTERS: dict[str, Callable[[Canvas], None]] = {
    f"{level}_{index}": partial(build, suit=suit)
    for level, build in _BUILDS.items()
    for index, suit in enumerate(_PAINTS)
}


def computer_face(level: str, number: int) -> str:
    """The face of a table's computer with this number, counted from 1."""
    return f"computer_{level}_{(number - 1) % len(_PAINTS)}"
