"""The line that a hand adds for its reader alone: a first-time tip, or their record against the computers."""

from contextlib import suppress

from bot.engine.refusal import Refused
from bot.publishing.table_messages import TableMessages, TrackedMessage
from bot.screens.advice import tips_for
from bot.screens.practice import Records, record_line
from bot.screens.render_context import RenderContext
from bot.store.preferences import Tip
from bot.store.store import Store
from bot.tables import progress
from bot.tables.clock import Clock
from bot.tables.table import Ending, Phase, Table


class Coach:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock

    async def records(self, board: TableMessages, user_id: int) -> Records:
        """The reader's, where a round has just counted in them. Otherwise nothing is read."""
        alone = progress.solo(board.table) if _shows_a_result(board.table) else None
        return await self._store.practice.of(user_id) if alone and alone.user_id == user_id else {}

    def line(self, ctx: RenderContext, screen: TrackedMessage, records: Records) -> str:
        tip = self.tip(ctx, screen)
        if records and _shows_a_result(ctx.table) and (alone := progress.solo(ctx.table)):
            return f"-# {record_line(ctx.words, records, alone.level)}"
        return f"💡 {ctx.words(f'tip-{tip}')}" if tip else ""

    def tip(self, ctx: RenderContext, screen: TrackedMessage) -> Tip | None:
        """A tip stays for as long as it applies, and then counts as read."""
        if screen.user_id not in ctx.table.people or ctx.table.paused:
            return None
        due = tips_for(ctx.view) if ctx.table.phase is Phase.PLAYING else []
        told = self._store.people.known(screen.user_id).told
        if screen.tip and screen.tip not in due:
            told = (*told, screen.tip)
            self._clock.start(self._note(screen.user_id, screen.tip))
        if screen.tip not in due:
            screen.tip = next((tip for tip in due if tip not in told), None)
        return screen.tip

    async def _note(self, user_id: int, tip: Tip) -> None:
        told = (await self._store.people.get(user_id)).told
        with suppress(Refused):  # at worst, it is shown once more
            await self._store.people.update(user_id, told=tuple(dict.fromkeys((*told, tip))))


def _shows_a_result(table: Table) -> bool:
    return bool(table.match and table.match.round.over) and table.ending in (None, Ending.WON)
