"""Reading a server's finished matches."""

import sqlite3
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from bot.engine.refusal import Refused
from bot.store.db.database import Database, Queries
from bot.store.results.counting import Counts
from bot.store.results.recording import RoundRow

PAGE_MATCHES = 10
_DAY = 24 * 60 * 60


@dataclass(frozen=True, slots=True)
class Finisher:
    seat: int
    user_id: int | None
    name: str
    """Without an id, a computer's number. It is empty for someone forgotten, and where format 1 kept none."""
    place: int
    total: int
    counts: Counts
    side: int


@dataclass(frozen=True, slots=True)
class PastMatch:
    number: int
    table_id: int
    ended_at: float
    rated: bool
    voided: bool
    carried: bool
    """Whether format 1 recorded it."""
    finishers: tuple[Finisher, ...]
    """Best first."""
    event: bool = False
    """Whether it was a game of a tournament night."""

    @property
    def broken_off(self) -> bool:
        """Whether people were playing against each other, and did not reach the end."""
        people = [each for each in self.finishers if each.user_id or not each.name]
        contested = self.rated or len({each.side for each in people if each.counts is Counts.AS_OPPONENT}) > 1
        return contested and all(each.counts is not Counts.FULLY for each in people)


class HistoryPage(NamedTuple):
    number: int
    """The page's number, from 0."""
    pages: int
    matches: list[PastMatch]


class HeadToHead(NamedTuple):
    """In how many rated matches one person finished ahead of another, behind them, and level."""

    ahead: int
    behind: int
    level: int


class History(Queries):
    async def page(self, guild_id: int, number: int, user_id: int | None = None) -> HistoryPage:
        """The server's matches, or one person's, the latest first."""
        source = "matches WHERE guild_id = ?1"
        values: tuple[int, ...] = (guild_id,)
        if user_id is not None:
            source, values = "placings WHERE guild_id = ?1 AND user_id = ?2", (guild_id, user_id)
        [(count,)] = await self._database.read(f"SELECT count(*) FROM {source}", values)
        pages = max(1, -(-count // PAGE_MATCHES))
        number = min(max(number, 0), pages - 1)
        chosen = f"SELECT number FROM {source} ORDER BY number DESC LIMIT ? OFFSET ?"
        return HistoryPage(
            number, pages, await self._read(chosen, *values, PAGE_MATCHES, number * PAGE_MATCHES)
        )

    async def match(self, guild_id: int, number: int) -> PastMatch:
        for match in await self._read("?2", guild_id, number):
            return match
        raise Refused("no-such-match")

    async def of_table(self, guild_id: int, table_id: int) -> PastMatch | None:
        chosen = "SELECT number FROM matches WHERE guild_id = ?1 AND table_id = ?2"
        return next(iter(await self._read(chosen, guild_id, table_id)), None)

    async def before(self, guild_id: int, number: int, most: int) -> list[PastMatch]:
        """The matches that came before this one, the latest first."""
        chosen = (
            "SELECT number FROM matches WHERE guild_id = ?1 AND number < ?2 ORDER BY number DESC LIMIT ?3"
        )
        return await self._read(chosen, guild_id, number, most)

    async def _read(self, numbers: str, *values: int) -> list[PastMatch]:
        rows = await self._database.read(
            f"""SELECT m.number, table_id, m.ended_at, rated, voided, carried, event,
                       seat, user_id, name, place, total, counts, side
                FROM matches AS m CROSS JOIN placings USING (guild_id, table_id)
                WHERE guild_id = ?1 AND m.number IN ({numbers}) ORDER BY m.number DESC, place, seat""",
            values,
        )
        return [_match(list(seats)) for _, seats in groupby(rows, key=lambda row: row[0])]

    async def rounds_won(self, guild_id: int, match: PastMatch) -> dict[int, list[RoundRow]]:
        """The rows of each round's winners, by the round's number."""
        rows = await self._database.read(
            """SELECT number, seat, user_id, won, points, total FROM rounds
               WHERE guild_id = ? AND table_id = ? AND won ORDER BY number, seat""",
            (guild_id, match.table_id),
        )
        rounds = groupby(rows, key=lambda row: row[0])
        return {number: [RoundRow(*row[1:]) for row in winners] for number, winners in rounds}

    async def between(self, guild_id: int, user_id: int, other_id: int) -> HeadToHead:
        """Two people's record against each other. It leaves out partners, and wins that did not count."""
        [row] = await self._database.search(
            """SELECT count(*) FILTER (WHERE a.place < b.place AND a.counts = 'fully'),
                      count(*) FILTER (WHERE a.place > b.place AND b.counts = 'fully'),
                      count(*) FILTER (WHERE a.place = b.place)
               FROM placings AS a INDEXED BY placings_by_person
               CROSS JOIN placings AS b INDEXED BY placings_by_person USING (guild_id, number)
               CROSS JOIN matches USING (guild_id, number)
               WHERE guild_id = ? AND a.user_id = ? AND b.user_id = ? AND rated AND NOT voided
               AND a.side != b.side AND a.alias IS NULL AND b.alias IS NULL
               AND a.counts IN ('fully', 'against_only') AND b.counts IN ('fully', 'against_only')""",
            (guild_id, user_id, other_id),
        )
        return HeadToHead(*row)


def _match(rows: list[sqlite3.Row]) -> PastMatch:
    number, table_id, ended_at, rated, voided, carried, event = rows[0][:7]
    finishers = tuple(
        Finisher(seat, user_id, name, place, total, Counts(counts), side)
        for *_, seat, user_id, name, place, total, counts, side in rows
    )
    return PastMatch(
        number, table_id, ended_at, bool(rated), bool(voided), bool(carried), finishers, bool(event)
    )


async def recent_wins(
    database: Database, guild_id: int, people: Collection[int], now: float
) -> Counter[tuple[int, int]]:
    """Count the last 24 hours' wins by winner and opponent. A rated match's best-placed person wins it.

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


async def matches_and_set_aside(database: Database, since: float) -> tuple[int, int]:
    """Count the matches of all servers since a moment, and the tables set aside. Both counts use an index."""
    [(matches, set_aside)] = await database.read(
        """SELECT (SELECT count(*) FROM matches WHERE ended_at >= ?),
                  (SELECT count(*) FROM tables WHERE state = 'unreadable')""",
        (since,),
    )
    return matches, set_aside
