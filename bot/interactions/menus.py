"""Reading what was chosen in a menu, and suggesting values for a command's option."""

from collections.abc import Iterable
from typing import TypeVar

from bot.engine.refusal import Refused
from bot.interactions.tap import Tap
from bot.store.names import folded
from bot.ui.blocks import MOST_OPTIONS

_MOST_DIGITS = 18
"""SQLite can hold every integer of this many digits."""

Value = TypeVar("Value")


def picked(tap: Tap, offered: Iterable[Value]) -> Value:
    """What was chosen in a menu, provided that it is still on offer."""
    for value in offered:
        if [str(value)] == tap.values:
            return value
    raise Refused("stale")


def picked_id(tap: Tap) -> int:
    """The id that was chosen in a menu. Whether it names anything is for the caller to find out."""
    choice = "".join(tap.values)
    if not (choice.isascii() and choice.isdigit() and len(choice) <= _MOST_DIGITS):
        raise Refused("unknown-button")
    return int(choice)


def suggested(names: Iterable[str], typed: str) -> list[str]:
    """The names that contain what has been typed so far, up to as many as Discord lists."""
    return [name for name in names if folded(typed) in folded(name)][:MOST_OPTIONS]
