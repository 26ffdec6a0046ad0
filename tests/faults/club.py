"""The bot as a process, the loopback Discord it talks to, and parties of players at its tables."""

import asyncio
import sqlite3
import sys
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from pathlib import Path

from bot.engine.replay import Position
from bot.store.preferences import PersonSettings
from bot.tables import snapshot
from bot.tables.table import Phase
from tests.faults import audit
from tests.faults.player import Player
from tests.loopback.interactions import DEFERRED_UPDATE
from tests.loopback.process import BotProcess
from tests.loopback.server import Discord
from tests.patience import PATIENCE

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", *(f"P{n}" for n in range(11, 26)))
REDRAW_SECONDS = 0.2
"""Between two comparisons of the screens with what is saved, since each draws all of them."""
SEEDED_RUN = (sys.executable, str(Path(__file__).with_name("seeded_bot.py")), "run")


@asynccontextmanager
async def open_club(seed="faults", deadline=PATIENCE, *, unhurried=False, **settings):
    """On leaving, the bot must have sent nothing malformed and logged no traceback.

    An `unhurried` bot neither defers a slow tap nor drops one as it stops, however busy the machine is.
    """
    env = {"UNO_TEST_SEED": seed, "UNO_TEST_PATIENCE": str(PATIENCE) if unhurried else ""}
    async with Discord(**settings) as discord:
        discord.interactions.deadline = deadline
        discord.fault("GET", "*/emojis", status=403, times=None)  # in Unicode, screens can be foretold
        async with BotProcess(discord, SEEDED_RUN, env=env) as bot:
            yield Club(discord, bot)
            assert discord.violations == []
            assert "Traceback" not in bot.log


class Club:
    def __init__(self, discord, bot):
        self.discord, self.bot = discord, bot

    def sql(self, statement, *parameters):
        with closing(sqlite3.connect(self.bot.database, timeout=PATIENCE)) as connection, connection:
            return connection.execute(statement, parameters).fetchall()

    async def until(self, predicate, every=0.03):
        async with asyncio.timeout(PATIENCE):
            while not (outcome := predicate()):  # noqa: ASYNC110
                await asyncio.sleep(every)
        return outcome

    def party(self, size=2, channel=None, *, newcomers=False):
        """The bot knows the DMs of all but `newcomers`, since opening them is slow on purpose."""
        channel = channel or self.discord.add_guild().add_channel()
        users = [self.discord.add_user(name) for name in NAMES[:size]]
        for user in () if newcomers else users:
            settings = PersonSettings(dm_channel_id=user.dm.id).model_dump_json()
            self.sql("INSERT INTO people VALUES (?, ?)", user.id, settings)
        return Party(self, channel, [Player(user, channel, seat) for seat, user in enumerate(users)])

    async def dealt(self, size=2, channel=None, **options):
        party = self.party(size, channel)
        await party.gather(**options)
        await party.start()
        return party


class Party:
    def __init__(self, club, channel, players):
        self.club, self.channel, self.players = club, channel, players
        self.host = players[0].user
        self.table_id = None

    @property
    def tables(self):
        """The public messages that show it. There should be one."""
        return [message for message in self.channel.history() if not message.content]

    @property
    def table(self):
        return self.tables[-1]

    @property
    def saved(self):
        [(saved,)] = self.club.sql("SELECT snapshot FROM tables WHERE id = ?", self.table_id)
        return snapshot.load(saved)

    @property
    def log(self):
        rows = self.club.sql("SELECT what FROM moves WHERE table_id = ? ORDER BY id", self.table_id)
        return [what for (what,) in rows]

    @property
    def over(self):
        return self.saved.phase is Phase.OVER

    def rig(self, *hands, **position):
        """While the bot is stopped. Seat 0 is to play on a red 5."""
        table = self.saved
        rules, was = table.setup.rules, table.game.round
        new = Position(hands=hands, discard="R5", draw="Y1 Y2 Y3 Y4", rules=rules, **position).match()
        round = replace(new.round, step=was.step + 100, plays=was.plays + 100)
        rigged = replace(table, match=replace(table.game, round=round), log=())
        self.club.sql("UPDATE tables SET snapshot = ? WHERE id = ?", snapshot.dump(rigged), table.id)

    async def gather(self, **options):
        await self.host.slash(self.channel, "uno start", **options)
        await self.club.until(lambda: self.tables)
        self.table_id = int(self.table.button("Join").custom_id.split(":")[2])
        for player in self.players[1:]:
            await player.user.press(self.table, "Join")
            await self.club.until(lambda name=player.user.name: name in self.table.text)

    async def start(self):
        await self.host.press(self.table, "Start")
        await self.club.until(lambda: all(player.hand for player in self.players))

    def asked(self):
        return next((player for player in self.players if player.choice()), None)

    async def mover(self):
        return await self.club.until(self.asked)

    async def play(self, changes=3):
        """Until the table has been changed that often, or the match is over."""
        goal = len(self.log) + changes
        async with asyncio.timeout(PATIENCE + changes):
            while len(self.log) < goal and not self.over:
                player = self.asked()
                if player is None or (await player.move()).type == DEFERRED_UPDATE:
                    await asyncio.sleep(0.05)

    async def settles(self, *, public=True):
        """Every screen comes to show what is saved, and what is saved is what the players were told."""
        try:
            await self.club.until(lambda: not audit.stale_screens(self, public), REDRAW_SECONDS)
        except TimeoutError:
            raise AssertionError(audit.stale_screens(self, public)) from None
        audit.check_books(self)

    async def goes_on(self, *, public=True):
        await self.play()
        await self.settles(public=public)
