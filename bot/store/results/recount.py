"""Working out one period's standings from its stored results, a few matches at a time."""

import json
import sqlite3
from collections.abc import AsyncIterator
from dataclasses import replace
from itertools import groupby

from bot.store.db.database import Database
from bot.store.results.counting import Counts, Placing, Tally, contenders, counted
from bot.store.results.periods import bounds, calendar_of, season_of
from bot.store.results.standings import COLUMNS, Standing, shown_rating

BATCH_MATCHES = 8
BATCH_ROWS = 100
"""Other tables get their turn between batches."""
BEFORE_EVERY_ID = -(2**63)

_FIGURES = [name for name in COLUMNS.split(", ") if name not in ("user_id", "name", "rating")]
Records = dict[int, Standing]


class Recount:
    def __init__(self, database: Database, guild_id: int, key: str) -> None:
        self.records: Records = {}
        """By user id, or by alias for a record that was reset or forgotten."""
        self._database, self._guild_id, self._key = database, guild_id, key
        self._counted_to = 0

    async def begin(self) -> None:
        """Start from the standings of format 1, less the effect of its matches that have been voided.

        Its results alone may not give those standings, since they do not tell the forgotten from computers.
        """
        names: dict[int, str] = {}
        with_all: Records = {}
        with_kept: Records = {}
        any_voided = await self._database.search(
            f"SELECT 1 FROM matches WHERE {self._in_period} AND carried AND voided LIMIT 1"
        )
        async for voided, placings in self._matches("carried"):
            names.update((each.user_id, each.name) for each in placings if each.user_id is not None)
            if any_voided:
                _count(with_all, placings)
                if not voided:
                    _count(with_kept, placings)
        last = BEFORE_EVERY_ID
        while rows := await self._database.search(
            """SELECT user_id, mu, sigma, figures FROM carried_standings
               WHERE guild_id = ? AND period = ? AND user_id > ? ORDER BY user_id LIMIT ?""",
            (self._guild_id, self._key, last, BATCH_ROWS),
        ):
            for last, mu, sigma, figures in rows:
                record = Standing(last, names.get(last, ""), mu, sigma, **json.loads(figures))
                if last in with_all:
                    record = _shifted(record, with_all[last], with_kept.get(last, Standing(last)))
                if record.matches:
                    self.records[last] = record

    async def catch_up(self) -> set[int]:
        """Count the matches recorded since the last call. Returns who played in them."""
        [(latest,)] = await self._database.read(
            "SELECT coalesce(max(number), 0) FROM matches WHERE guild_id = ?", (self._guild_id,)
        )
        players: set[int] = set()
        wanted = f"NOT carried AND NOT voided AND number <= {latest}"
        async for _, placings in self._matches(wanted, self._counted_to):
            players.update(_count(self.records, placings))
        self._counted_to = latest
        return players

    @property
    def _in_period(self) -> str:
        """An SQL condition on `matches`, made of numbers alone."""
        condition = f"guild_id = {self._guild_id:d} AND rated"
        if calendar_of(self._key):
            start, end = bounds(self._key)
            return f"{condition} AND ended_at + utc_offset >= {start} AND ended_at + utc_offset < {end}"
        season = season_of(self._key)
        return condition if season is None else f"{condition} AND season = {season}"

    async def _matches(self, condition: str, after: int = 0) -> AsyncIterator[tuple[bool, list[Placing]]]:
        """In the order in which they were rated: whether each is void, and its placings."""
        # Not `search`: the writer may be waiting for this, and must not queue behind a slow scan.
        while rows := await self._database.read(
            f"""SELECT m.number, voided, seat, side, coalesce(alias, user_id), name, place, total, rounds,
                       rounds_won, tally, counts
                FROM (SELECT * FROM matches WHERE {self._in_period} AND {condition} AND number > ?
                      ORDER BY number LIMIT ?) AS m
                CROSS JOIN placings USING (guild_id, table_id) ORDER BY m.number""",
            (after, BATCH_MATCHES),
        ):
            for (_, voided), seats in groupby(rows, key=lambda row: (row[0], row[1])):
                yield bool(voided), [_placing(seat) for seat in seats]
            after = rows[-1][0]


def _placing(row: sqlite3.Row) -> Placing:
    _, _, seat, side, who, name, place, total, rounds, won, tally, counts = row
    points, tallied = tuple(json.loads(won)), Tally(**json.loads(tally))
    return Placing(seat, side, who, name, place, total, rounds, points, tallied, Counts(counts))


def _count(records: Records, placings: list[Placing]) -> list[int]:
    people = contenders(placings)
    records.update((after.user_id, after) for after in counted(people, records))
    return list(people)


def _shifted(record: Standing, old: Standing, new: Standing) -> Standing:
    """Change each figure of a record as it changes from `old` to `new`."""
    figures = {}
    for name in _FIGURES:
        own, before, after = (getattr(each, name) for each in (record, old, new))
        figures[name] = after if own == before else own + (after - before)
        if name != "mu":
            figures[name] = max(0, figures[name])
    return replace(record, **figures, rating=shown_rating((figures["mu"], figures["sigma"])))
