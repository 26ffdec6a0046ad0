"""A stop that comes just as the bot becomes ready."""

import asyncio

from bot.client import UnoBot
from bot.store.db import application
from bot.store.store import Store
from tests.hand_clock import HandClock


async def test_closing_waits_for_the_first_write_and_allows_no_other(monkeypatch, tmp_path):
    bot, order = UnoBot(Store(tmp_path / "uno.sqlite3"), HandClock()), []

    async def adopt(*_):
        await asyncio.sleep(0.05)
        order.append("written")

    async def close():
        await bot.close()
        order.append("closed")

    monkeypatch.setattr(application, "adopt", adopt)
    await bot.app.clock.stop(0)  # so that getting ready starts no chores
    async with bot:
        await asyncio.gather(bot.on_ready(), close())
        await bot.on_ready()
    assert order == ["written", "closed"]
