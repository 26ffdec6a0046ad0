"""Loading tables, and saving each change with its results in one transaction."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from bot.engine.refusal import Refused
from bot.store import mod_log
from bot.store.current_setups import record_setup
from bot.store.db.database import Transaction
from bot.store.results.counting import Counts, contenders
from bot.store.results.history import recent_wins
from bot.store.results.practice import record_practice
from bot.store.results.recording import record_match, record_round
from bot.store.results.standings import newcomers_among
from bot.store.saved_tables import SavedTable
from bot.store.store import Store
from bot.tables import achievements, amendments, fairness, lobby, pausing, practice, snapshot
from bot.tables.deadlines import deadline
from bot.tables.lost_time import as_loaded
from bot.tables.placings import is_rated, last_round_rows, placings
from bot.tables.rated import with_days_wins, with_free_exits, with_servers_choice
from bot.tables.scorecard import Sequel
from bot.tables.table import Ending, Phase, Table, Unrated

log = logging.getLogger(__name__)

_SEARCHED = 25
"""How many finished tables are read to find a channel's last match. Some are lobbies, or in its threads."""


class TableRepository:
    def __init__(
        self, store: Store, for_event: Callable[[Transaction, Table], Awaitable[Table]] | None = None
    ) -> None:
        """`for_event` joins the transaction that opens or ends an event's table, and adds its scorecard."""
        self.store, self._for_event = store, for_event

    async def save(self, before: Table | None, table: Table, what: str, now: float) -> Table:
        """Save a change. Returns the table as saved, which at the end of a match holds the new ratings."""
        table = await with_servers_choice(self.store, before, table)
        table = await with_days_wins(self.store, before, table, now)
        table = await with_free_exits(self.store, before, table, now)
        table = amendments.noted(before, table)
        begun = before.match if before and before.phase is not Phase.OVER else None
        round_ended = begun and len(table.game.results) > len(begun.results)
        ended = begun and table.phase is Phase.OVER
        placed = ended and table.kind.recorded and (table.scored or is_rated(table))
        newcomers = _new_to_the_match(before, table)
        for_event = self._for_event if table.night_id and (before is None or ended) else None
        if not (for_event or round_ended or ended or newcomers):
            await self.store.tables.save_alone(as_saved(table, now), what)
            return table
        async with self.store.database.transaction() as transaction:
            if for_event:
                table = await for_event(transaction, table)
            if newcomers and table.kind.hosted:
                await record_setup(transaction, table.guild_id, newcomers, lobby.as_last_match(table))
            if round_ended and (alone := practice.solo(table)):
                won = practice.won_last_round(table, alone.seat)
                await record_practice(transaction, alone.user_id, alone.level, won)
            if round_ended and table.kind.recorded:
                number = len(table.game.results)
                await record_round(transaction, table.guild_id, table.id, number, last_round_rows(table))
            if round_ended or ended:
                table = await achievements.record(transaction, table)
            if placed and not (table.scorecard and table.scorecard.sequel is Sequel.NEW_THREAD):
                table = await self._record(transaction, table, now)
            await self.store.tables.save(transaction, as_saved(table, now), what)
        return table

    async def _record(self, transaction: Transaction, table: Table, now: float) -> Table:
        """Record a finished match, and tell the moderators when its winner has had the day's wins.

        The day's wins are counted again here, since people come and go, and play at several tables at once.
        """
        rows = placings(table)
        people = contenders(rows) if is_rated(table) else {}
        winner = next((each for each in people.values() if each.counts is Counts.FULLY), None)
        if winner and winner.user_id:
            beaten = [user_id for user_id, each in people.items() if each.side != winner.side]
            wins = await recent_wins(self.store.database, table.guild_id, people, now)
            if fairness.has_won_enough(winner.user_id, beaten, wins):
                table = replace(table, excluded=Unrated.SAME_OPPONENTS)
            else:
                wins.update((winner.user_id, each) for each in beaten)
                if fairness.has_won_enough(winner.user_id, beaten, wins):
                    entry = mod_log.Entry(now, None, "win-limit", winner.user_id, fairness.WINS_A_DAY)
                    await mod_log.note(transaction, table.guild_id, entry)
        ratings = await record_match(
            transaction,
            table.guild_id,
            table.id,
            rows,
            now,
            rated=is_rated(table),
            event=bool(table.night_id),
        )
        ids = {seat: table.players[seat].user_id or 0 for seat in ratings}
        new = {
            row[0]
            for row in await transaction.execute_fetchall(*newcomers_among(table.guild_id, ids.values()))
        }
        for seat, rating in ratings.items():
            table = table.with_player(seat, rating=rating, newcomer=ids[seat] in new)
        return table

    async def load(self, state: str, mentioning: int | None = None) -> list[Table]:
        """Load saved tables, the most recently played first. One that cannot be read is set aside."""
        rows = await self.store.tables.snapshots(state, mentioning)
        return [table for table_id, saved in rows if (table := await self._read(table_id, saved))]

    async def _read(self, table_id: int, saved: bytes) -> Table | None:
        try:
            return snapshot.load(saved)
        except ValueError:  # its text would quote hands and names
            log.error(
                "Saved table %d cannot be read and has been set aside",
                table_id,
                extra={"trouble": "set-aside"},
            )
        with suppress(Refused):
            await self.store.tables.set_aside(table_id)
        return None

    async def load_open(self, now: float) -> list[Table]:
        """The open tables, among them any that were set aside and can be read again."""
        tables = [as_loaded(table) for table in await self.load("open")]
        taken = {table.channel_id for table in tables if table.holds_channel}
        for _, saved in await self.store.tables.snapshots("unreadable"):
            with suppress(ValueError, Refused):
                table = await self._bring_back(as_loaded(snapshot.load(saved)), taken, now)
                log.info("Saved table %d was set aside, and can be read again", table.id)
                if table.phase is not Phase.OVER:
                    tables.append(table)
                if table.holds_channel:
                    taken.add(table.channel_id)
        return tables

    async def _bring_back(self, table: Table, taken_channels: set[int], now: float) -> Table:
        """Where another table has taken the channel, a match is shelved and a lobby is closed."""
        if not (table.holds_channel and table.channel_id in taken_channels):
            await self.store.tables.bring_back(table.id, over=table.phase is Phase.OVER)
            return table
        if table.phase is Phase.LOBBY:
            return await self.save(table, table.ended(Ending.NEVER_STARTED), Ending.NEVER_STARTED, now)
        return await self.save(table, pausing.shelve(pausing.halt(table, now), now), "shelve", now)

    async def finished(self, table_id: int) -> Table | None:
        saved = await self.store.tables.finished(table_id)
        return await self._read(table_id, saved) if saved else None

    async def last_played(self, guild_id: int, channel_id: int) -> Table | None:
        tables = []
        for saved in await self.store.tables.finished_in(guild_id, channel_id, _SEARCHED):
            with suppress(ValueError):
                tables.append(snapshot.load(saved))
        played = (table for table in tables if table.channel_id == channel_id and table.match)
        return max(played, key=lambda table: table.active_at, default=None)


def _new_to_the_match(before: Table | None, table: Table) -> set[int]:
    """Everyone at the first deal, and later whoever joins."""
    if table.match is None or not table.kind.recorded:
        return set()
    return table.people.keys() - (before.people if before and before.match else ())


def as_saved(table: Table, now: float) -> SavedTable:
    over = table.phase is Phase.OVER
    return SavedTable(table.id, table.guild_id, over, deadline(table), now, snapshot.dump(table))
