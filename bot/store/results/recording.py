"""Writing results: rounds and matches as they end, and detaching a person who is reset or forgotten.

A result is written in the transaction that saves the move which ended it.
"""

import json
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import asdict, astuple
from typing import NamedTuple, get_args

from bot.store.db.database import Transaction
from bot.store.results.counting import Placing, contenders, counted
from bot.store.results.periods import utc_offset
from bot.store.results.standings import COLUMNS, ONE_STANDING, Period, Standing, period_key


class RoundRow(NamedTuple):
    seat: int
    user_id: int | None
    won: bool
    points: int
    total: int


async def record_round(
    transaction: Transaction, guild_id: int, table_id: int, number: int, rows: Sequence[RoundRow]
) -> None:
    await transaction.executemany(
        "INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [(guild_id, table_id, number, *row) for row in rows],
    )


async def record_match(
    transaction: Transaction,
    guild_id: int,
    table_id: int,
    placings: Sequence[Placing],
    now: float,
    *,
    rated: bool = True,
    event: bool = False,
) -> dict[int, tuple[int, int]]:
    """Add a match to the history and, if it is `rated` and two people count in it, to the standings.

    Returns the all-time rating before and after, by seat, of those whose record it changed.
    """
    people = contenders(placings) if rated else {}
    [(number, season, zone)] = await transaction.execute_fetchall(
        """SELECT (SELECT coalesce(max(number), 0) + 1 FROM matches WHERE guild_id = :guild),
                  (SELECT number FROM seasons WHERE guild_id = :guild AND NOT over
                   AND (ends_at IS NULL OR ends_at > :now)),
                  (SELECT json_extract(settings, '$.time_zone') FROM servers WHERE id = :guild)""",
        {"guild": guild_id, "now": now},
    )
    offset = utc_offset(zone, now)
    await transaction.execute(
        """INSERT INTO matches (guild_id, number, table_id, ended_at, rated, season, event, utc_offset)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
        (guild_id, number, table_id, now, bool(people), season, event, offset),
    )
    await transaction.executemany(
        """INSERT INTO placings (guild_id, table_id, number, ended_at,
                                 seat, side, user_id, name, place, total, rounds, rounds_won, tally, counts)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        [(guild_id, table_id, number, now, *_stored(placing)) for placing in placings],
    )
    if not people:
        return {}
    keys = keys_of(now + offset, season)
    changes = {key: await _update(transaction, guild_id, key, people) for key in keys}
    return changes["all"]


def _stored(placing: Placing) -> tuple[object, ...]:
    *plain, rounds_won, _, counts = astuple(placing)
    tally = {name: count for name, count in asdict(placing.tally).items() if count}
    return (*plain, json.dumps(rounds_won), json.dumps(tally), str(counts))


def keys_of(ended_at: float, season: int | None) -> list[str]:
    """The periods whose standings a match counts in. `ended_at` is by the server's clock."""
    keys = [period_key(period, ended_at) for period in get_args(Period)]
    return keys if season is None else [*keys, season_key(season)]


def season_key(number: int) -> str:
    return f"season-{number}"


async def _update(
    transaction: Transaction, guild_id: int, key: str, people: dict[int, Placing]
) -> dict[int, tuple[int, int]]:
    before = {}
    for user_id in people:
        rows = list(await transaction.execute_fetchall(ONE_STANDING, (guild_id, key, user_id)))
        before[user_id] = Standing(*rows[0]) if rows else Standing(user_id)
    changed = counted(people, before)
    await put_standings(transaction, guild_id, key, changed)
    return {people[after.user_id].seat: (before[after.user_id].rating, after.rating) for after in changed}


async def put_standings(
    transaction: Transaction, guild_id: int, key: str, standings: Iterable[Standing]
) -> None:
    names = COLUMNS.split(", ")
    await transaction.executemany(
        f"INSERT OR REPLACE INTO standings (guild_id, period, {COLUMNS}) VALUES (?, ?{', ?' * len(names)})",
        [(guild_id, key, *(getattr(standing, name) for name in names)) for standing in standings],
    )


def new_alias() -> int:
    """A random negative number, which takes the place of a person's id in their results."""
    return -1 - secrets.randbelow(2**62)


async def detach(transaction: Transaction, guild_id: int, user_id: int, alias: int | None = None) -> None:
    """Delete the person's standings, and put their results so far under a random number.

    A recount then rates their opponents against the same record as before, and gives it to nobody.
    """
    values = {"guild": guild_id, "user": user_id, "alias": alias or new_alias()}
    theirs = "WHERE user_id = :user AND guild_id = :guild"
    for statement in (
        f"UPDATE placings INDEXED BY placings_by_person SET alias = :alias {theirs} AND alias IS NULL",
        f"UPDATE carried_standings INDEXED BY carried_standings_by_person SET user_id = :alias {theirs}",
        f"DELETE FROM standings INDEXED BY standings_by_person {theirs}",
        "UPDATE recounts SET turn = turn + 1 WHERE guild_id = :guild",
    ):
        await transaction.execute(statement, values)
