"""Who has beaten whom in a server in the last 24 hours."""

from collections import Counter
from collections.abc import Collection

from bot.store.db.database import Database

_DAY = 24 * 60 * 60


async def recent_wins(
    database: Database, guild_id: int, people: Collection[int], now: float
) -> Counter[tuple[int, int]]:
    """By winner and opponent. The best-placed person of a rated match is its winner here.

    An opponent who has been forgotten since could be anyone, so such a win counts against everyone.
    """
    rows = await database.read(
        f"""SELECT a.user_id, number, b.user_id FROM matches AS m INDEXED BY matches_by_server_and_end
            CROSS JOIN placings AS a USING (guild_id, number, table_id)
            CROSS JOIN placings AS b USING (guild_id, number, table_id)
            WHERE guild_id = ? AND m.ended_at > ? AND rated AND NOT voided
            AND a.user_id IN ({", ".join("?" * len(people))}) AND a.counts = 'fully' AND a.place < b.place
            AND coalesce(b.user_id, b.alias) IS NOT NULL AND NOT EXISTS (
                SELECT 1 FROM placings WHERE guild_id = m.guild_id AND table_id = m.table_id
                AND place < a.place AND counts = 'fully' AND coalesce(user_id, alias) IS NOT NULL
            )""",
        (guild_id, now - _DAY, *people),
    )
    beaten = {
        (winner, number, each) for winner, number, other in rows for each in ([other] if other else people)
    }
    return Counter((winner, other) for winner, _, other in beaten)
