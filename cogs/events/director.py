"""Running the nights. Each step follows from the stored night alone, so a restart needs no recovery."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.engine.refusal import Refused
from bot.interactions.services import Services
from bot.store.mod_log import Entry
from bot.tables import pausing, seats
from bot.tables.player import Caller
from bot.tables.table import Ending, Phase, Table
from bot.tournament import entries, games, progress
from bot.tournament.night import Attendance, Night, Stage
from bot.tournament.nights import Edit
from cogs.base import UnoCog
from cogs.events.jobs import Jobs
from cogs.events.night_messages import Announcer, NightMessages
from cogs.events.table_opener import NoThread, TableOpener

RETRY_SECONDS = 30
_ORGANISER = Caller(0, "", moderator=True)
_LONGEST_SLEEP = 60 * 60
"""A long wait is checked this often, since the host's clock may be adjusted during it."""


class Director:
    def __init__(self, app: Services) -> None:
        self._clock, self._open_tables, self._nights = app.clock, app.open_tables, app.nights
        self.messages = NightMessages(app)
        self._announcer = Announcer(app, self.messages.mark)
        self.cut_off: Callable[[int], bool] = lambda guild_id: False
        """Whether taps from a server cannot arrive."""
        self._opener = TableOpener(app)
        self._jobs = Jobs(app.clock, app.publisher.counted, self._step)
        app.open_tables.listeners.append(self._table_changed)

    async def begin(self) -> None:
        """Take up the stored nights. Waits that were under way start again."""
        for night in await self._nights.unfinished():
            with suppress(Refused):
                await self._nights.change(night.id, progress.after_an_outage)
            self.follow(night.id)
        for table in self._open_tables:
            if table.night_id:
                self._jobs.ask(table.night_id)

    def follow(self, night_id: int) -> None:
        """Call after any change to a night: it takes the next step, and brings its messages up to date."""
        self._jobs.ask(night_id)
        self._announcer.mark(night_id)
        self.messages.mark(night_id)

    async def change(self, night_id: int, edit: Edit) -> Night:
        night = await self._nights.change(night_id, edit)
        self.follow(night_id)
        return night

    def at_table(self, night_id: int, user_id: int) -> bool:
        return any(table.night_id == night_id and user_id in table.people for table in self._open_tables)

    async def remove(self, night_id: int, user_id: int, organiser: Caller) -> None:
        """Take someone out of the night. The kick is in the organiser's name, as they may be playing."""
        entry = Entry(self._clock.wall(), organiser.id, "event-remove", user_id)
        at_table = self.at_table(night_id, user_id)
        edit = partial(entries.remove, user_id=user_id, by=organiser.id, at_table=at_table)
        await self._nights.change(night_id, edit, entry)
        kick = partial(seats.kick, caller=replace(organiser, moderator=True), user_id=user_id)
        for table in self._open_tables:
            if table.night_id == night_id and user_id in table.people:
                with suppress(Refused):  # the next step unseats them
                    await self._open_tables.change(table.id, "event", kick)
        self.follow(night_id)

    async def cancel(self, night: Night, organiser: Caller, *, for_good: bool) -> None:
        """End the night. An organiser at a table counts as stopping that game, so as not to dodge a loss."""
        entry = Entry(self._clock.wall(), organiser.id, "event-cancel")
        await self._nights.change(night.id, partial(progress.cancel, for_good=for_good), entry)
        stop = partial(pausing.stop, caller=replace(organiser, moderator=True))
        for table in self._open_tables:
            if table.night_id == night.id and table.seat_of(organiser.id) is not None:
                with suppress(Refused):  # the next step ends it
                    await self._open_tables.change(table.id, "event", stop)
        self.follow(night.id)

    def _table_changed(self, before: Table | None, table: Table) -> None:
        if table.night_id and (before is None or table.phase is not Phase.PLAYING):
            self.follow(table.night_id)

    async def _step(self, night_id: int) -> float | None:
        """Do the next thing that the night needs. Returns the seconds until it needs another, if known."""
        night = await self._nights.get(night_id)
        await self._tidy_tables(night_id, night)
        if night is None:
            return None
        if night.stage is Stage.OVER:
            for other in await self._nights.open_in(night.plan.guild_id):
                if not other.messages:  # next week's
                    self.follow(other.id)
            return None
        if self.cut_off(night.plan.guild_id):
            await self._nights.change(night_id, progress.after_an_outage)
            return RETRY_SECONDS
        if edit := await self._edit_for(night):
            await self.change(night_id, edit)
            return 0
        if sitting := games.to_open(night):
            try:
                await self._opener.step(night, sitting)
            except NoThread:
                if not night.blocked:
                    await self._nights.change(night_id, progress.blocked)
                    self.messages.mark(night_id)
                return RETRY_SECONDS
            self._announcer.mark(night_id)
            return 0
        due = progress.next_due(night)
        return due and min(max(0, due - self._clock.wall()), _LONGEST_SLEEP)

    async def _edit_for(self, night: Night) -> Edit | None:
        """The change that is due, if one is. For a roll call, this also posts the message."""
        now = self._clock.wall()
        if progress.is_due(night, now):
            return progress.advance
        if night.stage is Stage.ROLL_CALL and night.due is None:
            return partial(progress.announced, message_id=await self.messages.call_the_roll(night))
        for sitting in night.under_way:
            # Its saved table could not be read. If it has only just ended, the edit does nothing.
            if sitting.table_id and not self._open_tables.get(sitting.table_id):
                return partial(games.broken_off, table_id=sitting.table_id)
        return games.skip_if_empty if games.skip_if_empty(night, now) is not night else None

    async def _tidy_tables(self, night_id: int, night: Night | None) -> None:
        """End the tables that are paused or no longer needed, and unseat those who are out of the night."""
        playing = {each.table_id for each in night.current} if night and night.stage is Stage.PLAYING else ()
        for table in [table for table in self._open_tables if table.night_id == night_id]:
            edits = list(_unseatings(night, table)) if night else []
            if table.paused or table.id not in playing:
                edits = [lambda table, now: table.ended(Ending.STOPPED)]
            for edit in edits:
                try:
                    await self._open_tables.change(table.id, "event", edit)
                except Refused as refusal:
                    if refusal.reason == "not-saved":
                        raise


def _unseatings(night: Night, table: Table) -> Iterator[Callable[[Table, float], Table]]:
    """Being removed is a kick, so that it does not cost the rating that leaving does."""
    for user_id in table.people:
        entrant = night.entrant(user_id)
        if entrant and entrant.attendance is Attendance.REMOVED:
            yield partial(seats.kick, caller=_ORGANISER, user_id=user_id)
        elif entrant is None or entrant.attendance is not Attendance.HERE:
            yield partial(seats.leave, caller=Caller(user_id, ""))


class Events(UnoCog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self._director = self.bot.app.own(Director)
        self._director.cut_off = self.bot.outages.cuts_off_server

    async def begin(self) -> None:
        await self._director.begin()

    async def server_changed(self, guild_id: int) -> None:
        """Redraw the sign-ups, which show the server's language, its Jokers and whether games are rated."""
        for night in await self.bot.app.nights.open_in(guild_id):
            self._director.messages.mark(night.id)

    async def forget_person(self, user_id: int) -> bool:
        found = await self.bot.app.nights.forget(user_id)
        for night_id in found:
            self._director.follow(night_id)
        return bool(found)

    @UnoCog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._director.messages.touched({event.message_id})

    @UnoCog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._director.messages.touched(event.message_ids)

    @UnoCog.listener("on_guild_channel_update")
    @UnoCog.listener("on_guild_channel_delete")
    async def on_channel_change(self, channel: discord.abc.GuildChannel, after: object = None) -> None:
        self._director.messages.touched({channel.id})
