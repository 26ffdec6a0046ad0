"""The buttons that only a table reached through tokens has."""

from functools import partial

from bot.engine.refusal import Refused
from bot.interactions.answers import act, unchanged
from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.tables import deadlines, seats
from bot.tables.player import TIMEOUTS_UNTIL_AWAY
from bot.tables.table import Noted, Table
from bot.ui.text import countdown


@handles("show-table")
async def show_table(tap: Tap, table_id: int) -> None:
    """The tap's token brings back the table and, as a follow-up, the tapper's hand."""
    await act(tap, table_id, "table", unchanged)


@handles("play-on")
async def play_on(tap: Tap, table_id: int) -> None:
    """Hand the cards of those whom the table waits for to a computer, until they are back."""
    await act(tap, table_id, "play on", partial(_without_the_absent, tap=tap))


def _without_the_absent(table: Table, now: float, tap: Tap) -> Table:
    table.require_seat(tap.caller)
    absent = tap.app.publisher.out_of_reach(table) - {tap.caller.id}
    if not absent:
        return table
    earliest = table.asked_at + (table.setup.turn_seconds or deadlines.BALLOT_SECONDS)
    if now < earliest:
        raise Refused("play-on-early", when=countdown(earliest + tap.app.clock.drift()))
    for seat, player in table.present.items():
        if player.user_id in absent:
            table = table.with_player(seat, timeouts=TIMEOUTS_UNTIL_AWAY)
            table = table.noting(Noted.AWAY, player.name, player.user_id)
    return seats.pass_host_or_pause(table, now)
