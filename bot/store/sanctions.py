"""Who is banned from a server's tables and Jokers, and who is kept off its leaderboard."""

from typing import Literal

from bot.engine.refusal import Refused
from bot.store.db.database import Queries, Transaction

MOST_OF_A_KIND = 1000

Sanction = Literal["ban", "hide"]


async def impose(transaction: Transaction, guild_id: int, kind: Sanction, user_id: int) -> bool:
    """Returns whether it is new."""
    added = await transaction.execute(
        "INSERT OR IGNORE INTO sanctions VALUES (?, ?, ?)", (guild_id, kind, user_id)
    )
    [(count,)] = await transaction.execute_fetchall(
        "SELECT count(*) FROM sanctions WHERE guild_id = ? AND kind = ?", (guild_id, kind)
    )
    if count > MOST_OF_A_KIND:
        raise Refused("sanctions-full", most=MOST_OF_A_KIND)
    return bool(added.rowcount)


async def lift(transaction: Transaction, guild_id: int, kind: Sanction, user_id: int) -> bool:
    """Returns whether there was one."""
    deleted = await transaction.execute(
        "DELETE FROM sanctions WHERE guild_id = ? AND kind = ? AND member_id = ?", (guild_id, kind, user_id)
    )
    return bool(deleted.rowcount)


class Sanctions(Queries):
    async def has(self, guild_id: int, kind: Sanction, user_id: int) -> bool:
        query = "SELECT 1 FROM sanctions WHERE guild_id = ? AND kind = ? AND member_id = ?"
        return bool(await self._database.read(query, (guild_id, kind, user_id)))

    async def require_not_banned(self, guild_id: int, user_id: int) -> None:
        if await self.has(guild_id, "ban", user_id):
            raise Refused("banned-here")
