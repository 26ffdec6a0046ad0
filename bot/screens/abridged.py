"""Keeping a long part of a screen short. What is left out is counted, and is on the `Details` page."""

import re
from collections.abc import Sequence
from itertools import takewhile

from bot.screens.render_context import RenderContext
from bot.ui.blocks import Block
from bot.ui.caches import text_cache
from bot.ui.text import length

_ROOM = 420
"""About ten lines on a phone."""
_LEAST_ROOM = 120
_PICTURE = re.compile(r"<:\w+:\d+>")
_NOT_READ = re.compile(r"<a?:\w+:\d+>|https://\S+")
_COUNTDOWN = re.compile(r"<t:\d+:R>")
_WORD = re.compile(r"(?:[^\W\d_]|<#)\S*")
"""From a word's first letter to its end."""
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


@text_cache(4096)
def word_count(text: str) -> int:
    """Names count as words, and numbers and pictures do not. A countdown reads as two."""
    if ":" in text:
        text = _COUNTDOWN.sub("in minutes", _NOT_READ.sub(" ", text))
    return len(_WORD.findall(text))


class Budget:
    """The words that a screen has left. What matters most asks first."""

    def __init__(self, most: int, *always_shown: str | None) -> None:
        self._left = most - sum(map(word_count, filter(None, always_shown)))

    def first(self, text: str | None) -> str:
        """The text if it fits, and otherwise nothing."""
        if not text or ((size := word_count(text)) and size > self._left):
            return ""
        self._left -= size
        return text

    def give_back(self, text: str) -> None:
        self._left += word_count(text)

    def latest(self, parts: Sequence[str]) -> list[str]:
        """As many of the last parts as fit."""
        return [*takewhile(self.first, filter(None, reversed(parts)))][::-1] if parts else []


def details_button(ctx: RenderContext, *texts: str, cut: bool = False) -> list[Block]:
    """The button, if something was `cut` or these texts say that something is left out."""
    return [ctx.button("details", "details")] if cut or _MARK in " ".join(texts) else []
