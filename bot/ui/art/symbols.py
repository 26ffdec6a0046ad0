"""The large sign on a card: its digit, or a picture of what it does."""

from dataclasses import dataclass, field

from bot.ui.art.canvas import Canvas, Path, Point, arc, curve, place, rounded_box
from bot.ui.art.shapes import digit_strokes


@dataclass(frozen=True)
class Symbol:
    """A symbol's shapes, laid out on the 128-pixel card, clear of the colour's shape at the top left."""

    strokes: list[Path] = field(default_factory=list)
    width: float = 0
    solids: list[Path] = field(default_factory=list)

    def draw(self, canvas: Canvas, colour: str, at: Point = (0, 0), scale: float = 1) -> None:
        for stroke in self.strokes:
            canvas.stroke(place(stroke, at, scale), self.width * scale, colour)
        for solid in self.solids:
            canvas.blob(place(solid, at, scale), 1.5 * scale, colour)

    def draw_up_to(self, canvas: Canvas, colour: str, corner: Point, widest: float) -> None:
        """Draw it with its bottom right at `corner`, made smaller if it is wider than `widest`."""
        xs, ys = zip(*(point for path in self.strokes + self.solids for point in path), strict=True)
        scale = min(0.97, widest / (max(xs) - min(xs) + self.width))
        right, bottom = ((max(along) + self.width / 2) * scale for along in (xs, ys))
        self.draw(canvas, colour, (corner[0] - right, corner[1] - bottom), scale)

    def draw_within(self, canvas: Canvas, colour: str, centre: Point, width: float) -> None:
        xs, ys = zip(*(point for path in self.strokes + self.solids for point in path), strict=True)
        scale = width / (max(xs) - min(xs) + self.width)
        x, y = (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2
        self.draw(canvas, colour, (centre[0] - x * scale, centre[1] - y * scale), scale)


def _number(digit: str) -> Symbol:
    if digit not in "69":
        return Symbol(digit_strokes(digit, (87, 70), 70), 15.5)
    underline = rounded_box(66, 106, 108, 112, 3)
    return Symbol(digit_strokes(digit, (87, 57), 65), 14.5, [underline])


def _draw(digit: str) -> Symbol:
    plus: list[Path] = [[(20, 87), (46, 87)], [(33, 74), (33, 100)]]
    return Symbol([*plus, *digit_strokes(digit, (87, 70), 68)], 14.5)


def _skip() -> Symbol:
    centre, radius = (80, 80), 29
    return Symbol([arc(centre, radius, radius), place([(-1, 0), (1, 0)], centre, radius, -45)], 13)


def _reverse() -> Symbol:
    """Two arrows that point opposite ways."""
    shaft: Path = [(17, 8), (17, -24)]
    head: Path = [(0, -20), (17, -44), (34, -20)]
    centre, turns = (80, 70), (0, 180)
    shafts, heads = ([place(part, centre, turn=turn) for turn in turns] for part in (shaft, head))
    return Symbol(shafts, 15, heads)


def _shuffle() -> Symbol:
    """Two arrows that cross."""
    down = curve((-46, -17), (-10, -17), (-18, 17), (18, 17))
    up = [(x, -y) for x, y in down]
    centre = (75, 84)
    heads = [place([(18, y - 12), (38, y), (18, y + 12)], centre) for y in (-17, 17)]
    return Symbol([place(down, centre), place(up, centre)], 12, heads)


def _jester_hat() -> Symbol:
    half = [
        *curve((12, -6), (20, -24), (42, -22), (42, 2)),
        *curve((42, 2), (32, -8), (24, 2), (24, 20)),
    ]
    peak = [
        *curve((-12, -6), (-14, -30), (0, -48), (20, -40)),
        *curve((20, -40), (6, -36), (6, -20), (12, -6)),
    ]
    hat = [*peak, *half, *((-x, y) for x, y in reversed(half))]
    bells = [arc(bell, 5.5, 5.5) for bell in ((-41, 9), (26, -37), (41, 9))]
    band = rounded_box(-26, 28, 26, 33, 2.5)
    return Symbol(solids=[place(part, (68, 81)) for part in (hat, band, *bells)])


def _draw_ten() -> Symbol:
    plus: list[Path] = [[(15, 84), (35, 84)], [(25, 74), (25, 94)]]
    one: Path = [(47, 64), (57, 56), (57, 108)]
    return Symbol([*plus, one, *digit_strokes("0", (93, 82), 52)], 11.5)


def _reverse_draw_four() -> Symbol:
    """A small +4 under two arrows that point opposite ways."""
    plus: list[Path] = [[(20, 88), (44, 88)], [(32, 76), (32, 100)]]
    shaft: Path = [(-20, -9), (8, -9)]
    head: Path = [(8, -19), (24, -9), (8, 1)]
    shafts, heads = ([place(part, (88, 35), turn=turn) for turn in (0, 180)] for part in (shaft, head))
    return Symbol([*plus, *digit_strokes("4", (76, 86), 42), *shafts], 10, heads)


def _discard_all() -> Symbol:
    """An arrow down onto a pile."""
    head: Path = [(61, 52), (84, 76), (107, 52)]
    pile: list[Path] = [[(40, y), (108, y)] for y in (90, 108)]
    return Symbol(pile, 11, [head, rounded_box(77, 20, 91, 54, 2)])


def _skip_everyone() -> Symbol:
    """Three small Skip signs."""
    centres, radius = ((91, 40), (42, 90), (91, 90)), 17
    bars = [place([(-1, 0), (1, 0)], centre, radius, -45) for centre in centres]
    return Symbol([*(arc(centre, radius, radius) for centre in centres), *bars], 8)


def _roulette() -> Symbol:
    """A wheel with every other pocket filled."""
    centre, radius = (79, 79), 33
    pockets = [[centre, *arc(centre, radius, radius, start, start + 42)] for start in range(0, 360, 90)]
    return Symbol([arc(centre, radius, radius)], 7, pockets)


def _flip() -> Symbol:
    """A disc that is half full, under an arrow that turns it over."""
    centre, radius = (76, 86), 23
    head: Path = place([(-12, -4), (12, -4), (0, 14)], (104, 52), turn=-28)
    half = arc(centre, radius, radius, -90, 90)
    return Symbol([arc(centre, radius, radius), arc((80, 62), 26, 26, 252, 330)], 9, [half, head])


def _draw_colour() -> Symbol:
    """A plus and a question mark, since nobody knows how many it will be."""
    plus: list[Path] = [[(20, 87), (46, 87)], [(33, 74), (33, 100)]]
    hook = [*arc((86, 53), 19, 18, 185, 420), (86, 78), (86, 82)]
    return Symbol([*plus, hook, arc((86, 104), 1, 1)], 14.5)


RANKS: dict[str, Symbol] = {
    **{digit: _number(digit) for digit in "0123456789"},
    "S": _skip(),
    "R": _reverse(),
    "D": _draw("2"),
    "F": _draw("4"),
    "A": _discard_all(),
    "E": _skip_everyone(),
    "I": _draw("1"),
    "X": _flip(),
}
DARK_RANKS: dict[str, Symbol] = {**{rank: RANKS[rank] for rank in "123456789REX"}, "Q": _draw("5")}
# A plain Wild has no sign of its own: it shows the four shapes.
WILDS: dict[str, Symbol | None] = {
    "W": None,
    "W4": _draw("4"),
    "WS": _shuffle(),
    "J": _jester_hat(),
    "WR": _reverse_draw_four(),
    "W6": _draw("6"),
    "W10": _draw_ten(),
    "WC": _roulette(),
    "W2": _draw("2"),
}
DARK_WILD = "WN"
"""The plain Wild of the dark side. The rules write it `W`, as on the light side."""
DARK_WILDS: dict[str, Symbol | None] = {DARK_WILD: None, "WD": _draw_colour()}
