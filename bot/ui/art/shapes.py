"""Outlines that can be told apart without colour, and digits as pen strokes.

An outline is centred on the origin, with a radius near 1. Digits are strokes so that they can be as bold as
an emoji needs and depend on no font.
"""

from bot.ui.art.canvas import Canvas, Path, Point, arc, curve, place, rounded_box


def spokes(*radii: float) -> Path:
    """Corners at even angles, the first one straight up."""
    return [place([(0, -radius)], (0, 0), turn=360 * i / len(radii))[0] for i, radius in enumerate(radii)]


_HALF_HEART = [
    *curve((0, -0.36), (0.25, -1.2), (1.04, -0.98), (1.04, -0.3)),
    *curve((1.04, -0.3), (1.04, 0.2), (0.45, 0.55), (0, 1)),
]

HEART = [*_HALF_HEART, *((-x, y) for x, y in reversed(_HALF_HEART))]
STAR = place(spokes(*[1.12, 0.52] * 5), (0, 0.08))
SQUARE = rounded_box(-0.86, -0.86, 0.86, 0.86, 0.04)
CIRCLE = arc((0, 0), 0.94, 0.94)
DIAMOND = spokes(*[1.15] * 4)
TRIANGLE = place(spokes(*[1.25] * 3), (0, 0.2))
FLOWER = [
    point
    for turn in range(0, 360, 72)
    for point in place(arc((0, -0.66), 0.4, 0.44, 140, 400), (0, 0.05), turn=turn)
]

DROP = [(0, -1.06), *arc((0, 0.3), 0.76, 0.76, -30, 210)]
UMBRELLA = [*arc((0, 0.08), 1.06, 1.02, 180, 360), (0.17, 0.08), (0.17, 1.05), (-0.17, 1.05), (-0.17, 0.08)]

# Each digit is 100 high and about 56 wide, centred on the origin.
_HEIGHT = 100
_ADVANCE = 88
_STROKES: dict[str, list[Path]] = {
    "0": [[*arc((0, -18), 28, 32, 180, 360), *arc((0, 18), 28, 32, 0, 180), (-28, -18)]],
    "1": [[(-22, -32), (4, -50), (4, 50)], [(-22, 50), (27, 50)]],
    "2": [[*arc((0, -24), 27, 26, 190, 395), (-27, 50), (28, 50)]],
    "3": [[*arc((-1, -27), 25, 23, 205, 450), (-7, -4)], arc((-1, 23), 29, 27, 270, 515)],
    "4": [[(-6, -50), (-29, 22), (30, 22)], [(16, -8), (16, 50)]],
    "5": [[(23, -50), (-20, -50), (-24, -4), *arc((-2, 19), 30, 31, 228, 505)]],
    # The 6 has a straight neck and the 9 a hooked tail, so neither is the other upside down.
    "6": [arc((0, 21), 29, 29), [(10, -50), (-25, 6)]],
    "7": [[(-28, -50), (28, -50), (-10, 50)]],
    "8": [arc((0, -27), 24, 23), arc((0, 23), 29, 27)],
    "9": [arc((0, -22), 28, 28), [(28, -22), *curve((28, 8), (28, 50), (0, 58), (-21, 45))]],
    "-": [[(-18, 0), (18, 0)]],
}


def digit_strokes(digit: str, centre: Point, height: float) -> list[Path]:
    return [place(stroke, centre, height / _HEIGHT) for stroke in _STROKES[digit]]


def number_width(number: int, height: float) -> float:
    return len(str(number)) * _ADVANCE * height / _HEIGHT


def draw_number(canvas: Canvas, number: int, centre: Point, height: float, colour: str) -> None:
    text = str(number)
    advance = number_width(number, height) / len(text)
    for index, digit in enumerate(text):
        x = centre[0] + (index - (len(text) - 1) / 2) * advance
        for stroke in digit_strokes(digit, (x, centre[1]), height):
            canvas.stroke(stroke, height * 0.19, colour)
