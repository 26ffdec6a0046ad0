"""Holding an event table's clocks until its hands have arrived, since DMs are opened a few at a time."""

from functools import partial

from bot.interactions.services import Services
from bot.tables.lost_time import BRIEF_SECONDS
from bot.tables.table import Phase, Table

NO_DM_SECONDS = 60
"""How long a table waits for someone whom no DM reaches to open their hand in the thread."""
LONGEST_SECONDS = 5 * 60
_LOOK_SECONDS = 0.5


class FirstHands:
    def __init__(self, app: Services) -> None:
        self._clock, self._open_tables, self._publisher = app.clock, app.open_tables, app.publisher
        self._held: dict[int, bool] = {}
        app.open_tables.listeners.append(self._changed)

    def holds(self, table_id: int) -> bool:
        return self._held.get(table_id, False)

    def _changed(self, before: Table | None, table: Table) -> None:
        if table.phase is Phase.OVER:
            self._held.pop(table.id, None)
        elif table.event_id and table.id not in self._held:
            self._held[table.id] = False
            self._look(table.id, self._clock.now())

    def _look(self, table_id: int, since: float) -> None:
        if (table := self._open_tables.get(table_id)) is None:
            return
        now, missing = self._clock.now(), self._publisher.missing_hands(table)
        patience = LONGEST_SECONDS if any(missing.values()) else NO_DM_SECONDS
        held = bool(missing) and now - since < patience
        if self._held[table_id] and now - since <= BRIEF_SECONDS + _LOOK_SECONDS:
            held = True  # a briefer wait would not be given back
        if held != self._held[table_id]:
            self._held[table_id] = held
            self._open_tables.follow_connection(table.guild_id)
        if held:
            self._clock.call_at(now + _LOOK_SECONDS, partial(self._look, table_id, since))
