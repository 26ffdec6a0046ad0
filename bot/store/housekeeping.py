"""Delete expired rows and backups, a few rows at a time so that moves are not held up."""

import asyncio
import json
import logging
from pathlib import Path

from bot.store import erasure_record
from bot.store.db.database import Database
from bot.store.db.schema import SET_ASIDE_DAYS, delete, set_aside_copies
from bot.store.erasure import SERVER_DATA, note_return
from bot.store.quotas import WINDOW_SECONDS
from bot.store.setup import Setup
from bot.store.store import Store

log = logging.getLogger(__name__)

DAY = 24 * 60 * 60
FINISHED_TABLE_DAYS = 7
DRAFT_DAYS = 1
REMOVED_SERVER_DAYS = 30
UNUSED_GROUP_DAYS = 180
_UNVISITED = "guild_id NOT IN (SELECT guild_id FROM visits)"

BATCH_ROWS = 200


async def sweep(store: Store, now: float) -> None:
    """Delete what has expired. Call `note_presence` first: a server may have added the bot again."""
    database, finished = store.database, now - FINISHED_TABLE_DAYS * DAY
    # A paused match that was set aside keeps its deadline, since another version may yet read it.
    expired = "state != 'open' AND saved_at <= ? AND coalesce(deadline, 0) <= ?"
    await _delete(database, "tables", expired, finished, now)
    await _delete(database, "events", "state != 'open' AND saved_at <= ?", finished)
    await _delete(database, "moves", "at <= ?", finished)
    spent = "at <= ? AND table_id NOT IN (SELECT id FROM tables)"
    await _delete(database, "pings", spent, now - WINDOW_SECONDS)
    for table in ("quota_uses", "access_checks"):
        await _delete(database, table, "at <= ?", now - WINDOW_SECONDS)
    await _delete(database, "drafts", "saved_at <= ?", now - DRAFT_DAYS * DAY)
    await _delete(database, "visits", "at <= ?", now - UNUSED_GROUP_DAYS * DAY)
    for (guild_id,) in await database.read(
        f"SELECT guild_id FROM removals WHERE removed_at <= ? AND {_UNVISITED}",
        (now - REMOVED_SERVER_DAYS * DAY,),
    ):
        await _erase_server(store, guild_id)
    await _drop_deleted_jokers(database)
    await asyncio.to_thread(_delete_backups, database.path, now - SET_ASIDE_DAYS * DAY)
    await database.wipe()


async def _erase_server(store: Store, guild_id: int) -> None:
    database = store.database
    if await database.read("SELECT 1 FROM tables WHERE guild_id = ? AND state = 'open'", (guild_id,)):
        return  # it would save itself again; once it has closed by itself, the next sweep takes it all
    still_gone = f"guild_id = (SELECT guild_id FROM removals WHERE guild_id = ? AND {_UNVISITED})"
    for table in SERVER_DATA:
        await _delete(database, table, still_gone, guild_id)
    if await database.read(f"SELECT 1 FROM removals WHERE {still_gone}", (guild_id,)):
        await store.servers.erase(guild_id)
        async with database.transaction() as transaction:
            entries = await erasure_record.note(transaction, guild_id)
        await erasure_record.keep(database, entries)
        await note_return(database, guild_id)
        log.info("Erased the data of %d, which removed the bot or no longer uses it", guild_id)


async def _drop_deleted_jokers(database: Database) -> None:
    """Take the copies of deleted Jokers out of members' own presets and last setups."""
    for table in ("own_presets", "last_setups"):
        for key, stored, joker_ids in await database.search(
            f"""SELECT kept.rowid, setup, json_group_array(json_extract(value, '$.joker_id'))
                FROM {table} AS kept, json_each(CASE WHEN json_valid(setup) THEN setup END, '$.origins')
                WHERE json_extract(value, '$.joker_id') IS NOT NULL
                AND json_extract(value, '$.joker_id') NOT IN (SELECT id FROM jokers)
                GROUP BY kept.rowid"""
        ):
            setup, deleted = Setup.model_validate_json(stored), json.loads(joker_ids)
            setup = setup.with_places(place for place in setup.places if place.origin.joker_id not in deleted)
            await database.write(
                f"UPDATE {table} SET setup = ? WHERE rowid = ? AND setup = ?",
                (setup.model_dump_json(), key, stored),
            )


async def _delete(database: Database, table: str, condition: str, *values: object) -> None:
    """Delete the matching rows in batches. They are found on another connection, so moves can be saved."""
    columns = await database.read("SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", (table,))
    key, blanks = ", ".join(row[0] for row in columns), ", ".join("?" * len(columns))
    onward, last = "", tuple[object, ...]()
    while rows := await database.search(
        f"SELECT {key} FROM {table} WHERE {condition} {onward} ORDER BY {key} LIMIT {BATCH_ROWS}",
        (*values, *last),
    ):
        async with database.transaction() as transaction:
            await transaction.executemany(
                f"DELETE FROM {table} WHERE {condition} AND ({key}) = ({blanks})",
                [(*values, *row) for row in rows],
            )
        onward, last = f"AND ({key}) > ({blanks})", tuple(rows[-1])


def _delete_backups(database_path: Path, made_before: float) -> None:
    for backup in set_aside_copies(database_path):
        if backup.stat().st_mtime <= made_before:
            try:
                delete(backup)
                log.info("Deleted %s, %d days after it was set aside", backup, SET_ASIDE_DAYS)
            except OSError as error:
                log.error("Could not delete %s: %s", backup, error)
