"""Writing the rows that are waiting together, in one statement.

Each trip to the database's thread takes a turn of the event loop. One trip a move would limit a busy bot to
a few moves for each turn, however little SQLite has to do.
"""

import asyncio
from collections.abc import Sequence

from bot.store.db.database import Database

MOST_ROWS = 100
"""The most rows in one statement, which keeps it within the 999 parameters that any SQLite allows."""


class GroupCommit:
    def __init__(self, database: Database, table: str) -> None:
        self._database, self._table = database, table
        self._turn = asyncio.Lock()
        self._gathering: tuple[list[Sequence[object]], asyncio.Task[None]] | None = None

    async def insert(self, row: Sequence[object]) -> None:
        """Returns once the row is committed. If that fails, so do all the rows that went with it."""
        if self._gathering is None or len(self._gathering[0]) == MOST_ROWS:
            rows: list[Sequence[object]] = []
            self._gathering = rows, asyncio.create_task(self._write(rows))
        rows, writing = self._gathering
        rows.append(row)
        await asyncio.shield(writing)

    async def _write(self, rows: list[Sequence[object]]) -> None:
        async with self._turn:
            if self._gathering and self._gathering[0] is rows:
                self._gathering = None
            values = ", ".join(f"({', '.join('?' * len(row))})" for row in rows)
            await self._database.write(
                f"INSERT INTO {self._table} VALUES {values}", [value for row in rows for value in row]
            )
