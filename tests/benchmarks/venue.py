"""`uno-bot run` against a loopback Discord, with a party at each of its tables."""

import asyncio
import gc
import time
from contextlib import asynccontextmanager

from bot.host import garbage
from bot.store.setup import Setup
from bot.ui.emojis import wanted
from tests.benchmarks import seeding
from tests.benchmarks.party import Party, Timings
from tests.benchmarks.release import hand_to_release, release_emojis
from tests.loopback.process import RUN, BotProcess
from tests.loopback.server import Discord
from tests.patience import PATIENCE

PACE = 5
"""Seconds between the moves at one table."""
TABLES_A_SERVER = 5
CHATTY = 10
"""One table in this many has chat in its channel."""
DEFAULT_SETUP = Setup()
SHORT_PAUSES = (2_000, 10, 2_000)


@asynccontextmanager
async def open_venue(command=RUN, **settings):
    """Seat the parties, then `start`. A figure counts only if the bot sent and logged nothing wrong."""
    async with Discord(**settings) as discord, BotProcess(discord, command, start=False, fresh=True) as bot:
        discord.traffic.keep = False
        for name in wanted().values():
            discord.application.add_emoji(name)
        try:
            yield Venue(discord, bot)
        finally:
            gc.unfreeze()
            gc.set_threshold(*garbage.THRESHOLDS)
        assert bot.running
        assert discord.violations == []
        assert "Traceback" not in bot.log
        bot.kill()
        await discord.until(lambda: not discord.traffic.in_flight)


class Venue:
    def __init__(self, discord, bot):
        self.discord, self.bot = discord, bot
        self.parties = []
        self._by_place = {}
        discord.on_change.append(self._changed)

    def _changed(self, message):
        if party := self._by_place.get(message.channel):
            party.sees(message)

    async def seat(
        self, tables, setup=DEFAULT_SETUP, *, dealt=True, dms_known=True, tables_a_server=TABLES_A_SERVER
    ):
        """Returns the new parties."""
        discord, first, saved, everyone = self.discord, len(self.parties), [], []
        for number in range(first, first + tables):
            guild = discord.guilds[-1] if (number - first) % tables_a_server else discord.add_guild()
            channel = guild.add_channel()
            users = [discord.add_user(f"Player {number}{seat}") for seat in range(seeding.SEATS)]
            self.parties.append(party := Party(channel, users, number))
            party.chats = number % CHATTY == 0
            self._by_place |= dict.fromkeys((channel, *(user.dm for user in users)), party)
            table = seeding.lobby_of(users, channel, setup)
            saved.append(seeding.under_way(table, number) if dealt else table)
            everyone += users
        await seeding.seed(self.bot.database, discord, saved, everyone if dms_known else ())
        return self.parties[first:]

    async def start(self, seconds=PATIENCE, *, released=False):
        """With `released`, it is release 1.1.0 that plays."""
        if released:
            await asyncio.to_thread(hand_to_release, self.bot)
            self.discord.application.emojis.clear()
            for name in await asyncio.to_thread(release_emojis):
                self.discord.application.add_emoji(name)
        gc.freeze()  # a pause of this process would count against the bot
        gc.set_threshold(*SHORT_PAUSES)
        await self.bot.start(seconds)

    def measure(self):
        """Forget what has happened so far. Returns the timings that fill from now on."""
        timings = Timings()
        for party in self.parties:
            party.timings = timings
        self.discord.traffic.clear()
        return timings

    def unshown(self, *, with_chat=False):
        """How far behind each public table is that is not current."""
        parties = (party for party in self.parties if party.chats or not with_chat)
        return [time.monotonic() - party.unshown_since for party in parties if party.unshown_since]

    @asynccontextmanager
    async def playing(self, warm_up, pace=PACE):
        """During the first half of `warm_up` the parties arrive, tap once and begin. With none, they all
        begin at once and the bot has no tokens."""

        async def attend(party, place):
            if warm_up:
                await asyncio.sleep(warm_up / 2 * place / len(self.parties))
                await party.refresh()
            await party.play(pace)

        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(attend(party, place)) for place, party in enumerate(self.parties)]
            tasks += [group.create_task(party.chat()) for party in self.parties if party.chats]
            await asyncio.sleep(warm_up)
            yield
            for task in tasks:
                task.cancel()
