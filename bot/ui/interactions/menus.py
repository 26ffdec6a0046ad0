"""Reading what was chosen in a menu, and suggesting values for a command's option."""

from collections.abc import Iterable
from typing import TypeVar

from bot.engine.refusal import Refused
from bot.store.names import folded
from bot.ui.blocks import MOST_OPTIONS
from bot.ui.interactions.tap import Tap

Value = TypeVar("Value")


def picked(tap: Tap, offered: Iterable[Value]) -> Value:
    """What was chosen in a menu, provided that it is still on offer."""
    for value in offered:
        if [str(value)] == tap.values:
            return value
    raise Refused("stale")


def suggested(names: Iterable[str], typed: str) -> list[str]:
    """The names that contain what has been typed so far, up to as many as Discord lists."""
    return [name for name in names if folded(typed) in folded(name)][:MOST_OPTIONS]
