"""The paints that all the art shares."""

from dataclasses import dataclass

from bot.ui.art import shapes
from bot.ui.art.canvas import Path, place

SIZE = 128
"""The side of an emoji, in pixels."""
PAPER = "#fffaf0"
NIGHT = "#1b1830"
DUSK = "#3b3566"
VIOLET = "#7b52f0"
PLUM = "#43289c"
GOLD = "#ffd650"
AMBER = "#ff9d14"


@dataclass(frozen=True)
class Suit:
    """A colour of the deck, and the shape that tells it apart without colour."""

    shape: Path
    body: str
    light: str
    shadow: str
    ink: str = PAPER


# Two colours take dark ink, so that in greyscale the square is never mistaken for the circle.
RED = Suit(shapes.HEART, "#d81f35", "#ff4d58", "#8a0c22")
YELLOW = Suit(shapes.STAR, "#ffb30f", "#ffdc55", "#d98a00", ink=NIGHT)
GREEN = Suit(shapes.SQUARE, "#22b35b", "#56dc88", "#12843f", ink=NIGHT)
BLUE = Suit(shapes.CIRCLE, "#1046c0", "#2673f2", "#08276e")
SUITS = {"R": RED, "Y": YELLOW, "G": GREEN, "B": BLUE}

INK = "#0b0916"
PINK = Suit(shapes.FLOWER, "#e0227f", "#ff74b9", "#6e1243")
ORANGE = Suit(place(shapes.DIAMOND, (0, 0), 0.94), "#f56a08", "#ff9638", "#703004", ink=INK)
TEAL = Suit(shapes.DROP, "#14d0c6", "#7dfbef", "#054f52", ink=INK)
PURPLE = Suit(shapes.UMBRELLA, "#8443f5", "#b388ff", "#3f1d85")
DARK_SUITS = {"P": PINK, "O": ORANGE, "T": TEAL, "V": PURPLE}
"""The dark side of the Flip deck, whose cards glow in their colour on black."""
