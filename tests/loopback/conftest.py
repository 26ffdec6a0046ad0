"""A small real discord.py bot, in this process, connected to a loopback Discord."""

import asyncio

import discord
import pytest
import yarl
from discord.ext import commands
from discord.gateway import DiscordWebSocket
from discord.http import Route

from tests.loopback.server import Discord
from tests.patience import PATIENCE


class TinyBot(commands.AutoShardedBot):
    """Leaves its interactions in a queue for the test to answer."""

    def __init__(self, **intents):
        intents = discord.Intents(**{"guilds": True, "guild_messages": True} | intents)
        super().__init__(commands.when_mentioned, intents=intents, guild_ready_timeout=0.01)
        self.interactions = asyncio.Queue()

    async def before_identify_hook(self, shard_id, *, initial=False):
        """Skips the library's wait of 5 s."""

    async def on_interaction(self, interaction):
        self.interactions.put_nowait(interaction)

    async def heard(self):
        return await asyncio.wait_for(self.interactions.get(), PATIENCE)

    def expect(self, event):
        return self.wait_for(event, timeout=PATIENCE)


@pytest.fixture
async def loopback(monkeypatch):
    async with Discord() as server:
        server.interactions.deadline = PATIENCE
        monkeypatch.setattr(Route, "BASE", server.api_url)
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(server.gateway_url))
        yield server


@pytest.fixture
def channel(loopback):
    return loopback.add_guild().add_channel()


@pytest.fixture
def ada(loopback):
    return loopback.add_user("Ada", "tr", ["manage_messages"])


@pytest.fixture
async def connect(loopback):
    started = []

    async def connect(**intents):
        bot = TinyBot(**intents)
        running = asyncio.create_task(bot.start(loopback.token))
        started.append((bot, running))
        await loopback.until(lambda: bot.is_ready() or running.done())
        if running.done():
            running.result()
        return bot

    yield connect
    for bot, running in started:
        await bot.close()
        await asyncio.wait([running])


@pytest.fixture
async def bot(connect, channel):
    return await connect()


@pytest.fixture
def room(bot, channel):
    """The channel as the bot knows it."""
    return bot.get_channel(channel.id)


@pytest.fixture
async def table(room, channel):
    """A message of the bot's, as people see it."""
    view = discord.ui.View()
    for name in ("draw", "hand", "create", "before", "during", "lost", "heard", "disabled"):
        view.add_item(discord.ui.Button(label=name, custom_id=name, disabled=name == "disabled"))
    view.add_item(discord.ui.Select(custom_id="length", options=[discord.SelectOption(label="200")]))
    view.stop()
    return channel.messages[(await room.send("table", view=view)).id]
