"""Erasing a person, and recording which servers are due to be erased."""

from bot.store import erasure_record
from bot.store.db.database import Database
from bot.store.results.recording import detach, new_alias
from bot.store.setups.jokers import disown

# Other people's results refer to seats and never to this person, so they stay correct.
_FORGETTING = (
    "UPDATE placings SET user_id = NULL, name = '' WHERE user_id = ?",
    "UPDATE pings SET user_id = NULL WHERE user_id = ?",
    "DELETE FROM own_presets WHERE user_id = ?",
    "DELETE FROM last_setups WHERE user_id = ?",
    "UPDATE mod_log SET moderator_id = NULL WHERE moderator_id = ?",
    "UPDATE mod_log SET member_id = NULL WHERE member_id = ?",
    "DELETE FROM achievements WHERE user_id = ?",
    "DELETE FROM practice WHERE user_id = ?",
    "DELETE FROM standings WHERE user_id = ?",
    "DELETE FROM titles WHERE user_id = ?",
    "DELETE FROM drafts WHERE user_id = ?",
    "DELETE FROM strays WHERE user_id = ?",
    "DELETE FROM tables WHERE state = 'unreadable' AND instr(CAST(snapshot AS BLOB), CAST(? AS BLOB))",
)

BATCH_ROWS = 100
"""A person may have thousands of rows, and every game waits during a write, so they are erased in batches."""
_IN_BATCHES = (
    f"""UPDATE rounds SET user_id = NULL WHERE (guild_id, table_id, number, seat) IN (
        SELECT guild_id, table_id, number, seat FROM rounds WHERE user_id = ? LIMIT {BATCH_ROWS})""",
    f"""DELETE FROM messages WHERE (table_id, user_id, kind) IN (
        SELECT table_id, user_id, kind FROM messages WHERE user_id = ? LIMIT {BATCH_ROWS})""",
)
_PLACINGS = f"""
UPDATE placings SET user_id = NULL, name = '', alias = coalesce(alias, ?3)
WHERE (guild_id, table_id, seat) IN (
    SELECT guild_id, table_id, seat FROM placings INDEXED BY placings_by_person
    WHERE user_id = ?1 AND guild_id = ?2 LIMIT {BATCH_ROWS})"""

SERVER_DATA = (
    "tables",
    "rounds",
    "placings",
    "standings",
    "matches",
    "carried_standings",
    "recounts",
    "seasons",
    "titles",
    "sanctions",
    "mod_log",
    "jokers",
    "presets",
    "events",
    "own_presets",
    "last_setups",
    "pings",
    "drafts",
)
"""The SQL tables that have a `guild_id`. A server's settings are kept by `Preferences`."""


async def forget(
    database: Database, user_id: int, *, erased_elsewhere: bool = True, again: bool = False
) -> None:
    """Delete a person's rows, and record that unless it is being done `again` after a restore.

    Call it after `OpenTables.forget` and `people.erase`. `erased_elsewhere` says if they found anything.
    """
    found = erased_elsewhere
    for (guild_id,) in await database.search(
        """SELECT guild_id FROM placings WHERE user_id = ?1
           UNION SELECT guild_id FROM carried_standings WHERE user_id = ?1""",
        (user_id,),
    ):
        found, alias, changed = True, new_alias(), BATCH_ROWS
        while changed == BATCH_ROWS:
            async with database.transaction() as transaction:
                changed = (await transaction.execute(_PLACINGS, (user_id, guild_id, alias))).rowcount
                if changed < BATCH_ROWS:
                    await detach(transaction, guild_id, user_id, alias)
    for statement in _IN_BATCHES:
        while await database.write(statement, (user_id,)):
            found = True
    async with database.transaction() as transaction:
        changes_before = transaction.total_changes
        await disown(transaction, user_id)
        for statement in _FORGETTING:
            await transaction.execute(statement, (user_id,))
        found = found or transaction.total_changes > changes_before
        entries = [] if again else await erasure_record.note(transaction, user_id, found=found)
    await erasure_record.keep(database, entries)
    if found:
        await database.begin_wipe()


async def delete_server(database: Database, guild_id: int) -> None:
    """Delete all of a server's rows in one long transaction. Call it only while the bot is not running."""
    async with database.transaction() as transaction:
        for table in (*SERVER_DATA, "removals", "visits"):
            await transaction.execute(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))
        await transaction.execute("DELETE FROM servers WHERE id = ?", (guild_id,))


async def note_removal(database: Database, guild_id: int, now: float) -> None:
    async with database.transaction() as transaction:
        await transaction.execute("INSERT OR IGNORE INTO removals VALUES (?, ?)", (guild_id, now))
        await transaction.execute("DELETE FROM visits WHERE guild_id = ?", (guild_id,))


async def note_visit(database: Database, guild_id: int, now: float) -> None:
    """A place that the bot is not in counts as having removed it, but is not erased while it is visited."""
    await database.write("REPLACE INTO visits VALUES (?, ?)", (guild_id, now))


async def note_return(database: Database, guild_id: int) -> None:
    await database.write("DELETE FROM removals WHERE guild_id = ?", (guild_id,))


async def note_presence(database: Database, guild_ids: set[int], now: float) -> None:
    """Record removals and returns missed while off. `guild_ids` is every server, unavailable ones too."""
    known = {row[0] for row in await database.read("SELECT id FROM servers")}
    for table in SERVER_DATA:
        known.update(row[0] for row in await database.read(f"SELECT DISTINCT guild_id FROM {table}"))
    known.discard(0)  # what was begun in a DM belongs to no server
    removed = {row[0] for row in await database.read("SELECT guild_id FROM removals")}
    async with database.transaction() as transaction:
        await transaction.executemany(
            "DELETE FROM removals WHERE guild_id = ?", [(guild_id,) for guild_id in removed & guild_ids]
        )
        await transaction.executemany(
            "INSERT OR IGNORE INTO removals VALUES (?, ?)",
            [(guild_id, now) for guild_id in known - guild_ids],
        )
