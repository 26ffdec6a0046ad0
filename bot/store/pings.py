"""The record of who was mentioned about a lobby, which keeps each ping to once and within its limits."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from bot.store.database import Database

PingKind = Literal["invite", "joined", "rematch"]

WINDOW_SECONDS = 60 * 60
MOST_SENT = 20
"""How many people one sender may ping in the window, for each kind."""
MOST_RECEIVED = 4
"""How often one person may be pinged in the window, for each kind, so that no kind crowds out another."""


class Occasion(NamedTuple):
    kind: PingKind
    guild_id: int
    table_id: int
    """The lobby, or for a rematch the finished match."""
    sender_id: int


async def reserve(database: Database, occasion: Occasion, user_ids: Iterable[int], now: float) -> list[int]:
    """Record a ping for those who may have one, and return them. Call it before sending."""
    kind, since, reserved = occasion.kind, now - WINDOW_SECONDS, []
    async with database.transaction() as transaction:
        for user_id in user_ids:
            added = await transaction.execute(
                """INSERT OR IGNORE INTO pings (kind, guild_id, table_id, sender_id, user_id, at)
                   SELECT ?, ?, ?, ?, ?, ?
                   WHERE (SELECT count(*) FROM pings WHERE sender_id = ? AND kind = ? AND at > ?) < ?
                     AND (SELECT count(*) FROM pings WHERE user_id = ? AND kind = ? AND at > ?) < ?""",
                (
                    *(*occasion, user_id, now),
                    *(occasion.sender_id, kind, since, MOST_SENT),
                    *(user_id, kind, since, MOST_RECEIVED),
                ),
            )
            if added.rowcount:
                reserved.append(user_id)
    return reserved


async def release(database: Database, occasion: Occasion, user_id: int) -> None:
    """For a ping that was not sent. It still counts against its sender, since it cost a request."""
    await database.write(
        "UPDATE pings SET user_id = NULL WHERE user_id = ? AND kind = ? AND table_id = ?",
        (user_id, occasion.kind, occasion.table_id),
    )
