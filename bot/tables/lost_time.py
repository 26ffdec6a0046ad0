"""What an outage, a restart or a jump of the host's clock does to a table's times."""

from dataclasses import replace
from typing import Protocol

from bot.tables.pausing import with_time_again
from bot.tables.table import Phase, Table

BRIEF_SECONDS = 2
"""A shorter break, such as the reconnects that Discord asks for daily, delays deadlines but moves none."""
LEAST_SECONDS_LEFT = 2 * 60
"""What a slow table gets after a break, if the same wait has been extended before."""


class Connection(Protocol):
    """Tells whether an outage keeps a table's players from reaching it."""

    def cuts_off(self, table: Table) -> bool: ...

    async def confirm(self) -> None:
        """Return once `cuts_off` is up to date."""


def given_back(table: Table, now: float, lost: float) -> Table:
    """Move a table's deadlines to make up for time in which nobody could play.

    `lost` is how many seconds its clocks stood still while the bot ran. It leaves out any time that the bot
    was stopped for, which is not recorded.
    """
    if table.paused:
        return replace(table, active_at=min(table.active_at + lost, now)) if lost else table
    if not table.kind.timed:  # it expires by its last move, however often the bot restarts
        return replace(with_time_again(table, now), active_at=min(table.active_at + lost, now))
    limits = table.time_limits.given_back(table.setup, now, lost)
    table = replace(table, time_limits=limits)
    return with_time_again(table, now) if table.pace.live else _with_time_to_act(table, now, lost)


def _with_time_to_act(table: Table, now: float, lost: float) -> Table:
    """Move a slow table's deadlines by the time lost, and extend one that is close.

    Each wait gets the long extension only once, or regular restarts could keep it from ever running out.
    """
    wait = (table.game.round_number, table.game.round.step) if table.match else (0, table.edition)
    active_at, asked_at = min(now, table.active_at + lost), min(now, table.asked_at + lost)
    table = replace(table, active_at=active_at, asked_at=asked_at, exposed_at=now)
    if table.match and table.game.round.over:  # nothing runs out
        return table

    def started(at: float, length: float) -> float:
        left = LEAST_SECONDS_LEFT if table.extended_wait == wait else length * table.pace.warning_share
        return max(at, now + left - length)

    turn, in_lobby = table.setup.turn_seconds or 0, table.phase is Phase.LOBBY
    later = replace(
        table,
        active_at=started(active_at, table.pace.lobby_seconds if in_lobby else turn),
        asked_at=started(asked_at, table.pace.host_seconds if in_lobby else turn),
    )
    return table if later == table else replace(later, extended_wait=wait)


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
