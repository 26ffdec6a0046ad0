"""What an outage, a restart or a jump of the host's clock does to a table's times."""

from dataclasses import replace
from typing import Protocol

from bot.tables.pausing import with_time_again
from bot.tables.slow import with_time_to_act
from bot.tables.table import Table

BRIEF_SECONDS = 2
"""A shorter break, such as the reconnects that Discord asks for daily, delays deadlines but moves none."""


class Connection(Protocol):
    """What the open tables need to know of the way to their players."""

    def cuts_off(self, table: Table) -> bool: ...

    async def confirm(self) -> None:
        """Return once `cuts_off` is up to date."""


def given_back(table: Table, now: float, lost: float) -> Table:
    """The table as it goes on after time in which nobody could play.

    `lost` is how many seconds its clocks stood still while the bot ran. It leaves out any time that the bot
    was stopped for, which is not recorded.
    """
    if table.paused:
        return replace(table, active_at=min(table.active_at + lost, now)) if lost else table
    if not table.kind.timed:  # it expires by its last move, however often the bot restarts
        return replace(with_time_again(table, now), active_at=min(table.active_at + lost, now))
    limits = table.time_limits.given_back(table.setup, now, lost)
    table = replace(table, time_limits=limits)
    return with_time_again(table, now) if table.pace.live else with_time_to_act(table, now, lost)


def as_loaded(table: Table) -> Table:
    """Stop the match's and the round's clocks at the last move, after which the bot may have been down."""
    return replace(table, time_limits=table.time_limits.stopped(table.active_at))


def shifted(table: Table, seconds: float) -> Table:
    """Move every moment that a table holds, as between `Clock.now` and `Clock.wall`."""
    if not seconds:
        return table
    return replace(
        table,
        active_at=table.active_at + seconds,
        asked_at=table.asked_at + seconds,
        exposed_at=table.exposed_at + seconds,
        time_limits=table.time_limits.shifted(seconds),
    )
