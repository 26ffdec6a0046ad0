"""Pictures to stand in for Discord's default avatars, which the simulator cannot fetch."""

from bot.screens.party import DEFAULT_AVATARS
from bot.ui.art.canvas import Canvas, arc, rounded_box
from bot.ui.art.palette import AMBER, BLUE, GOLD, GREEN, NIGHT, PAPER, PLUM, RED, SIZE, VIOLET
from bot.ui.art.props import ball, solid

_GROUNDS = (BLUE.light, VIOLET, GREEN.body, AMBER, RED.light, "#ff7ac2")


def avatars() -> dict[str, tuple[str, bytes]]:
    """A file's name and bytes for each address."""
    return {url: ("avatar.png", _draw(ground)) for url, ground in zip(DEFAULT_AVATARS, _GROUNDS, strict=True)}


def _draw(ground: str) -> bytes:
    canvas = Canvas(SIZE, SIZE, zoom=3, background=ground)
    solid(canvas, arc((64, 132), 46, 42), PAPER, PLUM)
    ball(canvas, (64, 58), 34, GOLD, AMBER)
    for x in (52, 76):
        canvas.stroke([(x, 50), (x, 56)], 7, NIGHT)
    canvas.stroke(arc((64, 66), 15, 11, 20, 160), 5, NIGHT)
    canvas.trim(rounded_box(0, 0, SIZE, SIZE, 22))
    return canvas.png()
