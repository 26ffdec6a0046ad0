"""Each person's record and rating in a server, and the leaderboards read from it."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from datetime import UTC, datetime
from typing import Literal

from openskill.models import PlackettLuce

from bot.store.db.database import Queries

By = Literal["rating", "wins", "points"]
Period = Literal["all", "month", "week"]

PAGE_SIZE = 10
SETTLED_AFTER = 5
"""With fewer rated matches than this in a server, a person is new there."""
_PERIOD_FORMATS: dict[Period, str] = {"all": "all", "month": "%Y-%m", "week": "%G-W%V"}

Skill = tuple[float, float]
"""The estimate and its uncertainty: mu and sigma."""

_MODEL = PlackettLuce()
NEWCOMER: Skill = (_MODEL.mu, _MODEL.sigma)


def shown_rating(skill: Skill) -> int:
    """The rating that people see, 1000 at first. It ignores uncertainty, so that a loss never raises it."""
    return round(skill[0] * 1000 / _MODEL.mu)


def rate(sides: Sequence[Sequence[Skill]], places: Sequence[int]) -> list[list[Skill]]:
    if len(sides) < 2:  # two partners against computers
        return [list(side) for side in sides]
    teams = [[_MODEL.rating(mu=mu, sigma=sigma) for mu, sigma in side] for side in sides]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return [[(player.mu, player.sigma) for player in team] for team in rated]


def period_key(period: Period, now: float) -> str:
    return datetime.fromtimestamp(now, UTC).strftime(_PERIOD_FORMATS[period])


@dataclass(frozen=True, slots=True)
class Standing:
    user_id: int
    name: str = ""
    mu: float = NEWCOMER[0]
    sigma: float = NEWCOMER[1]
    rating: int = shown_rating(NEWCOMER)
    matches: int = 0
    wins: int = 0
    points: int = 0
    rounds: int = 0
    rounds_won: int = 0
    best_round: int = 0
    streak: int = 0
    best_streak: int = 0
    bluffs: int = 0
    challenges: int = 0
    challenges_won: int = 0
    catches: int = 0


COLUMNS = ", ".join(field.name for field in fields(Standing))
ONE_STANDING = f"SELECT {COLUMNS} FROM standings WHERE guild_id = ? AND period = ? AND user_id = ?"
_OFF_THE_BOARD = """SELECT member_id FROM sanctions WHERE guild_id = ?1 AND kind = 'hide'
                    UNION ALL SELECT user_id FROM standings INDEXED BY standings_of_forfeits
                    WHERE guild_id = ?1 AND period = ?2 AND rounds = 0 AND wins = 0 AND matches > 0"""
ON_THE_BOARD = f"user_id NOT IN ({_OFF_THE_BOARD})"
"""Neither hidden nor with only forfeits. An SQL condition, in which ?1 is the server and ?2 the period."""

Ranked = tuple[int, Standing]
"""A rank and a person's record. Equal figures share a rank."""


@dataclass(frozen=True, slots=True)
class Page:
    number: int
    """The page's number, from 0."""
    pages: int
    rows: list[Ranked]
    own: Ranked | None
    newcomers: frozenset[int] = frozenset()


def newcomers_among(guild_id: int, user_ids: Iterable[int]) -> tuple[str, tuple[int, str]]:
    """A query, with its values, for those of these ranked people who are new."""
    query = f"""SELECT user_id FROM standings WHERE guild_id = ? AND period = 'all'
                AND user_id IN (SELECT value FROM json_each(?)) AND +matches < {SETTLED_AFTER}"""
    return query, (guild_id, json.dumps(list(user_ids)))


class Standings(Queries):
    async def of(self, guild_id: int, user_id: int, key: str = "all") -> Standing | None:
        rows = await self._database.read(ONE_STANDING, (guild_id, key, user_id))
        return Standing(*rows[0]) if rows else None

    async def page(self, guild_id: int, by: By, key: str, number: int, caller_id: int) -> Page:
        """A page of the leaderboard, without those who are hidden and those who have only forfeited."""
        off_the_board = await self._database.read(
            f"""SELECT user_id, {by} FROM standings
                WHERE guild_id = ?1 AND period = ?2 AND user_id IN ({_OFF_THE_BOARD})""",
            (guild_id, key),
        )
        hidden = {row[0]: row[1] for row in off_the_board}
        board = "FROM standings WHERE guild_id = ?1 AND period = ?2"
        own = None if caller_id in hidden else await self.of(guild_id, caller_id, key)
        own_figure = getattr(own, by) if own else 0
        # Counting takes time by the row, so the board is gone through once, and paged from its nearer end.
        [(above, rest)] = await self._database.read(
            f"SELECT (SELECT count(*) {board} AND {by} > ?3), (SELECT count(*) {board} AND {by} <= ?3)",
            (guild_id, key, own_figure),
        )
        size, own_rank = above + rest - len(hidden), 1 + above - sum(v > own_figure for v in hidden.values())
        pages = max(1, -(-size // PAGE_SIZE))
        number = min(max(number, 0), pages - 1)
        start, end = number * PAGE_SIZE, min(size, (number + 1) * PAGE_SIZE)
        order = f"ORDER BY {by} DESC, user_id"
        seek, offset = (order, start) if start <= size - end else (f"ORDER BY {by}, user_id DESC", size - end)
        shown = f"{board} AND {ON_THE_BOARD}" if hidden else board
        # The ids come from the index alone: an offset over whole rows would read every one it skips.
        ids = f"SELECT guild_id, period, user_id {shown} {seek} LIMIT ? OFFSET ?"
        rows = await self._database.read(
            f"SELECT {COLUMNS} FROM ({ids}) CROSS JOIN standings USING (guild_id, period, user_id) {order}",
            (guild_id, key, end - start, offset),
        )
        ranked: list[Ranked] = []
        for place, standing in enumerate((Standing(*row) for row in rows), start=start + 1):
            if not ranked and start:
                [(tied_above,)] = await self._database.read(
                    f"SELECT count(*) {shown} AND {by} = ? AND user_id < ?",
                    (guild_id, key, getattr(standing, by), standing.user_id),
                )
                place -= tied_above
            elif ranked and getattr(standing, by) == getattr(ranked[-1][1], by):
                place = ranked[-1][0]
            ranked.append((place, standing))
        listed = [caller_id, *(standing.user_id for _, standing in ranked)]
        new = frozenset(row[0] for row in await self._database.read(*newcomers_among(guild_id, listed)))
        return Page(number, pages, ranked, (own_rank, own) if own else None, new)
