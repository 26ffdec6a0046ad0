"""Which Discord application the database belongs to, and which commands were last registered for it.

Another application is in other servers and cannot edit this one's messages, so running as it would end
every match.
"""

from pathlib import Path

from bot.store.db.database import Database
from bot.store.db.schema import Unusable

_ADVICE = (
    "Set DISCORD_TOKEN or UNO_DATABASE to the right one. To move to this application on purpose, "
    "invite it to your servers and then start once with `uno-bot run --new-application`."
)
_RECORD = "INSERT INTO application (one, id) VALUES (1, ?) ON CONFLICT (one) DO UPDATE SET id = excluded.id"


async def recorded(database: Database) -> int | None:
    """`None` until the first connection, and in a database from before format 2."""
    rows = await database.read("SELECT id FROM application")
    return rows[0][0] if rows else None


async def require(database: Database, application_id: int) -> None:
    """Raise `Unusable` if the database belongs to another application."""
    if (owner := await recorded(database)) not in (None, application_id):
        raise Unusable(mismatch(database.path, owner, application_id))


def mismatch(path: Path, owner: int | None, application_id: int) -> str:
    return (
        f"{path} belongs to Discord application {owner}, but the token is that of {application_id}. {_ADVICE}"
    )


async def adopt(database: Database, application_id: int, servers: set[int]) -> None:
    """Record the owner of a database that has none, unless it is in none of the servers that have played."""
    if await recorded(database) is not None:
        return
    rows = await database.read("SELECT guild_id FROM tables UNION SELECT guild_id FROM standings")
    removed = {row[0] for row in await database.read("SELECT guild_id FROM removals")}
    known = {row[0] for row in rows} - removed
    if known and not known & servers:
        raise Unusable(
            f"This bot is in none of the servers that {database.path} has games from, so the token may be "
            f"another application's. No game was changed. {_ADVICE}"
        )
    await database.write(_RECORD, (application_id,))


async def move(database: Database, application_id: int) -> None:
    """Hand the database over. The old application's messages and DMs are of no use to the new one."""
    if await recorded(database) == application_id:
        return
    async with database.transaction() as transaction:
        await transaction.execute("DELETE FROM messages")
        await transaction.execute("DELETE FROM strays")
        await transaction.execute("UPDATE people SET settings = json_remove(settings, '$.dm_channel_id')")
        await transaction.execute(_RECORD, (application_id,))


async def commands_digest(database: Database) -> str | None:
    rows = await database.read("SELECT commands FROM application")
    return rows[0][0] if rows else None


async def note_commands(database: Database, digest: str) -> None:
    await database.write(
        "INSERT INTO application (one, commands) VALUES (1, ?) "
        "ON CONFLICT (one) DO UPDATE SET commands = excluded.commands",
        (digest,),
    )
