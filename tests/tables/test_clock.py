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
