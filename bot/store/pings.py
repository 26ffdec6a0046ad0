"""The record of who was mentioned about a lobby, which keeps each ping to once."""

from typing import Literal, NamedTuple

from bot.store.db.database import Database

PingKind = Literal["invite", "joined", "rematch"]


class Occasion(NamedTuple):
    kind: PingKind
    guild_id: int
    table_id: int
    """The lobby, or for a rematch the finished match."""
    sender_id: int


async def reserve(database: Database, occasion: Occasion, user_id: int, now: float) -> bool:
    """Record a ping before sending it. Returns false if they have had this one."""
    return bool(
        await database.write(
            "INSERT OR IGNORE INTO pings (kind, guild_id, table_id, user_id, at) VALUES (?, ?, ?, ?, ?)",
            (occasion.kind, occasion.guild_id, occasion.table_id, user_id, now),
        )
    )


async def release(database: Database, occasion: Occasion, user_id: int) -> None:
    """Undo `reserve` for a ping that could not be sent."""
    await database.write(
        "DELETE FROM pings WHERE user_id = ? AND kind = ? AND table_id = ?",
        (user_id, occasion.kind, occasion.table_id),
    )
