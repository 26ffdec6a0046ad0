"""The CPU that a move takes and how long its screens take, beside release 1.1.0's."""

import asyncio
import math
from contextlib import AsyncExitStack
from typing import NamedTuple

from tests.benchmarks.figures import Figure, Meter, duration, percentile, spread
from tests.benchmarks.release import release_folder
from tests.benchmarks.scale import ROUND_TRIP
from tests.benchmarks.venue import open_venue

SHARE_OF_THE_RELEASES = 0.6
SLOWER_ANSWER_SECONDS = 0.01
PUBLIC_LAG_SECONDS = 6


class Run(NamedTuple):
    cpu: float
    median_answer: float
    worst_lag: float
    details: str


async def cost(tables=100, seconds=60, warm_up=30):
    """CPU for a move, and the waits at three times the tables, while release 1.1.0 plays as many"""
    few, many = [await _side_by_side(size, seconds, warm_up) for size in (tables, 3 * tables)]
    slower, lag = many["uno-bot"].median_answer - few["uno-bot"].median_answer, many["uno-bot"].worst_lag
    figures = [
        *(Figure(f"{name}, {tables} tables", run.details) for name, run in few.items()),
        *(Figure(f"{name}, {3 * tables} tables", run.details) for name, run in many.items()),
        Figure(
            "Median answer, longer by", duration(slower), "at most 10 ms", slower <= SLOWER_ANSWER_SECONDS
        ),
        Figure("Public table behind, at worst", duration(lag), "at most 6 s", lag <= PUBLIC_LAG_SECONDS),
    ]
    if release_folder():
        share, most = few["uno-bot"].cpu / (few["Release 1.1.0"].cpu or math.nan), SHARE_OF_THE_RELEASES
        figures.append(Figure("CPU against the release", f"{share:.2f}", f"at most {most}", share <= most))
    return figures


async def _side_by_side(tables, seconds, warm_up):
    versions = {"uno-bot": False} | ({"Release 1.1.0": True} if release_folder() else {})
    async with AsyncExitStack() as stack:
        venues = [await stack.enter_async_context(open_venue(latency=ROUND_TRIP)) for _ in versions]
        for venue, released in zip(venues, versions.values(), strict=True):
            await venue.seat(tables)
            await venue.start(released=released)
        runs = await asyncio.gather(*(_play(venue, seconds, warm_up) for venue in venues))
    return dict(zip(versions, runs, strict=True))


async def _play(venue, seconds, warm_up):
    async with venue.playing(warm_up):
        timings, meter = venue.measure(), Meter(venue.bot.pid)
        await asyncio.sleep(seconds)
        moves, lags = max(timings.moves, 1), timings.public_lags + venue.unshown()
        cpu, requests = meter.bot_seconds / moves, venue.discord.traffic.kinds.total() / moves
        details = (
            f"{duration(cpu)} and {requests:.1f} requests a move, over {moves} moves; "
            f"answers: {spread(timings.answers)}; public tables: {spread(lags)}"
        )
        return Run(cpu, percentile(timings.answers, 0.5), percentile(lags, 1), details)
