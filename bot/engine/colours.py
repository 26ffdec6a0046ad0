"""The colours of every deck. Four are in play at a time."""

from enum import StrEnum, auto


class Side(StrEnum):
    """Which face of the cards is in play. A deck of one-sided cards has only the light side."""

    LIGHT = auto()
    DARK = auto()

    @property
    def other(self) -> "Side":
        return Side.DARK if self is Side.LIGHT else Side.LIGHT


class Colour(StrEnum):
    RED = "R"
    YELLOW = "Y"
    GREEN = "G"
    BLUE = "B"
    PINK = "P"
    ORANGE = "O"
    TEAL = "T"
    PURPLE = "V"

    def on(self, side: Side) -> "Colour":
        """The colour that stands for this one on that side, as pink does for red."""
        return (LIGHT_COLOURS if side is Side.LIGHT else DARK_COLOURS)[_PLACES[self]]


Palette = tuple[Colour, ...]

LIGHT_COLOURS: Palette = (Colour.RED, Colour.YELLOW, Colour.GREEN, Colour.BLUE)
DARK_COLOURS: Palette = (Colour.PINK, Colour.ORANGE, Colour.TEAL, Colour.PURPLE)
_PLACES = {colour: at for palette in (LIGHT_COLOURS, DARK_COLOURS) for at, colour in enumerate(palette)}
