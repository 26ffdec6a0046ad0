"""Holding a table's timers while it waits for someone who cannot be shown their hand."""

from contextlib import suppress
from functools import partial

from bot.engine.refusal import Refused
from bot.publishing.priority import Priority
from bot.publishing.scheduler import Scheduler
from bot.publishing.table_messages import TrackedTable
from bot.tables import deadlines, pausing
from bot.tables.clock import Clock
from bot.tables.open_tables import OpenTables
from bot.tables.table import PauseReason


class Stalls:
    def __init__(self, clock: Clock, open_tables: OpenTables, scheduler: Scheduler) -> None:
        self._clock, self._open_tables, self._scheduler = clock, open_tables, scheduler

    def follow(self, tracked: TrackedTable) -> None:
        """Stop or restart the table's timers. Call this after a change, a failure or an edit."""
        if tracked.waiting_for != (absent := tracked.out_of_reach):
            self._wait_for(tracked, absent)
        if tracked.stalled != (bool(absent) or tracked.awaits_failing_hand):
            tracked.stalled = not tracked.stalled
            self._open_tables.follow_connection(tracked.table.guild_id)

    def _wait_for(self, tracked: TrackedTable, absent: set[int]) -> None:
        """Say on every screen whom the table waits for. Its own timers stand still, so it gets one here."""
        tracked.waiting_for = frozenset(absent)
        if tracked.patience:
            tracked.patience.cancel()
        if absent:
            when = self._clock.now() + deadlines.IDLE_SECONDS
            tracked.patience = self._clock.start_at(when, partial(self._pause, tracked.table.id))
        for screen in list(tracked.screens.values()):
            if screen.where.token:
                self._scheduler.mark(tracked, screen, Priority.TABLE)

    async def _pause(self, table_id: int) -> None:
        with suppress(Refused):
            await self._open_tables.change(table_id, "idle", partial(pausing.halt, reason=PauseReason.IDLE))
