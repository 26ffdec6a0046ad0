"""Saving a change, with all that follows from it, in one transaction; and loading tables again."""

import logging
from contextlib import suppress

from bot.engine.refusal import Refused
from bot.store.results import record_match, record_round
from bot.store.saved_tables import SavedTable
from bot.store.store import Store
from bot.tables import snapshot
from bot.tables.deadlines import deadline
from bot.tables.placings import last_round_rows, placings
from bot.tables.table import Phase, Table

log = logging.getLogger(__name__)


class Ledger:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def save(self, before: Table | None, table: Table, what: str, now: float) -> Table:
        """Returns the table as saved, which at the end of a match holds the new ratings."""
        over = table.phase is Phase.OVER
        async with self._store.database.transaction() as transaction:
            if before and before.match and before.phase is not Phase.OVER:
                match = table.game
                if len(match.results) > len(before.match.results):
                    await record_round(
                        transaction, table.guild_id, table.id, len(match.results), last_round_rows(table)
                    )
                if over and (match.winners or match.results):
                    ratings = await record_match(transaction, table.guild_id, table.id, placings(table), now)
                    for seat, rating in ratings.items():
                        table = table.with_player(seat, rating=rating)
            saved = SavedTable(table.id, table.guild_id, over, deadline(table), now, snapshot.dump(table))
            await self._store.tables.save(transaction, saved, what)
        return table

    async def load(self, state: str, mentioning: int | None = None) -> list[Table]:
        """The latest played first. One that cannot be read is set aside, and the others start."""
        tables = []
        for table_id, saved in await self._store.tables.snapshots(state, mentioning):
            try:
                tables.append(snapshot.load(saved))
            except ValueError:  # its text would quote hands and names
                log.error("Saved table %d cannot be read and has been set aside", table_id)
                with suppress(Refused):
                    await self._store.tables.set_aside(table_id)
        return tables

    async def finished(self, table_id: int) -> Table | None:
        saved = await self._store.tables.finished(table_id)
        try:
            return snapshot.load(saved) if saved else None
        except ValueError:
            return None
