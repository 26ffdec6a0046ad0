"""The race to the target as a line chart. Each line ends in its player's place and name."""

import io
import math
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, cycle, pairwise
from statistics import fmean
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from bot.ui.art import shapes
from bot.ui.art.canvas import Canvas, Path, between, place, rounded_box
from bot.ui.art.shapes import draw_number, number_width

WIDTH, HEIGHT = 800, 300
BACKGROUND = "#1b1830"

_GRID, _LABEL, _TARGET = "#353152", "#b4b0d0", "#ffffff"
_TOP, _BOTTOM, _MARGIN = 30, 252, 12
_LABEL_HEIGHT = 18
_BADGE_RADIUS = 21
_BADGE_PITCH = 2 * _BADGE_RADIUS + 6
_NAME_SIZE, _NAME_ROOM = 36, 220

_COLOURS = ("#ffc933", "#5cb3ff", "#ff6b7a", "#4fd98a", "#c79bff")
_MARKERS = (shapes.CIRCLE, shapes.SQUARE, shapes.TRIANGLE, shapes.DIAMOND, shapes.STAR)
_PATTERNS = ((math.inf, 0), (22, 10), (0, 9), (18, 9, 0, 9), (36, 10))
"""The lengths drawn and left out."""
MOST_LINES = len(_COLOURS)
"""More cannot be told apart on a phone."""
_PLAIN_LETTERS = str.maketrans({"ı": "i", "ß": "ss", "ø": "o", "Ø": "O", "ł": "l", "Ł": "L", "æ": "ae"})


class Line(NamedTuple):
    place: int
    name: str
    totals: Sequence[int]
    """After each round."""


@dataclass(frozen=True)
class _Plot:
    left: float
    right: float
    rounds: int
    low: int
    high: int

    def x(self, round_number: int) -> float:
        return self.left + (self.right - self.left) * round_number / self.rounds

    def y(self, total: int) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (total - self.low) / (self.high - self.low)


def draw_race(lines: Sequence[Line], target: int) -> bytes:
    """A PNG of running totals. A target of 0 draws no target line."""
    if not 1 <= len(lines) <= MOST_LINES:
        raise ValueError(f"A chart holds 1 to {MOST_LINES} lines, not {len(lines)}")
    rounds = len(lines[0].totals)
    if not rounds or any(len(line.totals) != rounds for line in lines):
        raise ValueError("Every line needs a total for each round, and there must be at least one round")

    font = ImageFont.load_default(_NAME_SIZE)
    names = [legible(line.name) or str(line.totals[-1]) for line in lines]
    for index, name in enumerate(names):
        while font.getlength(names[index]) > _NAME_ROOM:
            name = name[:-1]
            names[index] = f"{name}..."
    name_x = WIDTH - _MARGIN - max(map(font.getlength, names))
    badge_x = name_x - _BADGE_RADIUS - 10

    values = [0, target, *(total for line in lines for total in line.totals)]
    low, high = min(values), max(*values, 10)
    left = 2 * _MARGIN + 8 + max(number_width(value, _LABEL_HEIGHT) for value in (low, high))
    plot = _Plot(left, badge_x - _BADGE_RADIUS - 36, rounds, low, high)

    canvas = Canvas(WIDTH, HEIGHT, zoom=3, background=BACKGROUND)
    _axes(canvas, plot, target)
    paths = [[(plot.x(n), plot.y(total)) for n, total in enumerate([0, *line.totals])] for line in lines]
    heights = badge_heights([path[-1][1] for path in paths])
    # Last place is drawn first, so that the winner is never covered.
    for index in reversed(range(len(lines))):
        path, colour, badge = paths[index], _COLOURS[index], (badge_x, heights[index])
        canvas.stroke([path[-1], (badge_x - _BADGE_RADIUS - 2, badge[1])], 2, colour)
        for dash in _dashes(path, _PATTERNS[index]):
            canvas.stroke(dash, 5, colour)
        for point in path[: 0 : -math.ceil(rounds / 8)]:
            outline = place(_MARKERS[index], point, 8.5)
            canvas.blob(outline, 2, BACKGROUND)
            canvas.fill(outline, colour)
        canvas.disc(badge, _BADGE_RADIUS, colour)
        draw_number(canvas, lines[index].place, badge, 23, BACKGROUND)
    image, file = Image.open(io.BytesIO(canvas.png())), io.BytesIO()
    pen = ImageDraw.Draw(image)
    for name, height, colour in zip(names, heights, _COLOURS, strict=False):
        pen.text((name_x, height), name, colour, font, anchor="lm", stroke_width=0.6)
    image.save(file, "PNG")
    return file.getvalue()


def legible(name: str) -> str:
    """The name in ASCII, which is all that Pillow's own font has. It is empty if a letter would be lost."""
    plain = unicodedata.normalize("NFKD", name.translate(_PLAIN_LETTERS))
    if any(char.isalpha() and not char.isascii() for char in plain):
        return ""
    return plain.encode("ascii", "ignore").decode().strip()


def badge_heights(ends: Sequence[float]) -> list[float]:
    """Heights for the badges of lines that end at these: near them, in their order, and apart."""
    order = sorted(range(len(ends)), key=lambda line: ends[line])
    # With each badge's share of the stack taken off, "apart" means "never decreasing", and the closest
    # such heights come from averaging every run that breaks the order.
    runs: list[list[float]] = []
    for row, line in enumerate(order):
        runs.append([ends[line] - row * _BADGE_PITCH])
        while len(runs) > 1 and fmean(runs[-2]) > fmean(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    first = _BADGE_RADIUS + 6
    last = HEIGHT - first - (len(ends) - 1) * _BADGE_PITCH
    tops = [min(max(fmean(run), first), last) for run in runs for _ in run]
    heights = {line: tops[row] + row * _BADGE_PITCH for row, line in enumerate(order)}
    return [heights[line] for line in range(len(ends))]


def _axes(canvas: Canvas, plot: _Plot, target: int) -> None:
    label_x = plot.left / 2
    for total in _ticks(plot.low, plot.high, most=4):
        y = plot.y(total)
        canvas.stroke([(plot.left, y), (plot.right, y)], 2, _GRID)
        if not target or abs(y - plot.y(target)) > _LABEL_HEIGHT + 12:
            draw_number(canvas, total, (label_x, y), _LABEL_HEIGHT, _LABEL)
    for round_number in _ticks(0, plot.rounds, most=10):
        draw_number(canvas, round_number, (plot.x(round_number), _BOTTOM + 28), _LABEL_HEIGHT, _LABEL)
    if target:
        y = plot.y(target)
        for dash in _dashes([(plot.left, y), (plot.right, y)], (9, 9)):
            canvas.stroke(dash, 3, _TARGET)
        canvas.fill(rounded_box(8, y - 16, plot.left - 8, y + 16, 8), _TARGET)
        draw_number(canvas, target, (label_x, y), _LABEL_HEIGHT, BACKGROUND)


def _ticks(low: int, high: int, *, most: int) -> range:
    """Round numbers from `low` to `high`, in no more than `most` steps."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if high - low <= step * most)
    return range(math.ceil(low / step) * step, high + 1, step)


def _dashes(path: Path, pattern: Sequence[float]) -> Iterator[Path]:
    """The drawn parts of a path. The pattern carries on round corners."""
    pieces = cycle(enumerate(pattern))
    index, remaining = next(pieces)
    for start, end in pairwise(path):
        length, done = math.dist(start, end), 0.0
        while done < length:
            step = min(remaining, length - done)
            if index % 2 == 0:
                yield [between(start, end, done / length), between(start, end, (done + step) / length)]
            if step < remaining:
                remaining -= step
                break
            done += step
            index, remaining = next(pieces)
