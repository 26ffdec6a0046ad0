"""The bot in the test's own process, against a loopback Discord, on a clock that can skip ahead."""

import asyncio
from contextlib import asynccontextmanager

from bot.cli.connection import log_in_patiently
from bot.client import UnoBot
from bot.settings import Settings
from bot.store.store import Store
from bot.tables.clock import Clock


class SkippingClock(Clock):
    """Real time that a test can skip ahead."""

    def __init__(self):
        super().__init__()
        self._skipped, self._pending = 0, []

    def now(self):
        return super().now() + self._skipped

    def call_at(self, when, callback):
        def ring():
            handle.cancel()
            callback()

        handle = super().call_at(when, ring)
        self._pending.append((when, handle, ring))
        return handle

    async def skip(self, seconds):
        self._skipped += seconds
        for when, handle, ring in list(self._pending):
            if when <= self.now() and not handle.cancelled():
                ring()
        while self._tasks:
            await asyncio.wait(self._tasks)


@asynccontextmanager
async def running(discord, path):
    store = Store(path)
    await store.database.open()
    settings = Settings(UNO_API_URL=discord.api_url, UNO_GATEWAY_URL=discord.gateway_url)
    try:
        async with UnoBot(store, SkippingClock()) as bot:
            bot._connection.guild_ready_timeout = 0.05
            await log_in_patiently(bot, settings, discord.token)
            connected = asyncio.create_task(bot.connect())
            await bot.wait_until_ready()
            yield bot
            connected.cancel()
    finally:
        await store.database.close()
