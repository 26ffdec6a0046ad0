"""Starting with many saved tables, and dealing many at once."""

import asyncio
import math
import time
from bisect import bisect_left
from random import Random

from bot.transport.rate_limit import GLOBAL_LIMIT
from tests.benchmarks.figures import MB, Figure, Meter, duration, percentile, resident_bytes, spread
from tests.benchmarks.scale import ROUND_TRIP
from tests.benchmarks.venue import open_venue

TAP_GAP = 0.25
DEALING_PATIENCE = 3600


async def startup(tables=5000, seconds=20):
    """A start with saved tables, while a move is made at one of them every quarter of a second"""
    async with open_venue(latency=ROUND_TRIP) as venue:
        await venue.seat(tables)
        traffic, random, timings = venue.discord.traffic, Random(0), venue.measure()
        traffic.keep, launched = True, time.monotonic()
        await venue.start()
        connected, meter, taps = time.monotonic(), Meter(venue.bot.pid), []
        for party in random.sample(venue.parties, min(tables, math.ceil(seconds / TAP_GAP))):
            player = party.asked[0]
            taps.append(asyncio.create_task(party.tap(player, *player.choices[0])))
            await asyncio.sleep(TAP_GAP)
        first, *_ = await asyncio.gather(*taps)
        answered = first.sent_at + (first.seconds or math.inf) - connected
        counted = [request.time for request in traffic.requests if request.counted]
        busiest = max(bisect_left(counted, at + 1) - place for place, at in enumerate(counted))
        calm = busiest <= GLOBAL_LIMIT and not traffic.statuses[429]
        burst = f"{busiest} in the busiest second, {len(counted)} in all, {traffic.statuses[429]} refused"
        worst = percentile(timings.answers, 1)
        return [
            Figure("Launch to connected", duration(connected - launched)),
            Figure("Connected to the first answer", duration(answered), "within 5 s", answered <= 5),
            Figure("Tap to answer", spread(timings.answers), "all answered", worst < math.inf),
            Figure("Counted requests", burst, "no burst", calm),
            Figure("Resident memory", f"{resident_bytes(venue.bot.pid) / MB:.0f} MB"),
            meter.read(),
        ]


async def dealing(tables=25):
    """From Start until all four hands are in their DMs"""
    async with open_venue(latency=ROUND_TRIP) as venue:
        batches = {
            "One table of newcomers": await venue.seat(1, dealt=False, dms_known=False),
            f"{tables} at once, DMs known": await venue.seat(tables, dealt=False),
            f"{tables} at once, all newcomers": await venue.seat(tables, dealt=False, dms_known=False),
        }
        await venue.start()
        return [
            Figure(name, spread(await asyncio.gather(*(deal(party) for party in parties))))
            for name, parties in batches.items()
        ]


async def deal(party):
    host, [lobby] = party.players[0].user, party.channel.history()
    tap = await host.press(lobby, "Start")
    dealt = await party.until(lambda: all(player.hand for player in party.players), DEALING_PATIENCE)
    return time.monotonic() - tap.sent_at if dealt else math.inf
