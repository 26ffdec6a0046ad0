"""Working out a part of a screen only once, for one reader or for all of a table's readers.

The result lasts as long as its `RenderContext`. It is handed out again and again, so never change it.
"""

from collections.abc import Callable, Hashable
from dataclasses import fields
from functools import wraps
from operator import attrgetter
from typing import Any, TypeVar, cast

from bot.screens.render_context import RenderContext
from bot.tables.table import Table

_MOST_KEPT = 8
_ALL_BUT_THE_TABLE = attrgetter(*(f.name for f in fields(RenderContext) if f.init and f.name != "table"))

Part = TypeVar("Part", bound=Callable[..., object])


def once(part: Part) -> Part:
    """For a function of `ctx` that one screen asks for several times."""

    @wraps(part)
    def remembered(ctx: RenderContext) -> Any:
        parts = ctx.parts
        if part not in parts:
            parts[part] = part(ctx)
        return parts[part]

    return cast(Part, remembered)


def shared(part: Part) -> Part:
    """For a function of `ctx` that is the same for every seat.

    It is given the onlooker's `ctx`, whoever asks, so nobody's cards can get into the result.
    """

    @wraps(part)
    def remembered(ctx: RenderContext, *arguments: Hashable) -> Any:
        if ctx.seat is not None:
            ctx = ctx.onlooker
        parts, key = ctx.parts, (part, arguments) if arguments else part
        if key not in parts:
            parts[key] = part(ctx, *arguments)
        return parts[key]

    return cast(Part, remembered)


class Onlookers:
    """A table's latest state as onlookers see it, kept so that all of its screens use one set of parts.

    There is one `ctx` for each mix of language and display settings among its readers.
    """

    def __init__(self) -> None:
        self._kept: list[RenderContext] = []
        self._pictures: object = None

    def like(self, ctx: RenderContext) -> RenderContext:
        """The kept `ctx` that would draw what this one does, or else this one, which is then kept."""
        if self._kept and not (
            _same(self._kept[0].table, ctx.table) and self._pictures is ctx.emojis.uploaded
        ):
            self._kept = []
        for kept in self._kept:
            if _ALL_BUT_THE_TABLE(kept) == _ALL_BUT_THE_TABLE(ctx):
                return kept
        self._kept, self._pictures = [ctx, *self._kept[: _MOST_KEPT - 1]], ctx.emojis.uploaded
        return ctx


def _same(one: Table, other: Table) -> bool:
    """Equal matches are not enough, since cards compare by their faces alone."""
    return one is other or (one.match is other.match and one == other)
