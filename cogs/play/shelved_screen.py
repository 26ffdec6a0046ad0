"""Naming a match that is not on show, asking before it is changed, and choosing among several."""

from collections.abc import Sequence
from typing import Literal

from bot.screens import rated, round_status
from bot.screens.render_context import RenderContext
from bot.screens.results import score_sheet
from bot.ui import blocks
from bot.ui.blocks import Style, route
from bot.ui.message import Message
from bot.ui.text import countdown, lines

Command = Literal["stop", "leave", "scores", "resume"]
Final = Literal["stop", "leave"]
"""The commands that cannot be undone."""

_NAMES_IN_A_LIST = 3


def describe(ctx: RenderContext, most_names: int | None = None) -> str:
    seats = list(ctx.table.present)
    named = seats[:most_names]
    return ctx.words(
        "shelved-match",
        progress=round_status.progress(ctx),
        names=ctx.names(seats) if named == seats else ", ".join([*map(ctx.name, named), "…"]),
        when=countdown(ctx.table.active_at),
    )


def question(ctx: RenderContext, command: Final) -> Message:
    buttons = [
        ctx.button(f"shelved-{command}", "shelved-confirm", command, style=Style.DANGER),
        blocks.button(ctx.words("label-cancel"), route("shelved-cancel")),
    ]
    asked = ctx.words(f"shelved-ask-{command}", match=describe(ctx))
    final = rated.before_leaving(ctx.words, ctx.table) if command == "leave" else None
    return Message(blocks.text(lines(asked, final)), *blocks.rows(buttons))


def scores(ctx: RenderContext) -> Message:
    title = blocks.text(ctx.words("shelved-scores", match=describe(ctx)))
    return Message(title, *score_sheet(ctx).blocks)


def choice(scenes: Sequence[RenderContext], command: Command) -> Message:
    """Matches are numbered, since two can have the same players and totals."""
    words, listed = scenes[0].words, list(enumerate(scenes[: blocks.MOST_OPTIONS], start=1))
    text = lines(
        f"### {words(f'shelved-which-{command}')}",
        *(f"`{number}` {describe(ctx, _NAMES_IN_A_LIST)}" for number, ctx in listed),
        words("shelved-more", count=len(scenes) - len(listed)) if len(scenes) > len(listed) else None,
    )
    options = (
        blocks.option(f"{number} · {round_status.progress(ctx)}", ctx.table.id, _totals(ctx))
        for number, ctx in listed
    )
    menu = blocks.select(route("shelved-choose", command), options, words("label-shelved-choose"))
    return Message(blocks.text(text), menu)


def _totals(ctx: RenderContext) -> str:
    totals = enumerate(ctx.table.game.totals)
    return " · ".join(f"{ctx.label(seat)} {total}" for seat, total in totals if seat in ctx.table.present)
