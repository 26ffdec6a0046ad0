"""The buttons for a hand's cards, laid out so that the message stays within Discord's 40 components."""

from collections.abc import Sequence
from math import ceil

from bot.ui import blocks
from bot.ui.blocks import Block

ROOM = 29
"""The components that a hand has for answers. Its text and its last row take the rest."""
_CARDS_A_ROW = 4
"""A phone fits two side by side, so a fifth would take a line of its own."""
_MENU_COMPONENTS = 2
_LETTERS_A_LINE = 26
"""The most that two labels side by side can have on a phone."""
_MOST_LINES = 7
_SMALL_HAND = 12


def fit(count: int, room: int, width: int = blocks.ROW_WIDTH) -> bool:
    return count + ceil(count / width) <= room


def in_rows(buttons: Sequence[Block], room: int) -> list[Block]:
    narrow = fit(len(buttons), room, _CARDS_A_ROW)
    return blocks.rows(buttons, _CARDS_A_ROW if narrow else blocks.ROW_WIDTH)


def most_buttons(count: int, room: int) -> int:
    """How many of `count` cards can have a button, when the others go in menus."""
    return next(
        kept
        for kept in range(count, -1, -1)
        if fit(kept, room - _MENU_COMPONENTS * ceil((count - kept) / blocks.MOST_OPTIONS))
    )


def too_tall(labels: Sequence[str]) -> bool:
    """Whether long labels make a small hand's buttons push its question off a phone. A big hand scrolls."""
    lines = 0
    for start in range(0, len(labels), _CARDS_A_ROW):
        row = [len(label) for label in labels[start : start + _CARDS_A_ROW]]
        while row:
            del row[: 2 if sum(row[:2]) <= _LETTERS_A_LINE else 1]
            lines += 1
    return len(labels) <= _SMALL_HAND and lines > _MOST_LINES
