"""Erasing again, from a restored backup, the people and servers that were erased after it was made."""

import asyncio
import logging
import re

from bot.store import erasure, erasure_record
from bot.store.db.database import Database
from bot.store.store import Store
from bot.tables import seats
from bot.tables.clock import Clock
from bot.tables.repository import TableRepository
from bot.tournament.nights import Nights

log = logging.getLogger(__name__)

_ID_COLUMNS = """
SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table' AND (
    c.name IN ('user_id', 'author_id', 'moderator_id', 'member_id', 'guild_id')
    OR t.name IN ('people', 'servers') AND c.name = 'id'
)"""


async def repeat_erasures(store: Store, clock: Clock) -> None:
    """Call it before any table is loaded. If it is interrupted, the next call finishes the work."""
    database = store.database
    applied = {row[0] for row in await database.read("SELECT entry FROM erasures")}
    recorded = await asyncio.to_thread(erasure_record.in_file, database.path)
    await erasure_record.keep(database, applied - recorded)
    if not (due := recorded - applied):
        return
    nights = Nights(database, clock)
    tables = TableRepository(store, nights.record_table)
    erased = erasure_record.named(due, await _ids(database))
    for erased_id in erased:  # Discord never gives a person and a server the same id
        await erasure.delete_server(database, erased_id)
        await nights.forget(erased_id)
        for state in ("open", "over"):
            for table in await tables.load(state, mentioning=erased_id):
                if (after := seats.forget(table, clock.wall(), erased_id)) is not table:
                    await tables.save(table, after, "forget", clock.wall())
        await store.people.erase(erased_id)
        await erasure.forget(database, erased_id, again=True)
    async with database.transaction() as transaction:
        await transaction.executemany("INSERT INTO erasures VALUES (?)", [(entry,) for entry in due])
    await database.wipe()
    log.info("Erased again %d people and servers that the restored backup held", len(erased))


async def _ids(database: Database) -> set[int]:
    """Every number that may be a person's or a server's id."""
    ids: set[int] = set()
    for table, column in await database.read(_ID_COLUMNS):
        ids.update(row[0] for row in await database.read(f"SELECT DISTINCT {column} FROM {table}") if row[0])
    saved = "SELECT CAST(snapshot AS BLOB) FROM tables UNION ALL SELECT CAST(night AS BLOB) FROM events"
    async with database.cursor(saved) as cursor:
        while rows := await cursor.fetchmany(100):
            ids.update(int(number) for row in rows for number in re.findall(rb"(?<![.\d])\d{1,19}", row[0]))
    return ids
