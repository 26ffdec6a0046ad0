"""The race to the target as a line chart. It holds digits only, so one picture serves every language."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, cycle, pairwise
from statistics import fmean

from bot.ui.art import shapes
from bot.ui.art.canvas import Canvas, Path, Point, between, place, rounded_box
from bot.ui.art.shapes import draw_number, number_width

WIDTH, HEIGHT = 800, 420
BACKGROUND = "#1b1830"

_GRID, _LABEL, _TARGET = "#353152", "#b4b0d0", "#ffffff"
_TOP, _BOTTOM, _MARGIN = 32, 368, 12
_LABEL_HEIGHT = 18
_BADGE_RADIUS = 18
_BADGE_PITCH = 2 * _BADGE_RADIUS + 3

_COLOURS = (
    *("#ffc933", "#5cb3ff", "#ff6b7a", "#4fd98a", "#c79bff"),
    *("#ff9a4d", "#52e0dc", "#ff9ed6", "#c3e356", "#c5cbe0"),
)
# Five markers against four patterns (lengths drawn and left out) give twenty pairs before one repeats.
_MARKERS = (shapes.CIRCLE, shapes.SQUARE, shapes.TRIANGLE, shapes.DIAMOND, shapes.STAR)
_PATTERNS = ((math.inf, 0), (22, 10), (0, 9), (18, 9, 0, 9))
_MOST_LINES = len(_MARKERS) * len(_PATTERNS)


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


def draw_race(totals: Sequence[Sequence[int]], target: int) -> bytes:
    """A PNG of running totals: `totals[i]` holds one per round, and its line ends in a badge marked i + 1.

    A target of 0 draws no target line.
    """
    if not 1 <= len(totals) <= _MOST_LINES:
        raise ValueError(f"A chart holds 1 to {_MOST_LINES} lines, not {len(totals)}")
    rounds = len(totals[0])
    if not rounds or any(len(line) != rounds for line in totals):
        raise ValueError("Every line needs a total for each round, and there must be at least one round")

    values = [0, target, *(total for line in totals for total in line)]
    low, high = min(values), max(*values, 10)
    left = 2 * _MARGIN + 8 + max(number_width(value, _LABEL_HEIGHT) for value in (low, high))
    # The more badges there are, the further their leaders have to fan out.
    right = WIDTH - _MARGIN - _BADGE_PITCH * _badge_columns(len(totals)) - 24 - 2 * len(totals)
    plot = _Plot(left, right, rounds, low, high)

    canvas = Canvas(WIDTH, HEIGHT, zoom=3, background=BACKGROUND)
    _axes(canvas, plot, target)
    paths = [[(plot.x(n), plot.y(total)) for n, total in enumerate([0, *line])] for line in totals]
    badges = place_badges([path[-1][1] for path in paths])
    lines = list(zip(count(1), paths, badges, cycle(_COLOURS), cycle(_MARKERS), cycle(_PATTERNS)))
    weight = 5 if len(totals) <= 6 else 3.5
    # Last place is drawn first, so that the winner is never covered.
    for _, path, badge, colour, marker, pattern in reversed(lines):
        elbow = (min(x for x, _ in badges) - _BADGE_RADIUS - 2, badge[1])
        canvas.stroke([path[-1], elbow, badge], 2, colour)
        for dash in _dashes(path, pattern):
            canvas.stroke(dash, weight, colour)
        for point in path[: 0 : -math.ceil(rounds / 8)]:
            outline = place(marker, point, weight + 3.5)
            canvas.blob(outline, 2, BACKGROUND)
            canvas.fill(outline, colour)
    for number, _, badge, colour, _, _ in lines:
        canvas.disc(badge, _BADGE_RADIUS, colour)
        draw_number(canvas, number, badge, 19 if number < 10 else 15.5, BACKGROUND)
    return canvas.png()


def place_badges(ends: Sequence[float]) -> list[Point]:
    """Centres for the badges of lines that end at these heights: near them, in their order, and apart."""
    columns = _badge_columns(len(ends))
    pitch = _BADGE_PITCH / columns
    order = sorted(range(len(ends)), key=lambda line: ends[line])
    # With each badge's share of the stack taken off, "apart" means "never decreasing", and the closest
    # such heights come from averaging every run that breaks the order.
    runs: list[list[float]] = []
    for row, line in enumerate(order):
        runs.append([ends[line] - row * pitch])
        while len(runs) > 1 and fmean(runs[-2]) > fmean(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    first = _BADGE_RADIUS + 6
    last = HEIGHT - first - (len(ends) - 1) * pitch
    heights = [min(max(fmean(run), first), last) for run in runs for _ in run]
    x = WIDTH - _MARGIN - _BADGE_PITCH * (columns - 0.5)
    centres = {
        line: (x + row % columns * _BADGE_PITCH, heights[row] + row * pitch) for row, line in enumerate(order)
    }
    return [centres[line] for line in range(len(ends))]


def _badge_columns(lines: int) -> int:
    return math.ceil(lines / (HEIGHT // _BADGE_PITCH))


def _axes(canvas: Canvas, plot: _Plot, target: int) -> None:
    label_x = plot.left / 2
    for total in _ticks(plot.low, plot.high, most=6):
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
