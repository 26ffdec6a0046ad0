"""Each benchmark at a toy size, so that none rots. Nothing here depends on speed."""

import asyncio
import math
import sys
from inspect import signature

import pytest

from tests.benchmarks import venue
from tests.benchmarks.catalogue import BENCHMARKS
from tests.benchmarks.figures import Figure, percentile
from tests.benchmarks.neighbours import not_slowed
from tests.loopback.process import BotProcess
from tests.loopback.server import Discord
from tests.patience import PATIENCE
from tests.sizes import LONG

TOY = {
    "servers": 3,
    "repeats": 1,
    "tries": 1,
    "tables": 2,
    "people": 4,
    "seconds": 0.3,
    "warm_up": 0.2,
    "moves": 10,
    "results": 200,
    "steps": 1,
    "effort": 0,
    "runs": 1,
    "rounds": 1,
    "lines": 2,
    "jokers": 4,
    "file_bytes": 1000,
    "stretch": 0.3,
}


def _patient_discord(**settings):
    discord = Discord(**settings)
    discord.interactions.deadline = PATIENCE
    return discord


def _quickly_started_bot(*arguments, fresh, **options):
    """A fork spoils the figures, which nothing here reads."""
    return BotProcess(*arguments, fresh=fresh and LONG, **options)


def _at_toy_size(benchmark):
    return benchmark(**{name: TOY[name] for name in signature(benchmark).parameters if name in TOY})


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmarks read /proc")
async def test_every_benchmark_runs_and_finished_tables_leave_nothing(monkeypatch):
    monkeypatch.setattr(venue, "Discord", _patient_discord)
    monkeypatch.setattr(venue, "BotProcess", _quickly_started_bot)
    names = BENCHMARKS.keys() - {"scale"}  # which `limit` runs
    names -= set() if LONG else {"cli"}  # which starts thirty interpreters
    reports = await asyncio.gather(*(_at_toy_size(BENCHMARKS[name]) for name in names))
    assert all(reports)
    figures = {figure.name: figure for report in reports for figure in report}
    assert "Release 1.1.0, 2: Tap to answer" in figures
    assert figures["Objects left once all tables have ended"].met


def test_a_percentile_is_a_sample_and_none_meets_no_target():
    samples = [*range(1, 100), math.inf]
    assert [percentile(samples, share) for share in (0.5, 0.99, 1)] == [50, 99, math.inf]
    assert not percentile([], 0.99) <= 1


def test_a_neighbour_is_slowed_by_a_longer_usual_wait_or_by_a_longer_tail():
    alone = [0.1] * 10
    assert not_slowed([0.15] * 9 + [0.5], alone)
    assert not any(not_slowed(waits, alone) for waits in ([0.25] * 10, [0.1] * 9 + [0.7], []))


def test_a_miss_is_printed_as_one():
    assert str(Figure("Ratio", "4", "at most 3", met=False)).endswith("4  [at most 3: MISSED]")
