"""The open tables. People, computers and timers all change them through `OpenTables.change`."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from bot.engine.refusal import Refused
from bot.tables import deadlines, seats
from bot.tables.clock import Clock, Timer
from bot.tables.deadlines import Due
from bot.tables.lost_time import BRIEF_SECONDS, Connection, given_back, shifted
from bot.tables.repository import TableRepository
from bot.tables.table import Ending, Phase, Table

log = logging.getLogger(__name__)

Edit = Callable[[Table, float], Table]
"""A function from a table and the time to the changed table. It raises `Refused` to change nothing."""
Listener = Callable[[Table | None, Table], None]
"""Called after each saved change. The first argument is `None` for a table that is new or has just woken."""

MOST_FOR_A_PERSON = 25
"""Seats at open tables in all servers. Counting only hosts would let tables be handed to a second account."""
MOST_FOR_A_SERVER = 1000
"""Open tables, which include lobbies and paused or shelved matches."""
MOST_GUEST_SEATS = 5
MOST_GUEST_TABLES = 200
"""Anyone can install the bot for themselves, so these keep most of its capacity for the servers that have it.

They count lobbies and matches in play. A paused match costs nothing, and would hold its place for a month.
"""
_CHANNELS_NAMED = 3
WAKE_SECONDS = 0.25
"""The delay between waking restored tables, so that a restart sends no burst. A tap wakes one early."""
RETRY_SECONDS = 10
_RECENT_SECONDS = 300
"""A paused table that last changed longer than this before the bot stopped is not redrawn on waking."""
_NEED_CONNECTION = (Due.TIMEOUT, Due.NEW_HOST, Due.CLOSE, Due.MATCH_CLOCK, Due.ROUND_CLOCK)
"""These cost a person something, so they are carried out only once the connection is confirmed."""


@dataclass(slots=True)
class _Slot:
    """An open table, with the state that is kept only in memory."""

    table: Table
    asleep: bool = False
    """Its deadlines have not yet been moved to make up for a restart or an outage."""
    stopped_at: float | None = None
    """When the current outage began, if there is one."""
    lost: float = 0
    """Seconds of outage that have not been given back yet."""
    timer: Timer | None = None
    unattended: int = 0
    """The steps that the table has taken by itself since anyone asked for it or changed it."""
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class OpenTables:
    def __init__(self, repository: TableRepository, clock: Clock) -> None:
        self.listeners: list[Listener] = []
        self.connection: Connection | None = None
        self._repository, self._clock = repository, clock
        self._started = False
        self._next_wake_at = 0.0
        self._slots: dict[int, _Slot] = {}
        self._by_channel: dict[int, int] = {}
        self._opening: dict[int, _Slot] = {}
        self._editing_finished = asyncio.Lock()

    def __iter__(self) -> Iterator[Table]:
        return iter([slot.table for slot in self._slots.values()])

    def get(self, table_id: int) -> Table | None:
        slot = self._slots.get(table_id)
        return slot.table if slot else None

    def at(self, channel_id: int) -> Table | None:
        return self.get(self._by_channel.get(channel_id, 0))

    async def opened_at(self, channel_id: int) -> Table | None:
        """Like `at`, but it waits for a table that is being opened there at this moment."""
        if slot := self._opening.get(channel_id):
            async with slot.lock:
                pass
        return self.at(channel_id)

    async def find(self, table_id: int) -> Table | None:
        """Find an open table and wake it, or load one that finished recently."""
        if slot := self._slots.get(table_id):
            slot.unattended = 0
            self._wake(slot)
            return slot.table
        return await self._repository.finished(table_id)

    async def last_played(self, guild_id: int, channel_id: int) -> Table | None:
        """The finished match that was last played in a channel, for as long as it is kept."""
        table = await self._repository.last_played(guild_id, channel_id)
        return table and shifted(table, -self._clock.drift())

    async def restore(self) -> None:
        """Load the saved tables. They sleep until `wake_all`, or until someone asks for them."""
        for table in await self._repository.load_open(self._clock.wall()):
            self._slots[table.id] = _Slot(shifted(table, -self._clock.drift()), asleep=True)
            if table.holds_channel:
                self._by_channel[table.channel_id] = table.id
        log.info("Restored %d open tables", len(self._slots))

    def wake_all(self) -> None:
        self._started = True
        self._wake_one_by_one(self._slots.values())

    def follow_connection(self, guild_id: int | None = None, *, unnoticed: float = 0) -> None:
        """Stop the clocks of tables that are cut off, and restart the others', in one server or in all.

        `unnoticed` is for how many seconds an outage had lasted when it was found.
        """
        back = []
        for slot in self._slots.values():
            if guild_id not in (None, slot.table.guild_id):
                continue
            if self._cut_off(slot):
                slot.stopped_at = slot.stopped_at or self._clock.now() - unnoticed
                self._schedule(slot)
            elif slot.stopped_at is not None:
                lost, slot.stopped_at = self._clock.now() - slot.stopped_at, None
                if lost >= BRIEF_SECONDS:
                    slot.asleep, slot.lost = True, slot.lost + lost
                if slot.asleep:
                    back.append(slot)
                else:
                    self._schedule(slot)
        if back and self._started:
            self._wake_one_by_one(back)

    def _cut_off(self, slot: _Slot) -> bool:
        return self.connection is not None and self.connection.cuts_off(slot.table)

    def _wake_one_by_one(self, slots: Iterable[_Slot]) -> None:
        latest = max((table.active_at for table in self), default=0)
        sleeping = [slot for slot in slots if slot.asleep and slot.stopped_at is None]
        for slot in sorted(sleeping, key=lambda slot: -slot.table.active_at):
            resting = slot.table.paused or not slot.table.kind.timed
            if resting and slot.table.active_at < latest - _RECENT_SECONDS:
                self._give_time_back(slot, redraw=False)  # its screens were drawn long ago
            else:
                when = max(self._next_wake_at, self._clock.now())
                slot.timer = self._clock.call_at(when, partial(self._wake, slot))
                self._next_wake_at = when + WAKE_SECONDS

    def _wake(self, slot: _Slot) -> None:
        if not slot.asleep or slot.table.phase is Phase.OVER:
            return
        if slot.lock.locked():  # the change that is being saved would overwrite the new times
            self._clock.call_at(self._clock.now() + WAKE_SECONDS, partial(self._wake, slot))
        else:
            self._give_time_back(slot)

    def _give_time_back(self, slot: _Slot, *, redraw: bool = True) -> None:
        """The one place where a table's clocks start again after a restart or an outage."""
        if not slot.asleep:
            return
        before, slot.table = slot.table, given_back(slot.table, self._clock.now(), slot.lost)
        if not before.pace.live and deadlines.next_due(slot.table) != deadlines.next_due(before):
            self._clock.start(self._save_times(slot))
        slot.asleep, slot.lost = False, 0
        if redraw:
            self._adopt(slot, None, slot.table)
        else:
            self._schedule(slot)

    async def _save_times(self, slot: _Slot) -> None:
        """A slow table goes on from its saved deadlines, so the next restart must find the new ones."""
        with suppress(Refused):
            await self._change(slot, "time given back", lambda table, now: replace(table))

    def check_room_for(self, table: Table) -> None:
        """Refuse a new table that the limits do not allow, counting those being opened at this moment."""
        tables = [*self, *(slot.table for slot in self._opening.values())]
        if table.kind.personal:
            if any(other.kind.personal and other.host_id == table.host_id for other in tables):
                raise Refused("practice-open")
            return
        for user_id in table.people:
            check_room_for_person(tables, user_id)
            if table.guest:
                _check_guest_seats(tables, user_id)
        if table.guest:
            _check_room_for_guest(tables)
        in_server = sum(other.kind.in_channel and other.guild_id == table.guild_id for other in tables)
        if in_server >= MOST_FOR_A_SERVER:
            raise Refused("too-many-tables", most=MOST_FOR_A_SERVER)

    async def open(self, table: Table) -> Table:
        if table.kind.in_channel and table.channel_id in self._by_channel:
            raise Refused("channel-busy")
        self.check_room_for(table)
        key = table.channel_id if table.kind.in_channel else table.id
        slot = self._opening[key] = _Slot(table)
        try:
            async with slot.lock:
                await self._commit(slot, None, table, "open")
        finally:
            del self._opening[key]
        log.info("Table %d opened in server %d", table.id, table.guild_id)
        return table

    async def change(self, table_id: int, what: str, edit: Edit) -> Table:
        """Apply an edit under the lock and save it. `what` is logged, so it names seats, never people."""
        if not (slot := self._slots.get(table_id)):
            raise Refused("table-over")
        slot.unattended = 0
        return await self._change(slot, what, edit)

    async def _change(self, slot: _Slot, what: str, edit: Edit) -> Table:
        async with slot.lock:
            if slot.table.phase is Phase.OVER:
                raise Refused("table-over")
            self._give_time_back(slot)
            before = slot.table
            after = edit(before, self._clock.now())
            if after is not before:
                for user_id in after.people.keys() - before.people.keys():
                    await self._repository.store.sanctions.require_not_banned(after.guild_id, user_id)
                    check_room_for_person(self, user_id)
                    if after.guest:
                        _check_guest_seats(self, user_id)
                if before.paused and _live_as_guest([after]) and after.phase is Phase.PLAYING:
                    _check_room_for_guest(self)
                    _check_guest_seats(self, *after.people)
                await self._commit(slot, before, after, what)
            return slot.table

    async def end(self, table_id: int, ending: Ending) -> None:
        """End a table whose channel or server is gone. If that cannot be saved, it is left to expire."""
        with suppress(Refused):
            await self.change(table_id, ending, lambda table, now: table.ended(ending))

    async def forget(self, user_id: int) -> bool:
        """Take a person out of every table, open or finished. Returns whether any held them."""
        edit, found = partial(seats.forget, user_id=user_id), False
        for table in self:
            if edit(table, self._clock.now()) is not table:
                found = True
                await self._change_unless_over(table.id, "forget", edit)
        finished = await self._repository.store.tables.finished_mentioning(user_id)
        await self.change_finished(finished, "forget", edit)
        return found or bool(finished)

    async def change_all(self, guild_id: int, what: str, edit: Edit) -> None:
        """Edit each of a server's open tables, letting other tasks run in between."""
        for table_id in [table.id for table in self if table.guild_id == guild_id]:
            await self._change_unless_over(table_id, what, edit)
            await asyncio.sleep(0)

    async def _change_unless_over(self, table_id: int, what: str, edit: Edit) -> None:
        try:
            await self.change(table_id, what, edit)
        except Refused as refusal:
            if refusal.reason != "table-over":
                raise

    async def change_finished(self, table_ids: Iterable[int], what: str, edit: Edit) -> None:
        """Edit finished tables, since a rematch starts from them."""
        for table_id in table_ids:
            async with self._editing_finished:
                table = await self._repository.finished(table_id)
                if table and (after := edit(table, self._clock.now())) is not table:
                    await self._repository.save(table, after, what, self._clock.wall())

    async def _commit(self, slot: _Slot, before: Table | None, after: Table, what: str) -> None:
        """Save the change, and only then update memory and tell the listeners."""
        claims = after.holds_channel and not (before and before.holds_channel)
        if claims and self._by_channel.setdefault(after.channel_id, after.id) != after.id:
            raise Refused("channel-busy")
        try:
            drift = self._clock.drift()
            saved = await self._repository.save(before, shifted(after, drift), what, self._clock.wall())
            after = shifted(saved, -drift)
        except BaseException:
            if claims:
                del self._by_channel[after.channel_id]
            raise
        if before and before.holds_channel and not after.holds_channel:
            del self._by_channel[after.channel_id]
        if after.phase is Phase.OVER:
            del self._slots[after.id]
            log.info("Table %d ended: %s", after.id, after.ending)
        else:
            self._slots[after.id] = slot
        self._adopt(slot, before, after)

    def _adopt(self, slot: _Slot, before: Table | None, after: Table) -> None:
        slot.table = after
        self._schedule(slot)
        for listener in self.listeners:
            listener(before, after)

    def _schedule(self, slot: _Slot, not_before: float = 0) -> None:
        """Set the table's one timer for what is due next. A table that is cut off gets none."""
        if slot.timer:
            slot.timer.cancel()
        if slot.stopped_at is None and self._cut_off(slot):
            slot.stopped_at = self._clock.now()
        due = deadlines.next_due(slot.table) if slot.stopped_at is None else None
        slot.timer = due and self._clock.start_at(
            max(due[0], not_before), partial(self._run_due, slot, slot.table, *due)
        )

    async def _run_due(self, slot: _Slot, table: Table, when: float, due: Due) -> None:
        """Carry out what was due when `table` was current, and try again later if that fails."""

        def edit(current: Table, now: float) -> Table:
            # If someone got there first, this is dropped: their change has set the next timer.
            if current is not table or slot.stopped_at is not None:
                return current
            after = deadlines.carry_out(table, max(now, when), due, plan)
            slot.unattended += 1
            if after.phase is Phase.PLAYING and slot.unattended >= deadlines.MOST_UNATTENDED_STEPS:
                after = deadlines.left_unattended(after, now)
            if table.only_computers_in_round and after.game.round.over:
                slot.unattended = 0  # nobody had anything to tap
            return after

        try:
            if self.connection and due in _NEED_CONNECTION:
                await self.connection.confirm()
            plan = await deadlines.plan_for(table, due)
            what = "; ".join(f"{seat} {action}" for seat, action in plan) or due.name.lower()
            await self._change(slot, what, edit)
        except Exception as error:
            if slot.table is table:
                if not (isinstance(error, Refused) and error.reason == "not-saved"):
                    log.exception("Table %d could not carry out %s", table.id, due.name)
                self._schedule(slot, not_before=self._clock.now() + RETRY_SECONDS)


def _live_as_guest(tables: Iterable[Table]) -> list[Table]:
    return [table for table in tables if table.guest and table.kind.in_channel and not table.paused]


def _check_room_for_guest(tables: Iterable[Table]) -> None:
    if len(_live_as_guest(tables)) >= MOST_GUEST_TABLES:
        raise Refused("guest-tables-full")


def _check_guest_seats(tables: Iterable[Table], *user_ids: int) -> None:
    """Refuse unless one of these people has a seat to spare, so that one busy friend holds nobody up."""
    live = _live_as_guest(tables)
    if all(sum(user_id in table.people for table in live) >= MOST_GUEST_SEATS for user_id in user_ids):
        raise Refused("guest-seats", most=MOST_GUEST_SEATS)


def check_room_for_person(tables: Iterable[Table], user_id: int) -> None:
    """Refuse another seat to someone at the limit, naming the channels of their longest unused tables."""
    tables = (table for table in tables if table.kind.in_channel)
    theirs = [table for table in tables if table.seat_of(user_id) is not None and user_id in table.people]
    if len(theirs) >= MOST_FOR_A_PERSON:
        theirs.sort(key=lambda table: table.active_at)
        channels = list(dict.fromkeys(f"<#{table.channel_id}>" for table in theirs))[:_CHANNELS_NAMED]
        raise Refused("too-many-seats", most=MOST_FOR_A_PERSON, channels=", ".join(channels))
