"""A sticker for each kind of big moment, and for the direction of play."""

from collections.abc import Callable
from functools import partial

from bot.ui.art import shapes
from bot.ui.art.canvas import Canvas, Path, Point, arc, curve, place, rounded_box
from bot.ui.art.palette import AMBER, BLUE, GOLD, GREEN, NIGHT, PAPER, PLUM, RED, VIOLET, YELLOW
from bot.ui.art.props import ball, burst, fan, lettering, small_card, solid, sparks

_HEAD: Path = [(-0.35, -1), (0.95, 0), (-0.35, 1)]


def _round_arrow(canvas: Canvas, radius: float, start: float, end: float, width: float, colour: str) -> None:
    """An arrow along a circle about the middle of the picture."""
    shaft = arc((64, 64), radius, radius, start, end)
    head = place(_HEAD, shaft[-1], width * 1.15, end + (98 if end > start else -98))
    for paint, extra in ((NIGHT, 3), (colour, 0.5)):
        canvas.stroke(shaft, width + 2 * extra, paint)
        canvas.blob(head, extra, paint)


def direction(canvas: Canvas, clockwise: bool) -> None:
    start, end, colour = (20, 290, GREEN.light) if clockwise else (160, -110, AMBER)
    _round_arrow(canvas, 37, start, end, 19, colour)


def _avalanche(canvas: Canvas) -> None:
    """Someone looks out from under a heap of cards, and more are falling."""
    burst(canvas, RED.light, RED.body)
    for at, turn, suit in (((30, 36), -35, YELLOW), ((98, 36), 30, GREEN), ((65, 28), 10, BLUE)):
        small_card(canvas, at, 35, turn, suit)
    ball(canvas, (64, 76), 27, GOLD, AMBER)
    for x in (53, 75):
        ball(canvas, (x, 72), 8, PAPER)
        canvas.disc((x, 68.5), 3.8, NIGHT)
    for at, turn in (((30, 96), -62), ((98, 96), 58), ((50, 103), -78), ((80, 104), 100)):
        small_card(canvas, at, 40, turn)


def _caught(canvas: Canvas) -> None:
    """A siren."""
    burst(canvas, BLUE.light, BLUE.body)
    rays = [place([(0, -40), (0, -49)], (64, 66), turn=turn) for turn in (-72, -36, 0, 36, 72)]
    lettering(canvas, rays, 6, GOLD)
    solid(canvas, [*arc((64, 63), 25, 26, 180, 360), (92, 92), (36, 92)], RED.light, RED.body)
    canvas.fill(place(shapes.spokes(*[1, 0.4] * 4), (65, 69), 17), GOLD)
    canvas.stroke(arc((64, 63), 18, 19, 195, 245), 4, PAPER)
    solid(canvas, rounded_box(28, 91, 100, 105, 5), PAPER, "#c9c2dd")


def _bluff(canvas: Canvas) -> None:
    """A liar's nose."""
    burst(canvas, VIOLET, PLUM)
    ball(canvas, (52, 68), 35, GOLD, AMBER)
    for x in (41, 63):
        ball(canvas, (x, 57), 7, PAPER)
        canvas.disc((x - 3, 57), 3.5, NIGHT)
    canvas.stroke([(38, 88), (44, 84), (50, 89), (56, 84), (62, 88)], 4, NIGHT)
    lettering(canvas, [[(58, 72), (112, 66)]], 10, AMBER)
    solid(
        canvas, [*curve((102, 61), (94, 48), (112, 40)), *curve((112, 40), (116, 56), (102, 61))], GREEN.light
    )


def _honest(canvas: Canvas) -> None:
    """A card with wings and a halo."""
    burst(canvas, "#8fd3ff", BLUE.light)
    for side in (-1, 1):
        feathers: list[Path] = [
            [(64 + side * 22, 84), (64 + side * x, y)] for x, y in ((42, 86), (48, 72), (47, 55))
        ]
        lettering(canvas, feathers, 12)
    small_card(canvas, (64, 76), 68, 0, GREEN)
    canvas.stroke([(57, 77), (62, 82), (71, 70)], 5, GREEN.shadow)
    lettering(canvas, [arc((64, 26), 23, 8)], 6, GOLD)


def _uno(canvas: Canvas) -> None:
    """A shout of "1!"."""
    burst(canvas)
    solid(canvas, [(34, 84), (22, 113), (60, 95)], RED.body)
    solid(canvas, place(arc((0, 0), 46, 38), (64, 61), turn=-12), RED.light, RED.body)
    canvas.fill([(36, 83), (27, 106), (58, 92)], RED.body)
    signs: list[Path] = [[(-25, -11), (-10, -22), (-10, 21)], [(17, -22), (17, 3)], [(17, 21), (17, 21.1)]]
    lettering(canvas, [place(sign, (66, 61), turn=-8) for sign in signs], 12)


def _jump_in(canvas: Canvas) -> None:
    """Lightning between twin cards."""
    burst(canvas, VIOLET, PLUM)
    small_card(canvas, (40, 68), 60, -16, RED)
    small_card(canvas, (89, 64), 60, 16, RED)
    bolt: Path = [(62, 10), (84, 10), (71, 50), (87, 50), (50, 118), (59, 70), (44, 70)]
    solid(canvas, bolt, "#fff3a8", AMBER)


def _swap(canvas: Canvas) -> None:
    ball(canvas, (64, 64), 44, VIOLET, PLUM)
    fan(canvas, 3, (64, 63), 46, 50)
    _round_arrow(canvas, 45, 195, 320, 12, GOLD)
    _round_arrow(canvas, 45, 15, 140, 12, GREEN.light)


def _joker(canvas: Canvas) -> None:
    burst(canvas, VIOLET, PLUM)
    for side, suit in ((-1, RED), (1, BLUE)):
        horn = [*curve((0, 50), (14, 22), (46, 24), (46, 58)), *curve((46, 58), (36, 46), (28, 54), (27, 72))]
        solid(canvas, [(64 + side * x, y) for x, y in (*horn, (0, 72))], suit.light, suit.body)
        ball(canvas, (64 + side * 46, 62), 6, GOLD)
    peak = [*curve((50, 66), (46, 34), (64, 18)), *curve((64, 18), (82, 34), (78, 66))]
    solid(canvas, peak, GREEN.light, GREEN.body)
    ball(canvas, (64, 17), 6, GOLD)
    solid(canvas, arc((64, 72), 28, 38, 0, 180), PAPER, "#f3ddc0")
    solid(canvas, rounded_box(34, 64, 94, 73, 4), GOLD, AMBER)
    canvas.disc((53, 83), 3.8, NIGHT)
    canvas.stroke(arc((75, 85), 5, 4, 180, 360), 3, NIGHT)
    solid(canvas, arc((64, 93), 13, 10, 0, 180), RED.body, line=1.5)


def _knockout(canvas: Canvas) -> None:
    """A boxing glove."""
    burst(canvas)

    def put(path: Path) -> Path:
        return place(path, (66, 60), turn=32)

    solid(canvas, put(rounded_box(-19, 22, 19, 48, 5)), PAPER, "#c9c2dd")
    solid(canvas, put(rounded_box(-28, -38, 30, 27, 24)), RED.light, RED.body)
    solid(canvas, put(rounded_box(-38, -10, -12, 22, 13)), RED.light, RED.body)
    canvas.stroke(put(arc((4, -13), 18, 17, 235, 320)), 5, PAPER)


def _out(canvas: Canvas) -> None:
    """A crown in a shower of the deck's shapes."""
    burst(canvas, VIOLET, PLUM)
    points: list[Point] = [(25, 48), (64, 32), (103, 48)]
    solid(canvas, [(33, 92), points[0], (48, 66), points[1], (80, 66), points[2], (95, 92)], "#fff0a0", AMBER)
    for point in points:
        ball(canvas, point, 5.5, PAPER)
    solid(canvas, rounded_box(30, 90, 98, 101, 4), GOLD, AMBER)
    for x, suit in ((45, GREEN), (64, RED), (83, BLUE)):
        solid(canvas, place(suit.shape, (x, 77), 9 if suit is RED else 5), suit.light, suit.body, line=1.5)
    sparks(canvas, (40, 26, 10), (90, 25, 8), colour=PAPER)


def _flip(canvas: Canvas) -> None:
    """Day turns to night."""
    ball(canvas, (64, 64), 44, GOLD, PLUM)
    small_card(canvas, (53, 64), 52, -14, YELLOW)
    small_card(canvas, (76, 65), 52, 14)
    for start in (195, 15):
        _round_arrow(canvas, 45, start, start + 125, 12, PAPER)


DIRECTIONS: dict[str, Callable[[Canvas], None]] = {
    "CW": partial(direction, clockwise=True),
    "CCW": partial(direction, clockwise=False),
}
MOMENTS: dict[str, Callable[[Canvas], None]] = {
    "big_draw": _avalanche,
    "caught": _caught,
    "bluff": _bluff,
    "honest": _honest,
    "uno": _uno,
    "jump_in": _jump_in,
    "swap": _swap,
    "joker": _joker,
    "knockout": _knockout,
    "out": _out,
    "flip": _flip,
}
