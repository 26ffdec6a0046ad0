"""Commands that reach a shelved match. They name it, and ask before they do anything final."""

from collections.abc import Sequence
from functools import partial

from bot.engine.refusal import Refused
from bot.interactions.answers import change, shelved_matches, table_of
from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.screens import rated
from bot.screens.render_context import RenderContext
from bot.tables import pausing, seats
from bot.tables.table import Phase, Table
from bot.ui.message import Message
from cogs.play import shelved_screen as screens
from cogs.play.shelved_screen import Command, Final


async def reach(tap: Tap, command: Command) -> None:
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
    await tap.show(
        screens.choice([RenderContext(table, tap.words, tap.app.emojis) for table in tables], command)
    )


async def show(tap: Tap, table: Table, command: Command) -> None:
    """The match's scores, or the question before it is stopped or left."""
    _require_shelved(table)
    ctx = RenderContext(table, tap.words, tap.app.emojis)
    if command == "stop":
        table.require_host(tap.caller)
        await tap.show(screens.question(ctx, "stop"))
    elif command == "leave":
        table.require_seat(tap.caller)
        await tap.show(screens.question(ctx, "leave"))
    else:
        await tap.show(screens.scores(ctx))


@handles("shelved-confirm")
async def confirm(tap: Tap, table_id: int, command: Final) -> None:
    act = partial(pausing.stop if command == "stop" else seats.leave, caller=tap.caller)

    def edit(table: Table, now: float) -> Table:
        _require_shelved(table)  # or else the others have taken it up since the question
        return act(table, now)

    table = await change(tap, await table_of(tap, table_id), command, edit)
    said = rated.after_stop(tap.words, table) if command == "stop" else tap.words("you-left")
    await tap.show(Message.saying(said))


@handles("shelved-cancel")
async def cancel(tap: Tap) -> None:
    await tap.show(Message.saying(tap.words("shelved-kept")))


def _require_shelved(table: Table) -> None:
    if table.phase is not Phase.SHELVED:
        raise Refused("table-over" if table.phase is Phase.OVER else "stale")
