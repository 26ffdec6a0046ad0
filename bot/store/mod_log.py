"""A short record of what a server's moderators did, and of what they should look at."""

from typing import Literal, NamedTuple

from bot.store.db.database import Database, Transaction

KEPT_ENTRIES = 100

ModAction = Literal[
    "void",
    "reset",
    "hide",
    "unhide",
    "ban",
    "unban",
    "blank",
    "export",
    "season-start",
    "season-end",
    "win-limit",
    "event-remove",
    "event-cancel",
]


class Entry(NamedTuple):
    at: float
    moderator_id: int | None
    """`None` once they have asked to be forgotten, as is `member_id`."""
    action: ModAction
    member_id: int | None = None
    number: int | None = None
    """The number of the match or season, or a count of wins."""


async def note(transaction: Transaction, guild_id: int, entry: Entry) -> None:
    """Add an entry, and drop those beyond the latest `KEPT_ENTRIES`."""
    await transaction.execute("INSERT INTO mod_log VALUES (NULL, ?, ?, ?, ?, ?, ?)", (guild_id, *entry))
    await transaction.execute(
        """DELETE FROM mod_log WHERE id IN
           (SELECT id FROM mod_log WHERE guild_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)""",
        (guild_id, KEPT_ENTRIES),
    )


async def entries(database: Database, guild_id: int) -> list[Entry]:
    """The latest first."""
    rows = await database.read(
        "SELECT at, moderator_id, action, member_id, number FROM mod_log WHERE guild_id = ? ORDER BY id DESC",
        (guild_id,),
    )
    return [Entry(*row) for row in rows]
