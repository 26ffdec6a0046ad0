import asyncio
import time

import pytest

from bot.tables.clock import Clock


@pytest.mark.parametrize("jump", [-86_400, 86_400])
def test_only_the_wall_time_follows_the_hosts_clock(monkeypatch, jump):
    monkeypatch.setattr(time, "monotonic", lambda: 50.0)
    monkeypatch.setattr(time, "time", lambda: 1_000_000.0)
    clock = Clock()
    monkeypatch.setattr(time, "monotonic", lambda: 55.0)
    monkeypatch.setattr(time, "time", lambda: 1_000_005.0 + jump)
    assert (clock.now(), clock.wall()) == (1_000_005, 1_000_005 + jump)


async def test_with_a_tick_timers_are_set_for_its_next_multiple(monkeypatch):
    delays = []
    monkeypatch.setattr(Clock, "now", lambda clock: 100.0)
    with monkeypatch.context() as patch:
        patch.setattr(asyncio.get_running_loop(), "call_later", lambda delay, callback: delays.append(delay))
        for when in (100.1, 100.4, 100.5, 100.6):
            Clock(tick=0.5).call_at(when, print)
    assert delays == [0.5, 0.5, 0.5, 1]
