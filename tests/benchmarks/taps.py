"""Tap to answer, beside a bot that does nothing but answer."""

import asyncio
import math
import sys
import time
from pathlib import Path
from random import Random

from tests.benchmarks.figures import Figure, Meter, percentile, spread
from tests.benchmarks.venue import PACE, open_venue

FLOOR_BOT = (sys.executable, str(Path(__file__).with_name("floor_bot.py")))
MOST_TIMES_THE_FLOOR = 3


async def taps(tables=100, seconds=30, warm_up=10):
    """Tap to answer, beside a discord.py bot that only edits 15 buttons"""
    floor, floor_cpu = await _floor(tables / PACE, seconds)
    async with open_venue() as venue:
        await venue.seat(tables)
        await venue.start()
        async with venue.playing(warm_up):
            timings, meter = venue.measure(), Meter(venue.bot.pid)
            await asyncio.sleep(seconds)
            cpu = meter.read("uno-bot's CPU, of one core")
    ratio = percentile(timings.answers, 0.5) / percentile(floor, 0.5)
    return [
        Figure("Load", f"{timings.moves / seconds:.1f} moves a second, {len(timings.answers)} taps"),
        Figure("Yardstick", spread(floor)),
        Figure("uno-bot, commit included", spread(timings.answers)),
        Figure("Ratio of the medians", f"{ratio:.2f}", "at most 3", ratio <= MOST_TIMES_THE_FLOOR),
        floor_cpu,
        cpu,
    ]


async def _floor(rate, seconds):
    async with open_venue(FLOOR_BOT) as venue:
        user, random, sent = venue.discord.add_user("Ada"), Random(0), []
        await venue.start()
        message = (await user.slash(user.dm, "show")).message
        meter, end = Meter(venue.bot.pid), time.monotonic() + seconds
        while time.monotonic() < end:
            sent.append(user.tap(message, "card:0"))
            await asyncio.sleep(min(random.expovariate(rate), end - time.monotonic()))
        answers = [tap.seconds or math.inf for tap in await asyncio.gather(*sent)]
        return answers, meter.read("The yardstick's CPU, of one core")
