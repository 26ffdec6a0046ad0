"""The CPU that a move takes, beside release 1.1.0's."""

import asyncio
import math
from contextlib import AsyncExitStack

from tests.benchmarks.figures import Figure, Meter, duration, spread
from tests.benchmarks.release import hand_to_release, release_folder
from tests.benchmarks.scale import ROUND_TRIP
from tests.benchmarks.venue import open_venue

MOST_OF_THE_RELEASES = 1.1
"""No more than the release takes, with a tenth for noise."""


async def cost(tables=300, seconds=120, warm_up=60):
    """CPU for a move, while release 1.1.0 plays as many tables at the same time"""
    versions = {"uno-bot": False} | ({"Release 1.1.0": True} if release_folder() else {})
    async with AsyncExitStack() as stack:
        venues = [await stack.enter_async_context(open_venue(latency=ROUND_TRIP)) for _ in versions]
        for venue, released in zip(venues, versions.values(), strict=True):
            await venue.seat(tables)
            if released:
                await asyncio.to_thread(hand_to_release, venue.bot)
            await venue.start()
        runs = await asyncio.gather(*(_play(venue, seconds, warm_up) for venue in venues))
    figures = [Figure(name, details) for name, (_, details) in zip(versions, runs, strict=True)]
    if release_folder():
        ratio, most = runs[0][0] / (runs[1][0] or math.nan), MOST_OF_THE_RELEASES
        figures.append(Figure("Against the release", f"{ratio:.2f}", f"at most {most}", ratio <= most))
    return figures


async def _play(venue, seconds, warm_up):
    async with venue.playing(warm_up):
        timings, meter = venue.measure(), Meter(venue.bot.pid)
        await asyncio.sleep(seconds)
        moves = max(timings.moves, 1)
        cpu, requests = meter.bot_seconds / moves, venue.discord.traffic.kinds.total() / moves
        return cpu, (
            f"{duration(cpu)} and {requests:.1f} requests a move, over {moves} moves; "
            f"answers: {spread(timings.answers)}; public tables: {spread(timings.public_lags)}"
        )
