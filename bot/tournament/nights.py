"""The stored nights. None is kept in memory: each change reads, edits and writes in one transaction."""

import logging
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from sqlite3 import Row

from pydantic import TypeAdapter

from bot.engine.refusal import Refused
from bot.store import mod_log
from bot.store.db.database import Database, Transaction
from bot.store.results.seasons import Title, award
from bot.tables.clock import Clock
from bot.tables.table import Phase, Table
from bot.tournament import entries, games, progress
from bot.tournament.night import Night, Stage

log = logging.getLogger(__name__)

MOST_FOR_A_SERVER = 5
Edit = Callable[[Night, float], Night]
"""A function from a night and the Unix time to the changed night. It raises `Refused` to change nothing."""
_JSON = TypeAdapter(Night)


class Nights:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def get(self, night_id: int) -> Night | None:
        return next(iter(await self._where("id = ?", night_id)), None)

    async def open_in(self, guild_id: int) -> list[Night]:
        return await self._where("guild_id = ? AND state = 'open'", guild_id)

    async def unfinished(self) -> list[Night]:
        """Those that are open, or whose end has yet to be shown."""
        return await self._where("state != 'shown'")

    async def _where(self, condition: str, *values: object) -> list[Night]:
        return _loaded(await self._database.read(f"SELECT id, night FROM events WHERE {condition}", values))

    async def create(self, night: Night) -> None:
        async with self._database.transaction() as transaction:
            others = await self.open_in(night.plan.guild_id)
            if any(other.plan.channel_id == night.plan.channel_id for other in others):
                raise Refused("event-here-already")
            if len(others) >= MOST_FOR_A_SERVER:
                raise Refused("event-too-many", most=MOST_FOR_A_SERVER)
            await _write(transaction, night, self._clock.wall())

    async def change(self, night_id: int, edit: Edit, on_record: mod_log.Entry | None = None) -> Night:
        """`on_record` goes into the server's moderation log, in the same transaction."""
        async with self._database.transaction() as transaction:
            if (night := await _apply(transaction, night_id, edit, self._clock.wall())) is None:
                raise Refused("event-over")
            if on_record:
                await mod_log.note(transaction, night.plan.guild_id, on_record)
            return night

    async def record_table(self, transaction: Transaction, table: Table) -> Table:
        """Save what a table's opening or end means for its night, in the table's own transaction.

        A table that the night is not waiting for is refused. The table is returned with its scorecard, so
        that hands and results never need to read the night.
        """
        edit = partial(games.closed if table.phase is Phase.OVER else games.opened, table=table)
        night = await _apply(transaction, table.night_id or 0, edit, self._clock.wall())
        return replace(table, scorecard=games.scorecard(night, table)) if night else table

    async def note_shown(self, night_id: int) -> None:
        await self._database.write(
            "UPDATE events SET state = 'shown' WHERE id = ? AND state = 'over'", (night_id,)
        )

    async def forget(self, user_id: int) -> list[int]:
        """Take a person out of every night, and return the ids of those that held them."""
        found = []
        rows = await self._database.search("SELECT id, night FROM events WHERE instr(night, ?)", (user_id,))
        for row in rows:
            if not (nights := _loaded([row])):
                await self._database.write("DELETE FROM events WHERE id = ?", (row[0],))
            elif nights[0].entrant(user_id):
                await self.change(row[0], partial(entries.forget, user_id=user_id))
                found.append(row[0])
        return found


def _loaded(rows: Iterable[Row]) -> list[Night]:
    nights = []
    for night_id, saved in rows:
        try:
            nights.append(_JSON.validate_json(saved))
        except ValueError:  # its text would quote names
            log.error("Saved event %d cannot be read", night_id)
    return nights


async def _apply(transaction: Transaction, night_id: int, edit: Edit, now: float) -> Night | None:
    """The edit that ends a night also gives its title and makes next week's."""
    rows = await transaction.execute_fetchall("SELECT id, night FROM events WHERE id = ?", (night_id,))
    if (before := next(iter(_loaded(rows)), None)) is None:
        return None
    night = edit(before, now)
    if night != before:
        await _write(transaction, night, now)
    if night.stage is Stage.OVER and before.stage is not Stage.OVER:
        if champion := next((each.user_id for each in night.entrants if each.number == night.champion), None):
            title = Title("event", night.id, night.plan.name, now)
            await award(transaction, night.plan.guild_id, champion, title)
        if following := progress.next_week(night, now):
            await _write(transaction, following, now)
    return night


async def _write(transaction: Transaction, night: Night, now: float) -> None:
    state = "over" if night.stage is Stage.OVER else "open"
    await transaction.execute(
        "INSERT OR REPLACE INTO events VALUES (?, ?, ?, ?, ?)",
        (night.id, night.plan.guild_id, state, now, _JSON.dump_json(night).decode()),
    )
