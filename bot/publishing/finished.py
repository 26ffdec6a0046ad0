"""Forgetting the screens that have been drawn for the last time."""

from contextlib import suppress

from bot.engine.refusal import Refused
from bot.publishing.kept_tokens import KeptTokens
from bot.publishing.scheduler import Scheduler
from bot.publishing.table_messages import PUBLIC, TrackedMessage, TrackedTable
from bot.publishing.untracked import UntrackedMessages
from bot.store.messages import Posted
from bot.store.store import Store
from bot.tables.clock import Clock


class FinishedScreens:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        untracked: UntrackedMessages,
        tokens: KeptTokens,
        scheduler: Scheduler,
    ) -> None:
        self._store, self._clock, self._untracked = store, clock, untracked
        self._tokens, self._scheduler = tokens, scheduler

    def drop(self, tracked: TrackedTable, screen: TrackedMessage, *, still_open: bool) -> bool:
        """Forget an up-to-date screen that will not change again. Returns whether the table is done too."""
        table = tracked.table
        needed = still_open and (screen.user_id == PUBLIC or screen.user_id in table.people)
        if screen.where.posting and not (needed and screen.faults.in_a_row):  # no retry will claim it
            self._clock.start(self._untracked.discard(screen.where.posting, table.guild_id))
            screen.where.posting = None
        if screen.faults.late_requests or screen.where.old_copies or needed:
            return False
        if screen.user_id != PUBLIC:
            self._let_go(tracked, screen)
        if still_open or any(other.unsettled for other in tracked.screens.values()):
            return False
        # The public message goes last, or a restart with hands still to draw would post the result again.
        if public := tracked.screens.get(PUBLIC):
            self._let_go(tracked, public)
        return True

    def _let_go(self, tracked: TrackedTable, screen: TrackedMessage) -> None:
        if screen.where.ephemeral and screen.where.posted:
            self._scheduler.hold(screen)
            self._clock.start(self._forget_dm_first(tracked, screen, screen.where.posted))
        elif tracked.screens.pop(screen.user_id, None):
            self._tokens.note(tracked, screen)
            if screen.where.posted:
                self._clock.start(self._forget(tracked.table.id, screen.user_id, screen.where.posted))

    async def _forget_dm_first(self, tracked: TrackedTable, screen: TrackedMessage, left: Posted) -> None:
        """If a private hand's token went first, a restart would take the DM that it left for the hand."""
        screen.where.posted = None
        await self._forget(tracked.table.id, screen.user_id, left)
        self._scheduler.release(tracked, screen)

    async def _forget(self, table_id: int, user_id: int, posted: Posted) -> None:
        with suppress(Refused):
            await self._store.messages.drop(table_id, user_id, posted.message_id)
