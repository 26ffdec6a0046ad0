import sys

import pytest

from tests.loopback.limits import Limits
from tests.loopback.process import BotProcess
from tests.loopback.server import Discord
from tests.patience import PATIENCE


@pytest.fixture
async def discord():
    async with Discord(limits=Limits.lifted()) as server:
        server.interactions.deadline = PATIENCE
        yield server
    assert server.violations == []


@pytest.fixture
async def bot(discord):
    """Not started yet."""
    async with BotProcess(discord, start=False) as process:
        (process.folder / ".env").touch(mode=0o600)  # so that the checkout's own is never read or written
        yield process


@pytest.fixture
def uno_bot(discord, bot):
    """Runs a subcommand to its end with the bot's settings, and returns its exit code and output."""

    async def uno_bot(*words, **changed):
        command = (sys.executable, "-m", "bot", *words)
        async with BotProcess(discord, command, env=bot.env | changed, start=False) as process:
            (process.folder / ".env").touch(mode=0o600)
            return await process.run(), process.log

    return uno_bot


@pytest.fixture
async def nowhere():
    """A loopback Discord that has shut down."""
    async with Discord() as server:
        pass
    return server
