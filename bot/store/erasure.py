"""Erasing a person, and recording which servers are due to be erased."""

from bot.store.aliases import detach
from bot.store.database import Database
from bot.store.jokers import disown

# Other people's results refer to seats and never to each other, so they are as right without these.
_FORGETTING = (
    "UPDATE rounds SET user_id = NULL WHERE user_id = ?",
    "UPDATE placings SET user_id = NULL, name = '' WHERE user_id = ?",
    "UPDATE pings SET user_id = NULL WHERE user_id = ?",
    "DELETE FROM own_presets WHERE user_id = ?",
    "DELETE FROM last_setups WHERE user_id = ?",
    "UPDATE mod_log SET moderator_id = NULL WHERE moderator_id = ?",
    "UPDATE mod_log SET member_id = NULL WHERE member_id = ?",
    "DELETE FROM practice WHERE user_id = ?",
    "DELETE FROM standings WHERE user_id = ?",
    "DELETE FROM titles WHERE user_id = ?",
    "DELETE FROM drafts WHERE user_id = ?",
    "DELETE FROM messages WHERE user_id = ?",
    "DELETE FROM tables WHERE state = 'unreadable' AND instr(CAST(snapshot AS BLOB), CAST(? AS BLOB))",
)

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


async def forget(database: Database, user_id: int, *, erased_elsewhere: bool = True) -> None:
    """Delete a person's rows, and scrub the file now or at the next sweep.

    Comes after `OpenTables.forget` and `people.erase`. `erased_elsewhere` says whether those found anything.
    """
    async with database.transaction() as transaction:
        changes_before = transaction.total_changes
        for (guild_id,) in await transaction.execute_fetchall(
            """SELECT guild_id FROM placings WHERE user_id = :user
               UNION SELECT guild_id FROM carried_standings WHERE user_id = :user""",
            {"user": user_id},
        ):
            await detach(transaction, guild_id, user_id)
        await disown(transaction, user_id)
        for statement in _FORGETTING:
            await transaction.execute(statement, (user_id,))
        if not erased_elsewhere and transaction.total_changes == changes_before:
            return
        await transaction.execute("INSERT INTO unscrubbed_erasures DEFAULT VALUES")
    if database.take_rewrite_turn():
        await scrub(database)


async def scrub(database: Database) -> None:
    """Empty the write-ahead log, and rewrite the file if anyone was erased since it last was."""
    [(latest,)] = await database.read("SELECT max(id) FROM unscrubbed_erasures")
    if await database.scrub(rewrite=latest is not None) and latest is not None:
        await database.write("DELETE FROM unscrubbed_erasures WHERE id <= ?", (latest,))


async def note_removal(database: Database, guild_id: int, now: float) -> None:
    await database.write("INSERT OR IGNORE INTO removals VALUES (?, ?)", (guild_id, now))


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
