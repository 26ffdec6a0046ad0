"""A drawing surface with smooth edges, and the curves that go on it."""

import io
import math
from collections.abc import Sequence
from itertools import pairwise

from PIL import Image, ImageDraw, ImageFilter

Point = tuple[float, float]
Path = list[Point]


def arc(centre: Point, rx: float, ry: float, start: float = 0, end: float = 360) -> Path:
    """Part of an ellipse. Degrees run clockwise from three o'clock."""
    angles = (math.radians(start + (end - start) * step / 48) for step in range(49))
    return [(centre[0] + rx * math.cos(angle), centre[1] + ry * math.sin(angle)) for angle in angles]


def curve(*controls: Point) -> Path:
    """A Bézier curve."""

    def at(t: float) -> Point:
        points = list(controls)
        while len(points) > 1:
            points = [between(a, b, t) for a, b in pairwise(points)]
        return points[0]

    return [at(step / 24) for step in range(25)]


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def rounded_box(left: float, top: float, right: float, bottom: float, radius: float) -> Path:
    left, top, right, bottom = left + radius, top + radius, right - radius, bottom - radius
    corners = [(right, bottom), (left, bottom), (left, top), (right, top)]
    return [p for i, corner in enumerate(corners) for p in arc(corner, radius, radius, 90 * i, 90 * i + 90)]


def place(path: Sequence[Point], at: Point, scale: float = 1, turn: float = 0) -> Path:
    """Scale a path and turn it clockwise about the origin, then move the origin to `at`."""
    cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
    return [(at[0] + x * cos - y * sin, at[1] + x * sin + y * cos) for x, y in path]


class Canvas:
    """A drawing surface that draws enlarged and shrinks the result, since Pillow's edges are jagged."""

    def __init__(self, width: int, height: int, *, zoom: int, background: str = "#00000000") -> None:
        self._zoom = zoom
        self._image = Image.new("RGBA", (width * zoom, height * zoom), background)
        self._draw = ImageDraw.Draw(self._image)

    def fill(self, path: Sequence[Point], colour: str) -> None:
        self._draw.polygon(self._enlarged(path), fill=colour)

    def disc(self, centre: Point, radius: float, colour: str) -> None:
        x, y = centre
        self._draw.ellipse(self._enlarged([(x - radius, y - radius), (x + radius, y + radius)]), fill=colour)

    def stroke(self, path: Sequence[Point], width: float, colour: str) -> None:
        """A line with round ends and corners."""
        # Pillow's own wide lines snap to whole pixels, which leaves lumps along a curve.
        for a, b in pairwise(path):
            length, half = math.dist(a, b), width / 2
            heading = math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))
            self.fill(
                place([(0, -half), (length, -half), (length, half), (0, half)], a, turn=heading), colour
            )
        for point in path:
            self.disc(point, width / 2, colour)

    def blob(self, path: Sequence[Point], margin: float, colour: str) -> None:
        """A filled shape grown by `margin` on every side, which also rounds its corners."""
        self.fill(path, colour)
        self.stroke([*path, path[0]], 2 * margin, colour)

    def shade(self, path: Sequence[Point], top: str, bottom: str) -> None:
        """Fill a shape with a colour that fades from its top to its bottom."""
        xs, ys = zip(*self._enlarged(path), strict=True)
        left, up = int(min(xs)), int(min(ys))
        size = (int(max(xs)) - left + 1, int(max(ys)) - up + 1)
        ends = (Image.new("RGBA", (1, 256), colour) for colour in (bottom, top))
        fade = Image.composite(next(ends), next(ends), Image.linear_gradient("L").crop((0, 0, 1, 256)))
        mask = Image.new("L", size)
        ImageDraw.Draw(mask).polygon([(x - left, y - up) for x, y in zip(xs, ys, strict=True)], fill=255)
        self._image.paste(fade.resize(size, Image.Resampling.NEAREST), (left, up), mask)

    def border(self, width: float, colour: str) -> None:
        """Put a border around all that has been drawn, like the edge of a sticker."""
        spread = self._image.getchannel("A").filter(ImageFilter.GaussianBlur(width * self._zoom / 1.6))
        under = Image.new("RGBA", self._image.size)
        under.paste(colour, mask=spread.point([255 * (value > 13) for value in range(256)]))
        under.paste(self._image, mask=self._image)
        self._image.paste(under)

    def lay(self, layer: "Canvas") -> None:
        """Put what is drawn on another canvas of the same size over this one."""
        self._image.paste(layer._image, mask=layer._image)

    def trim(self, outline: Sequence[Point]) -> None:
        """Make the inside of `outline` opaque and everything else transparent."""
        mask = Image.new("L", self._image.size)
        ImageDraw.Draw(mask).polygon(self._enlarged(outline), fill=255)
        self._image.putalpha(mask)

    def png(self) -> bytes:
        file = io.BytesIO()
        self._image.reduce(self._zoom).save(file, "PNG")
        return file.getvalue()

    def _enlarged(self, path: Sequence[Point]) -> Path:
        return [(x * self._zoom, y * self._zoom) for x, y in path]
