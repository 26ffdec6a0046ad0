"""Stopping a new table's clocks until its hands have arrived, since DMs are opened a few at a time."""

from functools import partial

from bot.publishing.publisher import Publisher
from bot.tables.clock import Clock
from bot.tables.lost_time import BRIEF_SECONDS
from bot.tables.open_tables import OpenTables
from bot.tables.table import Phase, Table

NO_DM_SECONDS = 60
"""How long a table waits for someone whom no DM reaches to open their hand in the channel."""
_LONGEST_WAIT = 5 * 60
_POLL_SECONDS = 0.5


def _has_many_hands(table: Table) -> bool:
    """A night deals all of its tables at once. A smaller table's hands arrive within a moment."""
    return bool(table.match and table.kind.posts and (table.night_id or table.big))


class FirstHands:
    def __init__(self, clock: Clock, open_tables: OpenTables, publisher: Publisher) -> None:
        self._clock, self._open_tables, self._publisher = clock, open_tables, publisher
        self._held: dict[int, bool] = {}
        open_tables.listeners.append(self._changed)

    def holds(self, table_id: int) -> bool:
        return self._held.get(table_id, False)

    def _changed(self, before: Table | None, table: Table) -> None:
        if table.phase is Phase.OVER:
            self._held.pop(table.id, None)
        elif _has_many_hands(table) and table.id not in self._held:
            self._held[table.id] = False
            self._poll(table.id, self._clock.now())

    def _poll(self, table_id: int, since: float) -> None:
        if (table := self._open_tables.get(table_id)) is None:
            return
        now, missing = self._clock.now(), self._publisher.missing_hands(table)
        patience = _LONGEST_WAIT if any(missing.values()) else NO_DM_SECONDS
        held = bool(missing) and now - since < patience
        if self._held[table_id] and now - since <= BRIEF_SECONDS + _POLL_SECONDS:
            held = True  # the clocks are not credited for a shorter wait
        if held != self._held[table_id]:
            self._held[table_id] = held
            self._open_tables.follow_connection(table.guild_id)
        if held:
            self._clock.call_at(now + _POLL_SECONDS, partial(self._poll, table_id, since))
