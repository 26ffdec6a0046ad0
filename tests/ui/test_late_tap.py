"""A tap that Discord will no longer take an answer to. An overloaded bot has thousands."""

import gc
import weakref
from types import SimpleNamespace
from unittest.mock import Mock

from bot.tables.clock import Clock
from bot.ui.api.discord_api import Code, Failed
from bot.ui.interactions.tap import Tap


async def test_it_is_tried_once_and_freed_without_waiting_for_a_garbage_collection():
    tries = []

    async def too_late(*answer):
        tries.append(answer)
        raise Failed(404, Code.TOO_LATE, "Unknown interaction")

    app = SimpleNamespace(clock=Clock(), api=SimpleNamespace(answer=too_late))
    tap = Tap(app, Mock(locale=SimpleNamespace(value="en-US")))
    gc.disable()
    try:
        await tap.defer()
        await tap.defer()
        kept = weakref.ref(tap)
        del tap
        assert kept() is None
    finally:
        gc.enable()
    assert len(tries) == 1
