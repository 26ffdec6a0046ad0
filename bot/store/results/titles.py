"""The titles that people have won in a server.

A row of the kind `ineligible` says instead that the person cannot have that season's title.
"""

from typing import Literal, NamedTuple

from bot.store.db.database import Queries, Transaction


class Title(NamedTuple):
    kind: Literal["season", "event"]
    source: int
    """Identifies the season or event in its server."""
    name: str
    """The season's or event's name. It may be empty for an event."""
    won_at: float


async def award(transaction: Transaction, guild_id: int, user_id: int, title: Title) -> None:
    """Give a person a title. Giving it again changes nothing, and several people can share one."""
    await transaction.execute(
        """INSERT OR IGNORE INTO titles (guild_id, user_id, kind, source, name, won_at)
           VALUES (?, ?, ?, ?, ?, ?)""",
        (guild_id, user_id, *title),
    )


class Titles(Queries):
    async def of(self, guild_id: int, user_id: int) -> list[Title]:
        """A person's titles, the latest first."""
        rows = await self._database.read(
            """SELECT kind, source, name, won_at FROM titles INDEXED BY titles_by_person
               WHERE user_id = ? AND guild_id = ? AND kind != 'ineligible' ORDER BY won_at DESC""",
            (user_id, guild_id),
        )
        return [Title(*row) for row in rows]
