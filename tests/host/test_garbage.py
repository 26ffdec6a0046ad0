import gc
import weakref

import pytest

from bot.host import garbage
from tests.hand_clock import HandClock


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(garbage, "FULL_SECONDS", 10 * garbage.STEP_SECONDS)
    gc.disable()
    garbage.collect_in_steps(clock := HandClock())
    yield clock
    gc.enable()


async def test_every_step_frees_new_garbage(clock):
    for _ in range(3):
        left = weakref.ref(Cycle())
        assert left()
        await clock.advance(garbage.STEP_SECONDS)
        assert left() is None


async def test_garbage_that_outlived_a_step_waits_for_each_full_collection(clock):
    for _ in range(2):
        left = weakref.ref(held := Cycle())
        await clock.advance(garbage.STEP_SECONDS)
        del held
        await clock.advance(garbage.FULL_SECONDS - garbage.STEP_SECONDS)
        assert left() is None
