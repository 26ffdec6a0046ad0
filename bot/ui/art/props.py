"""The things that several pictures are made of: small cards, fans, bursts and lettering."""

from bot.ui.art import shapes
from bot.ui.art.canvas import Canvas, Path, Point, arc, place, rounded_box
from bot.ui.art.palette import AMBER, GOLD, NIGHT, PAPER, PLUM, VIOLET, Suit

SPARK = shapes.spokes(*[1, 0.3] * 4)
LINE = 2.5
"""The width of the dark line around everything in a sticker."""


def solid(canvas: Canvas, path: Path, top: str, bottom: str = "", line: float = LINE) -> None:
    """A shape with a dark line around it."""
    canvas.blob(path, line, NIGHT)
    canvas.shade(path, top, bottom or top)


def ball(canvas: Canvas, centre: Point, radius: float, top: str, bottom: str = "") -> None:
    canvas.disc(centre, radius + LINE, NIGHT)
    canvas.shade(arc(centre, radius, radius), top, bottom or top)


def lettering(canvas: Canvas, strokes: list[Path], width: float, colour: str = PAPER) -> None:
    """Pen strokes with a dark line around them."""
    for paint, extra in ((NIGHT, 2 * LINE + 1), (colour, 0)):
        for stroke in strokes:
            canvas.stroke(stroke, width + extra, paint)


def small_card(canvas: Canvas, at: Point, height: float, turn: float = 0, suit: Suit | None = None) -> None:
    """A card of that suit, or else a card's back."""

    def inset(margin: float) -> Path:
        box = rounded_box(margin - 35, margin - 50, 35 - margin, 50 - margin, 13 - margin)
        return place(box, at, height / 100, turn)

    canvas.fill(inset(-180 / height), NIGHT)
    canvas.fill(inset(0), PAPER)
    canvas.shade(inset(6), *((suit.light, suit.body) if suit else (VIOLET, PLUM)))
    emblem = place(suit.shape, at, height * 0.19, turn) if suit else place(SPARK, at, height * 0.27, turn)
    canvas.fill(emblem, PAPER if suit else GOLD)


def fan(canvas: Canvas, count: int, at: Point, height: float, spread: float) -> None:
    """Card backs held in a hand. `spread` is the angle from the first to the last."""
    for index in range(count):
        turn = spread * (index / (count - 1) - 0.5) if count > 1 else 0
        [centre] = place([(0, -height * 0.45)], (at[0], at[1] + height * 0.45), turn=turn)
        small_card(canvas, centre, height, turn)


def burst(canvas: Canvas, top: str = GOLD, bottom: str = AMBER) -> None:
    """A comic's explosion that fills the picture."""
    solid(canvas, place(shapes.spokes(*[1, 0.74, 0.92, 0.74] * 6), (64, 64), 57, 8), top, bottom, line=2)


def sparks(canvas: Canvas, *spots: tuple[float, float, float], colour: str = GOLD) -> None:
    for x, y, radius in spots:
        solid(canvas, place(SPARK, (x, y), radius), colour, line=1.5)
