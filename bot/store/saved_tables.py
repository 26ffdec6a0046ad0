"""Tables as snapshots, and the log of what was done at them."""

from dataclasses import dataclass

from bot.store.database import Database, Transaction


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

    async def save(self, transaction: Transaction, table: SavedTable, what: str) -> None:
        await transaction.execute(
            """INSERT INTO tables VALUES (?1, ?2, ?3, ?4, ?5, ?6)
               ON CONFLICT (id) DO UPDATE SET state = ?3, deadline = ?4, saved_at = ?5, snapshot = ?6""",
            (
                table.id,
                table.guild_id,
                "over" if table.over else "open",
                table.deadline,
                table.saved_at,
                table.snapshot,
            ),
        )
        await transaction.execute(
            "INSERT INTO moves VALUES (NULL, ?, ?, ?)", (table.id, table.saved_at, what)
        )

    async def snapshots(self, state: str, mentioning: int | None = None) -> list[tuple[int, bytes]]:
        """Ids and snapshots, the latest saved first. As bytes, since a damaged one may not be text."""
        rows = await self._database.read(
            """SELECT id, CAST(snapshot AS BLOB) FROM tables
               WHERE state = ?1 AND (?2 IS NULL OR instr(snapshot, ?2)) ORDER BY saved_at DESC""",
            (state, mentioning),
        )
        return [(row[0], row[1]) for row in rows]

    async def finished(self, table_id: int) -> bytes | None:
        rows = await self._database.read(
            "SELECT CAST(snapshot AS BLOB) FROM tables WHERE id = ? AND state = 'over'", (table_id,)
        )
        return rows[0][0] if rows else None

    async def set_aside(self, table_id: int) -> None:
        await self._database.write("UPDATE tables SET state = 'unreadable' WHERE id = ?", (table_id,))
