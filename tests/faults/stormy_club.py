"""A club whose bot may die at any moment, and what it takes to get something done there."""

import asyncio
import re
import sqlite3
import sys
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager
from pathlib import Path

from bot.store.preferences import ServerSettings
from tests.faults.club import Club
from tests.loopback.interactions import REPLY, UPDATE
from tests.loopback.limits import Limits, Rate
from tests.loopback.process import BotProcess
from tests.loopback.server import Discord
from tests.patience import PATIENCE

SOAK_RUN = (sys.executable, str(Path(__file__).with_name("soak_bot.py")), "run")
ROUND_TRIP_SECONDS = 0.03
TAP_SECONDS = 0.08
STARVED_SECONDS = 20
_TOKEN = re.compile(r"[0-9a-f]{32}")
"""The loopback's interaction tokens look like this, and so does the secret part of the bot's."""


@asynccontextmanager
async def open_stormy_club():
    limits = Limits(channel=Rate(5, 0.5), token=Rate(5, 0.2))  # as hurried as the bot
    async with Discord(latency=ROUND_TRIP_SECONDS, limits=limits) as discord:
        discord.traffic.keep = False
        discord.fault("GET", "*/emojis", status=403, times=None)  # in Unicode, screens can be foretold
        async with BotProcess(discord, SOAK_RUN, start=False) as bot:
            club = StormyClub(discord, bot)
            await club.start()
            try:
                yield club
            finally:
                club.let_go_of_the_database()
            club.check_conduct()


class StormyClub(Club):
    def __init__(self, discord, bot):
        super().__init__(discord, bot)
        self.figures = Counter()
        self.moving_commands = ["uno hand", "uno table"]
        self.resting = False  # nobody taps
        self.waiting_since = {}  # for each game its last answered move, and for each errand its start
        self.screens = defaultdict(list)  # by table id, each message that has had a button for it
        self._placed = set()
        self._alive, self._death = asyncio.Event(), None
        self._reader = None
        discord.on_change.append(self._place)

    def sql(self, statement, *parameters):
        """Read-only, so that what a kill leaves of the write-ahead log is left for the bot."""
        if self._reader is None:
            read_only = f"{self.bot.database.as_uri()}?mode=ro"
            self._reader = sqlite3.connect(read_only, timeout=PATIENCE, uri=True)
        return self._reader.execute(statement, parameters).fetchall()

    def let_go_of_the_database(self):
        if self._reader:
            self._reader.close()
            self._reader = None

    def add_server(self, setup):
        guild, settings = self.discord.add_guild(), ServerSettings(setup=setup).model_dump_json()
        super().sql("INSERT INTO servers VALUES (?, ?)", guild.id, settings)
        return guild

    async def start(self):
        self.let_go_of_the_database()
        await self.bot.start()
        self._death = asyncio.get_running_loop().create_future()
        self._alive.set()

    def kill(self, moment):
        if self.bot.running:
            self.bot.kill()
            self.figures.update(["kills", f"kills {moment}"])
            self._alive.clear()
            if not self._death.done():
                self._death.set_result(None)

    async def let_the_starved_move(self):
        """On a busy machine, a life may be too short to answer anyone. A stuck game stays stuck."""

        def starved():
            return any(since < time.monotonic() - STARVED_SECONDS for since in self.waiting_since.values())

        self.figures["lives prolonged for a starved game"] += starved()
        await self.until(lambda: not starved())

    async def moment(self):
        """The time between two taps, and then as long as the bot is down."""
        await asyncio.sleep(TAP_SECONDS)
        await self._alive.wait()

    async def answer_to(self, tap):
        """The Interaction, or None if the bot died first. An answer that was on its way may still arrive."""
        tap = asyncio.ensure_future(tap)
        await asyncio.wait([tap, self._death], return_when=asyncio.FIRST_COMPLETED)
        await self._alive.wait()
        return tap.result() if tap.done() else None

    async def insist(self, act, saved):
        """Repeats `act()` until `saved()`, which must be true as soon as the bot has answered."""
        self.waiting_since[act] = time.monotonic()
        async with asyncio.timeout(2 * PATIENCE):  # a rest that fails meanwhile says more
            await self.moment()
            while not (outcome := saved()):
                if not self.resting and (tap := act()) and (answer := await self.answer_to(tap)):
                    assert answer.type not in (REPLY, UPDATE) or saved(), f"answered, not saved: {answer}"
                await self.moment()
        del self.waiting_since[act]
        return outcome

    def is_placed(self, message):
        return message.id in self._placed

    def _place(self, message):
        if not (self.is_placed(message) or message.content):
            ids = (re.match(r"uno:[\w-]+:(\d+)", button.custom_id or "") for button in message.buttons)
            if found := next(filter(None, ids), None):
                self._placed.add(message.id)
                self.screens[int(found[1])].append(message)

    def check_conduct(self):
        log = self.bot.log
        assert self.discord.violations == []
        assert "Traceback" not in log, log[log.find("Traceback") - 200 :][:4000]
        assert not _TOKEN.search(log), "a token is in the log"
