"""Keeping a long part of a screen short. What is left out is counted, and is on the `Details` page."""

import re
from collections.abc import Sequence

from bot.screens.render_context import RenderContext
from bot.ui.blocks import Block
from bot.ui.text import length

_ROOM = 420
"""About ten lines on a phone."""
_LEAST_ROOM = 120
_PICTURE = re.compile(r"<:\w+:\d+>")
_MARK = "…\u2060"


def abridge(ctx: RenderContext, parts: Sequence[str], what: str, *, always: bool = False) -> list[str]:
    """Keep the parts that fit, and count the rest with the message `left-out-<what>`.

    Unless `always` is set, nothing is left out at a table that is not `crowded`.
    """
    room, kept = _LEAST_ROOM if ctx.abridging > 1 else _ROOM, []
    if length("".join(parts)) <= room or not (always or ctx.crowded):
        return list(parts)
    for part in parts:
        if (size := length(_PICTURE.sub("##", part))) <= room:
            kept.append(part)
            room -= size
    missing = len(parts) - len(kept)
    return [*kept, f"-# {_MARK} {ctx.words(f'left-out-{what}', count=missing)}"] if missing else kept


def details_button(ctx: RenderContext, *texts: str) -> list[Block]:
    """The button, if something was left out of these texts."""
    return [ctx.button("details", "details")] if any(_MARK in text for text in texts) else []
