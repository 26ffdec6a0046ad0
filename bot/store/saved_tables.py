"""Tables as snapshots, and the log of what was done at them."""

import asyncio
from dataclasses import dataclass

from bot.store.db.database import Database, Transaction

SAVING = """
CREATE TEMP VIEW saving AS SELECT *, '' AS what FROM tables;
CREATE TEMP TRIGGER save INSTEAD OF INSERT ON saving BEGIN
    INSERT INTO tables VALUES (new.id, new.guild_id, new.state, new.deadline, new.saved_at, new.snapshot)
    ON CONFLICT (id) DO UPDATE
    SET state = new.state, deadline = new.deadline, saved_at = new.saved_at, snapshot = new.snapshot;
    INSERT INTO moves VALUES (NULL, new.id, new.saved_at, new.what);
END
"""
"""The snapshot and its log row in one statement. Every table waits for each trip to the database's thread,
and a transaction of two statements would make four."""
_ROW = "(?, ?, ?, ?, ?, ?, ?)"
MOST_ROWS = 100
"""The most rows in one statement, which keeps it within the 999 parameters that any SQLite allows."""

Row = tuple[object, ...]


@dataclass(frozen=True, slots=True)
class SavedTable:
    id: int
    guild_id: int
    over: bool
    deadline: float | None
    saved_at: float
    snapshot: str


class SavedTables:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._turn = asyncio.Lock()
        self._gathering: tuple[list[Row], asyncio.Task[None]] | None = None

    async def save(self, transaction: Transaction, table: SavedTable, what: str) -> None:
        await transaction.execute(f"INSERT INTO saving VALUES {_ROW}", _row(table, what))

    async def save_alone(self, table: SavedTable, what: str) -> None:
        """Commit a change that needs no other row, along with those that are waiting. All fail if one does.

        Each trip to the database's thread takes a turn of the event loop. One trip a move would limit a busy
        bot to a few moves for each turn, however little SQLite has to do.
        """
        if self._gathering is None or len(self._gathering[0]) == MOST_ROWS:
            rows: list[Row] = []
            self._gathering = rows, asyncio.create_task(self._write(rows))
        rows, writing = self._gathering
        rows.append(_row(table, what))
        await asyncio.shield(writing)

    async def _write(self, rows: list[Row]) -> None:
        async with self._turn:
            if self._gathering and self._gathering[0] is rows:
                self._gathering = None
            statement = f"INSERT INTO saving VALUES {', '.join([_ROW] * len(rows))}"
            await self._database.write(statement, [value for row in rows for value in row])

    async def snapshots(self, state: str, mentioning: int | None = None) -> list[tuple[int, bytes]]:
        """Ids and snapshots, the latest saved first. As bytes, since a damaged one may not be text."""
        rows = await self._database.search(
            """SELECT id, CAST(snapshot AS BLOB) FROM tables
               WHERE state = ?1 AND (?2 IS NULL OR instr(snapshot, ?2)) ORDER BY saved_at DESC""",
            (state, mentioning),
        )
        return [(row[0], row[1]) for row in rows]

    async def finished_mentioning(self, user_id: int) -> list[int]:
        """The ids of the finished tables whose snapshots hold this id."""
        rows = await self._database.search(
            "SELECT id FROM tables WHERE state = 'over' AND instr(snapshot, ?)", (user_id,)
        )
        return [row[0] for row in rows]

    async def finished(self, table_id: int) -> bytes | None:
        rows = await self._database.read(
            "SELECT CAST(snapshot AS BLOB) FROM tables WHERE id = ? AND state = 'over'", (table_id,)
        )
        return rows[0][0] if rows else None

    async def finished_in(self, guild_id: int, mentioning: int, most: int) -> list[bytes]:
        """The snapshots of a server's finished tables that hold this id, the latest saved first.

        Practice rounds are left out, since they are private.
        """
        rows = await self._database.search(
            """SELECT CAST(snapshot AS BLOB) FROM tables
               WHERE guild_id = ? AND state = 'over' AND instr(snapshot, ?)
               AND NOT instr(snapshot, '"practice":true') ORDER BY saved_at DESC LIMIT ?""",
            (guild_id, mentioning, most),
        )
        return [row[0] for row in rows]

    async def set_aside(self, table_id: int) -> None:
        await self._database.write("UPDATE tables SET state = 'unreadable' WHERE id = ?", (table_id,))

    async def bring_back(self, table_id: int, *, over: bool) -> None:
        state = "over" if over else "open"
        await self._database.write("UPDATE tables SET state = ? WHERE id = ?", (state, table_id))


def _row(table: SavedTable, what: str) -> Row:
    state = "over" if table.over else "open"
    return table.id, table.guild_id, state, table.deadline, table.saved_at, table.snapshot, what
