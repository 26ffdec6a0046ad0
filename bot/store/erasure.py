"""Forgetting a person, and noting which servers are to be forgotten."""

from bot.store.database import Database

# Other people's results refer to seats and never to each other, so they are as right without these.
_FORGETTING = (
    "UPDATE rounds SET user_id = NULL WHERE user_id = ?",
    "UPDATE placings SET user_id = NULL WHERE user_id = ?",
    "UPDATE jokers SET author_id = NULL WHERE author_id = ?",
    "DELETE FROM standings WHERE user_id = ?",
    "DELETE FROM drafts WHERE user_id = ?",
    "DELETE FROM messages WHERE user_id = ?",
    "DELETE FROM tables WHERE state = 'unreadable' AND instr(CAST(snapshot AS BLOB), CAST(? AS BLOB))",
)

SERVER_DATA = ("tables", "rounds", "placings", "standings", "jokers", "presets", "drafts")
"""Whatever has a `guild_id`. A server's settings are kept by `Preferences`."""


async def forget(database: Database, user_id: int) -> None:
    """Comes last, after `Hall.forget` and `people.erase`, since it also clears away what those deleted."""
    async with database.transaction() as transaction:
        for statement in _FORGETTING:
            await transaction.execute(statement, (user_id,))
    await database.scrub(rewrite=True)


async def note_removal(database: Database, guild_id: int, now: float) -> None:
    await database.write("INSERT OR IGNORE INTO removals VALUES (?, ?)", (guild_id, now))


async def note_return(database: Database, guild_id: int) -> None:
    await database.write("DELETE FROM removals WHERE guild_id = ?", (guild_id,))


async def note_presence(database: Database, guild_ids: set[int], now: float) -> None:
    """Catch up after the bot was off. `guild_ids` is every server it is in, unavailable ones too."""
    known = {row[0] for row in await database.read("SELECT id FROM servers")}
    for table in SERVER_DATA:
        known.update(row[0] for row in await database.read(f"SELECT DISTINCT guild_id FROM {table}"))
    removed = {row[0] for row in await database.read("SELECT guild_id FROM removals")}
    async with database.transaction() as transaction:
        await transaction.executemany(
            "DELETE FROM removals WHERE guild_id = ?", [(guild_id,) for guild_id in removed & guild_ids]
        )
        await transaction.executemany(
            "INSERT OR IGNORE INTO removals VALUES (?, ?)",
            [(guild_id, now) for guild_id in known - guild_ids],
        )
