"""The `Last round` buttons."""

from contextlib import suppress
from functools import partial

from bot.engine.refusal import Refused
from bot.interactions.answers import act, change, table_of, unchanged
from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.screens.last_round import question, topic
from bot.screens.render_context import RenderContext
from bot.tables import last_round
from bot.tables.table import Table


@handles("last-round")
async def agree(tap: Tap, table_id: int, round_number: int, confirmed: str = "") -> None:
    """A proposal that would be carried at once is asked about first. `confirmed` is what was asked."""

    def needs_asking(table: Table) -> bool:
        seat = last_round.voter(table, tap.caller, round_number)
        return last_round.decides_alone(table, seat) and confirmed != topic(table)

    def edit(table: Table, now: float) -> Table:
        if needs_asking(table):  # the table changed while the tap waited for it
            raise Refused("stale")
        return last_round.agree(table, now, tap.caller, round_number)

    await change(tap, await table_of(tap, table_id), "back", unchanged)  # someone who was away counts again
    table = await table_of(tap, table_id)
    with suppress(Refused):  # `act` meets it again, and notes it on the hand
        if needs_asking(table):
            ctx = RenderContext(table, tap.words, tap.app.emojis, table.seat_of(tap.caller.id))
            await tap.show(question(ctx))
            return
    await act(tap, table_id, "last round", edit)


@handles("last-round-withdraw")
async def withdraw(tap: Tap, table_id: int, round_number: int) -> None:
    edit = partial(last_round.withdraw, caller=tap.caller, round_number=round_number)
    await act(tap, table_id, "no last round", edit)
