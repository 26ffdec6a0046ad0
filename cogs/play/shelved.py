"""Commands about a shelved match. It is not on show, so they name it and ask before anything final."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, get_args

from bot.engine.refusal import Refused
from bot.interactions.answers import change, shelved_matches, table_of
from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.screens import rated, round_status
from bot.screens.render_context import RenderContext
from bot.screens.results import score_sheet
from bot.tables import pausing, seats
from bot.tables.table import Phase, Table
from bot.ui import blocks
from bot.ui.blocks import Style, route
from bot.ui.message import Message
from bot.ui.text import countdown, lines

Command = Literal["stop", "leave", "scores", "resume"]
Final = Literal["stop", "leave"]
"""The commands that cannot be undone."""

_NAMES_IN_A_LIST = 3


async def answer(tap: Tap, command: Command) -> None:
    """Answer a command that was typed in a channel with no table on show."""
    tables = shelved_matches(tap)
    if not tables:
        raise Refused("no-table")
    if command == "stop" and not tap.caller.moderator:
        tables = [table for table in tables if table.host_id == tap.caller.id] or tables[:1]
    elif command == "leave":
        tables = [table for table in tables if tap.caller.id in table.people] or tables[:1]
    await (offer(tap, tables, command) if len(tables) > 1 else show(tap, tables[0], command))


async def offer(tap: Tap, tables: Sequence[Table], command: Command) -> None:
    await tap.show(_menu([RenderContext(table, tap.words, tap.app.emojis) for table in tables], command))


async def show(tap: Tap, table: Table, command: Command) -> None:
    """The match's scores, or the question before it is stopped or left."""
    _require_shelved(table)
    ctx = RenderContext(table, tap.words, tap.app.emojis)
    if command == "stop":
        table.require_host(tap.caller)
    elif command == "leave":
        table.require_seat(tap.caller)
    await tap.show(_question(ctx, command) if command in get_args(Final) else _scores(ctx))


@handles("shelved-confirm")
async def confirm(tap: Tap, table_id: int, command: Final) -> None:
    act = partial(pausing.stop if command == "stop" else seats.leave, caller=tap.caller)

    def edit(table: Table, now: float) -> Table:
        _require_shelved(table)  # or else the others have taken it up since the question
        return act(table, now)

    await change(tap, await table_of(tap, table_id), command, edit)
    await tap.show(Message.saying(tap.words("done-stopped" if command == "stop" else "you-left")))


@handles("shelved-cancel")
async def cancel(tap: Tap) -> None:
    await tap.show(Message.saying(tap.words("shelved-kept")))


def _require_shelved(table: Table) -> None:
    if table.phase is not Phase.SHELVED:
        raise Refused("table-over" if table.phase is Phase.OVER else "stale")


def _describe(ctx: RenderContext, most_names: int | None = None) -> str:
    seats = list(ctx.table.present)
    named = seats[:most_names]
    return ctx.words(
        "shelved-match",
        progress=round_status.progress(ctx),
        names=ctx.names(seats) if named == seats else ", ".join([*map(ctx.name, named), "…"]),
        when=countdown(ctx.table.active_at),
    )


def _question(ctx: RenderContext, command: Command) -> Message:
    buttons = [
        ctx.button(f"shelved-{command}", "shelved-confirm", command, style=Style.DANGER),
        blocks.button(ctx.words("label-cancel"), route("shelved-cancel")),
    ]
    asked = ctx.words(f"shelved-ask-{command}", match=_describe(ctx))
    warning = rated.before_leaving if command == "leave" else rated.before_stopping
    return Message(blocks.text(lines(asked, warning(ctx.words, ctx.table))), *blocks.rows(buttons))


def _scores(ctx: RenderContext) -> Message:
    title = blocks.text(ctx.words("shelved-scores", match=_describe(ctx)))
    return Message(title, *score_sheet(ctx).blocks)


def _menu(matches: Sequence[RenderContext], command: Command) -> Message:
    """Matches are numbered, since two can have the same players and totals."""
    words, listed = matches[0].words, list(enumerate(matches[: blocks.MOST_OPTIONS], start=1))
    text = lines(
        f"### {words(f'shelved-which-{command}')}",
        *(f"`{number}` {_describe(ctx, _NAMES_IN_A_LIST)}" for number, ctx in listed),
        words("shelved-more", count=len(matches) - len(listed)) if len(matches) > len(listed) else None,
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
