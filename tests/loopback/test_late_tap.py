"""A tap that Discord no longer takes an answer to. An overloaded bot has thousands."""

import gc
import weakref
from types import SimpleNamespace

import pytest

from bot.interactions.tap import Tap
from bot.tables.clock import Clock
from bot.transport.discord_api import DiscordApi
from bot.transport.rate_limit import GlobalRateLimit


@pytest.fixture
def no_garbage_collection():
    gc.disable()
    yield
    gc.enable()


async def test_it_is_freed_without_a_garbage_collection(loopback, bot, table, ada, no_garbage_collection):
    loopback.interactions.deadline = 0.01
    await ada.tap(table, "draw")
    tap = Tap(SimpleNamespace(clock=Clock(), api=DiscordApi(bot, GlobalRateLimit())), await bot.heard())
    await tap.defer()
    assert not tap.answered
    kept = weakref.ref(tap)
    del tap
    assert kept() is None
