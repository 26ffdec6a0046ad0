"""Counts over all servers, for the host. They are read every few seconds, so each has an index."""

from bot.store.db.database import Database


async def matches_and_set_aside(database: Database, since: float) -> tuple[int, int]:
    """The matches that have gone into a server's history since a moment, and the tables set aside."""
    [(matches, set_aside)] = await database.read(
        """SELECT (SELECT count(*) FROM matches WHERE ended_at >= ?),
                  (SELECT count(*) FROM tables WHERE state = 'unreadable')""",
        (since,),
    )
    return matches, set_aside
