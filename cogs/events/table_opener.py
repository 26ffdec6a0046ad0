"""Giving a night's table its thread, and dealing it there."""

from functools import partial

from bot.engine.refusal import Refused
from bot.interactions.services import Services
from bot.store.current_setups import up_to_date
from bot.tables.lost_time import shifted
from bot.tables.open_tables import check_room_for_person
from bot.tournament import entries, games
from bot.tournament.night import Night, Sitting
from bot.transport.discord_api import Code, Failed
from bot.transport.retries import LateRequests
from bot.ui.localizer import localizer_for
from cogs.events.night_messages import words_of
from cogs.events.screens import call_to_table, thread_name

MOST_LOST_THREADS = 32


class NoThread(Exception):
    """The table cannot be opened for now, because Discord refuses its thread or a limit is reached."""


class TableOpener:
    def __init__(self, app: Services) -> None:
        self._api, self._store, self._clock = app.api, app.store, app.clock
        self._open_tables, self._nights = app.open_tables, app.nights
        self._late_requests = LateRequests(app.clock)

    async def step(self, night: Night, sitting: Sitting) -> None:
        """Take the next step towards an open table. Each is safe to take again after a crash."""
        thread_id = night.thread_of(sitting)
        if await self._drop_one_who_cannot_sit(night, sitting):
            return
        try:
            if thread_id is None:
                made = await self._thread(night, sitting)
                await self._nights.change(night.id, lambda n, now: n.with_thread(sitting.number, made))
            elif self._open_tables.at(thread_id) or not await self._call(night, sitting, thread_id):
                await self._nights.change(night.id, lambda n, now: n.without_thread(thread_id))
            else:
                setup = await up_to_date(self._store, night.plan.guild_id, night.plan.setup)
                table = games.dealt(night, sitting, thread_id, setup, self._clock.now())
                if sitting.moved_from and (lost := await self._open_tables.find(sitting.moved_from)):
                    table = games.carried_on(shifted(lost, -self._clock.drift()), table, self._clock.now())
                await self._open_tables.open(table)
        except Failed as failure:
            if failure.transient:
                raise
            raise NoThread from failure
        except Refused as refusal:
            if refusal.reason != "too-many-tables":
                raise
            raise NoThread from refusal

    async def _drop_one_who_cannot_sit(self, night: Night, sitting: Sitting) -> bool:
        for player in games.players_of(night, sitting):
            try:
                check_room_for_person(self._open_tables, player.id)
                await self._store.sanctions.require_not_banned(night.plan.guild_id, player.id)
            except Refused:
                await self._nights.change(night.id, partial(entries.drop, user_id=player.id))
                return True
        return False

    async def _thread(self, night: Night, sitting: Sitting) -> int:
        """Make the thread, unless it was made already and the answer was lost.

        Ids rise with time, so a thread of an earlier night has a lower id than this night's message.
        """
        plan = night.plan
        if len(night.lost_threads) >= MOST_LOST_THREADS or not night.messages:
            raise NoThread
        name = thread_name(localizer_for(plan.language), night, sitting)
        for thread_id, its_name in (await self._api.own_threads(plan.guild_id, plan.channel_id)).items():
            if its_name == name and thread_id > night.messages[0] and thread_id not in night.lost_threads:
                return thread_id
        if self._late_requests.seconds_left(night.id):
            raise Failed(0, 0, "A thread that was asked for may yet appear")
        with self._late_requests.watching(night.id):
            return await self._api.create_thread(plan.channel_id, name)

    async def _call(self, night: Night, sitting: Sitting, thread_id: int) -> bool:
        """Mention the players, which adds them to the thread and wakes it. Returns whether it is usable."""
        notice = call_to_table(await words_of(self._store, night), night, sitting)
        try:
            await self._api.send(thread_id, notice, f"{thread_id:x}-{sitting.game}")
        except Failed as failure:
            if failure.code in (Code.CHANNEL_GONE, Code.THREAD_LOCKED):
                return False
            raise
        return True
