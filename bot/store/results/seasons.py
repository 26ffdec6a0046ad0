"""A server's seasons, one at a time, the winners of its seasons, months and weeks, and the titles won."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.engine.refusal import Refused
from bot.store import mod_log
from bot.store.db.database import Queries, Transaction
from bot.store.mod_log import Entry
from bot.store.names import folded
from bot.store.results.periods import season_of
from bot.store.results.recording import season_key
from bot.store.results.standings import ON_THE_BOARD

MOST_SEASONS = 500
LONGEST_NAME = 40

_LEADERS = """WITH candidates AS NOT MATERIALIZED (
                  SELECT user_id, name, rating FROM standings INDEXED BY standings_by_rating
                  WHERE guild_id = ?1 AND period = ?2 AND wins AND {}
              ) SELECT user_id, name FROM candidates
              WHERE rating = (SELECT rating FROM candidates ORDER BY rating DESC LIMIT 1) ORDER BY user_id"""
_ELIGIBLE = """user_id NOT IN
               (SELECT user_id FROM titles WHERE guild_id = ?1 AND kind = 'ineligible' AND source = ?3)"""
_RULE_OUT = """INSERT OR IGNORE INTO titles (guild_id, kind, source, user_id, name, won_at)
               SELECT ?1, 'ineligible', season, user_id, '', 0 FROM ({})"""
_BEAT_TWO_PEOPLE = """SELECT a.user_id FROM matches CROSS JOIN placings AS a USING (guild_id, table_id)
                      CROSS JOIN placings AS b USING (guild_id, table_id)
                      WHERE guild_id = ?1 AND season = ?3 AND rated AND NOT voided AND a.user_id
                      AND a.alias IS NULL AND a.counts = 'fully' AND a.place < b.place
                      AND b.counts IN ('fully', 'against_only')
                      GROUP BY a.user_id HAVING count(DISTINCT b.user_id) > 1"""
_SEASONS = "SELECT guild_id, number, name, started_at, ends_at, over, channel_id, locale FROM seasons"


class Title(NamedTuple):
    """A stored row of the kind `ineligible` says instead that the person cannot have that season's title."""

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


@dataclass(frozen=True, slots=True)
class Season:
    guild_id: int
    number: int
    name: str
    started_at: float
    ends_at: float | None
    over: bool
    channel_id: int | None
    """Where its end is still to be announced."""
    locale: str
    """The Discord locale of whoever started it, in which its end is announced."""

    @property
    def key(self) -> str:
        return season_key(self.number)


async def crown(transaction: Transaction, guild_id: int, number: int) -> None:
    """Give a finished season's title to the best eligible rating with a win. Equals share it."""
    season = guild_id, number
    [(name, ended_at)] = await transaction.execute_fetchall(
        "SELECT name, ends_at FROM seasons WHERE guild_id = ? AND number = ?", season
    )
    await transaction.execute(
        "DELETE FROM titles WHERE guild_id = ? AND kind = 'season' AND source = ?", season
    )
    leaders = _LEADERS.format(_ELIGIBLE)
    for user_id, _ in await transaction.execute_fetchall(leaders, (guild_id, season_key(number), number)):
        await award(transaction, guild_id, user_id, Title("season", number, name, ended_at))


async def recuse(transaction: Transaction, guild_id: int, moderator_id: int, seasons: Iterable[int]) -> None:
    """Bar a moderator from these seasons' titles, unless already held, so that no ruling wins them one."""
    await transaction.executemany(
        _RULE_OUT.format(
            """SELECT ?2 AS season, ?3 AS user_id WHERE NOT EXISTS (SELECT 1 FROM titles
               WHERE guild_id = ?1 AND kind = 'season' AND source = ?2 AND user_id = ?3)"""
        ),
        [(guild_id, season, moderator_id) for season in seasons],
    )


async def _settle_eligibility(transaction: Transaction, guild_id: int, number: int) -> None:
    """At a season's end, and for good, rule out the hidden and whoever has beaten only one person.

    One is enough in a season where nobody has beaten two.
    """
    await transaction.execute(
        _RULE_OUT.format(
            f"""WITH proven AS ({_BEAT_TWO_PEOPLE})
                SELECT ?3 AS season, user_id FROM standings WHERE guild_id = ?1 AND period = ?2 AND wins
                AND (NOT ({ON_THE_BOARD}) OR user_id NOT IN proven AND EXISTS (
                    SELECT 1 FROM standings WHERE guild_id = ?1 AND period = ?2 AND wins
                    AND user_id IN proven AND {ON_THE_BOARD} AND {_ELIGIBLE}
                ))"""
        ),
        (guild_id, season_key(number), number),
    )


class Seasons(Queries):
    async def all(self, guild_id: int) -> list[Season]:
        """The latest first."""
        rows = await self._database.read(f"{_SEASONS} WHERE guild_id = ? ORDER BY number DESC", (guild_id,))
        return [Season(*row) for row in rows]

    async def running(self, guild_id: int) -> Season | None:
        return next((season for season in await self.all(guild_id) if not season.over), None)

    async def start(
        self,
        guild_id: int,
        name: str,
        moderator_id: int,
        now: float,
        *,
        ends_at: float | None = None,
        channel_id: int | None = None,
        locale: str = "",
    ) -> Season:
        async with self._database.transaction() as transaction:
            earlier = await self.all(guild_id)
            if earlier and not earlier[0].over:
                raise Refused("season-running")
            if len(earlier) >= MOST_SEASONS:
                raise Refused("seasons-full", most=MOST_SEASONS)
            if folded(name) in (folded(season.name) for season in earlier):
                raise Refused("season-name-taken")
            number = len(earlier) + 1
            await transaction.execute(
                "INSERT INTO seasons VALUES (?, ?, ?, ?, ?, 0, ?, ?)",
                (guild_id, number, name, now, ends_at, channel_id, locale),
            )
            await mod_log.note(transaction, guild_id, Entry(now, moderator_id, "season-start", number=number))
        return Season(guild_id, number, name, now, ends_at, False, channel_id, locale)

    async def end(self, guild_id: int, number: int, now: float, moderator_id: int | None = None) -> bool:
        """End a season and crown its champion. Returns false if it was over already."""
        async with self._database.transaction() as transaction:
            early = await transaction.execute_fetchall(
                "SELECT 1 FROM seasons WHERE guild_id = ? AND number = ? AND ends_at > ?",
                (guild_id, number, now),
            )
            ended = await transaction.execute(
                """UPDATE seasons SET over = 1, ends_at = min(coalesce(ends_at, ?1), ?1)
                   WHERE guild_id = ?2 AND number = ?3 AND NOT over""",
                (now, guild_id, number),
            )
            if not ended.rowcount:
                return False
            if early and moderator_id is not None:
                await recuse(transaction, guild_id, moderator_id, [number])
            await _settle_eligibility(transaction, guild_id, number)
            await crown(transaction, guild_id, number)
            if moderator_id is not None:
                await mod_log.note(
                    transaction, guild_id, Entry(now, moderator_id, "season-end", number=number)
                )
        return True

    async def ending_by(self, when: float) -> list[Season]:
        """The seasons of all servers that are due to end by then, and still need ending or announcing."""
        query = f"{_SEASONS} WHERE ends_at <= ? AND (NOT over OR channel_id IS NOT NULL)"
        return [Season(*row) for row in await self._database.search(query, (when,))]

    async def note_announced(self, season: Season) -> None:
        await self._database.write(
            "UPDATE seasons SET channel_id = NULL WHERE guild_id = ? AND number = ?",
            (season.guild_id, season.number),
        )

    async def winners(self, guild_id: int, key: str) -> list[str]:
        """The names of a finished season's champions, or of those who lead a month or week."""
        if (number := season_of(key)) is None:
            return [
                name
                for _, name in await self._database.search(_LEADERS.format(ON_THE_BOARD), (guild_id, key))
            ]
        rows = await self._database.read(
            """SELECT standings.name FROM titles CROSS JOIN standings USING (guild_id, user_id)
               WHERE guild_id = ? AND kind = 'season' AND source = ? AND period = ? ORDER BY user_id""",
            (guild_id, number, key),
        )
        return [name for (name,) in rows]

    async def champions(self, guild_id: int) -> set[tuple[int, int]]:
        """Each season's number with each of its champions."""
        query = "SELECT source, user_id FROM titles WHERE guild_id = ? AND kind = 'season'"
        return {(number, user_id) for number, user_id in await self._database.read(query, (guild_id,))}

    async def periods(self, guild_id: int) -> list[str]:
        """The keys of the months and weeks that have standings, each kind with the latest first."""
        rows = await self._database.read(
            """WITH RECURSIVE found(key) AS (
                   SELECT 'all' UNION ALL
                   SELECT (SELECT max(period) FROM standings WHERE guild_id = ? AND period < key)
                   FROM found WHERE key IS NOT NULL
               ) SELECT key FROM found WHERE key != 'all'""",
            (guild_id,),
        )
        return [key for (key,) in rows]
