"""The CPU that a move takes, beside release 1.0.0's."""

import asyncio
from statistics import median

from tests.benchmarks.figures import Figure, Meter, duration, spread
from tests.benchmarks.release import hand_to_release, release_folder
from tests.benchmarks.scale import ROUND_TRIP
from tests.benchmarks.venue import open_venue

MOST_OF_THE_RELEASES = 0.6


async def cost(tables=300, seconds=30, warm_up=20, tries=2):
    """CPU for a move, in alternating runs of this version and release 1.0.0"""
    versions = {"uno-bot": False} | ({"Release 1.0.0": True} if release_folder() else {})
    figures, costs = [], {name: [] for name in versions}
    for _ in range(tries):
        for name, released in versions.items():
            cpu, details = await _run(tables, seconds, warm_up, released)
            costs[name].append(cpu)
            figures.append(Figure(name, f"{duration(cpu)} a move; {details}"))
    if release_folder():
        ours, theirs = map(median, costs.values())
        ratio, most = ours / theirs, MOST_OF_THE_RELEASES
        figures.append(Figure("Against the release", f"{ratio:.2f}", f"at most {most}", ratio <= most))
    return figures


async def _run(tables, seconds, warm_up, released):
    async with open_venue(latency=ROUND_TRIP) as venue:
        await venue.seat(tables)
        if released:
            await asyncio.to_thread(hand_to_release, venue.bot)
        await venue.start()
        async with venue.playing(warm_up):
            timings, meter = venue.measure(), Meter(venue.bot.pid)
            await asyncio.sleep(seconds)
            moves = max(timings.moves, 1)
            requests = venue.discord.traffic.kinds.total() / moves
            details = f"{moves} moves of {requests:.1f} requests; answers: {spread(timings.answers)}"
            return meter.bot_seconds / moves, details
