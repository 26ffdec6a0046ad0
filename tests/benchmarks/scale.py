"""Many four-player tables under Discord's rate limits, with every hand in a DM."""

import asyncio
import math

from tests.benchmarks.figures import MB, Figure, Meter, percentile, resident_bytes, spread
from tests.benchmarks.venue import open_venue

ROUND_TRIP = 0.05


async def scale(tables=1000, seconds=300, warm_up=60):
    """Tables at a move every 5 s, with no token for any public table"""
    async with open_venue(latency=ROUND_TRIP) as venue:
        await venue.seat(tables)
        await venue.start()
        async with venue.playing(warm_up):
            timings, meter = venue.measure(), Meter(venue.bot.pid)
            await asyncio.sleep(seconds)
            return [
                *_verdicts(timings, venue),
                *_load(timings, venue.discord.traffic, seconds),
                meter.read(),
                Figure("Resident memory", f"{resident_bytes(venue.bot.pid) / MB:.0f} MB"),
            ]


def _verdicts(timings, venue):
    answers, hands, refused = timings.answers, timings.next_hands, venue.discord.traffic.global_429s
    unanswered, lags = answers.count(math.inf), timings.public_lags + venue.unshown()
    lively = timings.lively_lags + venue.unshown(with_chat=True)
    return [
        Figure("Taps unanswered", f"{unanswered} of {len(answers)}", "none", not unanswered),
        Figure("Tap to answer", spread(answers), "99% in 250 ms", percentile(answers, 0.99) <= 0.25),
        Figure("Tap to the next player's hand", spread(hands), "99% in 1 s", percentile(hands, 0.99) <= 1),
        Figure("Public table behind, with chat", spread(lively), "at most 5 s", percentile(lively, 1) <= 5),
        Figure("Public table behind, anywhere", spread(lags), "at most 30 s", percentile(lags, 1) <= 30),
        Figure("Global 429s", str(refused), "none", not refused),
    ]


def _load(timings, traffic, seconds):
    kinds = ", ".join(f"{kind} {number / seconds:.1f}" for kind, number in traffic.kinds.most_common())
    return [
        Figure("Moves a second", f"{timings.moves / seconds:.1f}, with {timings.refusals} taps refused"),
        Figure("Requests a second", f"{traffic.counted / seconds:.1f} counted; {kinds}"),
    ]


async def limit(tables=400, seconds=60, warm_up=60, step=100, steps=10):
    """Shorter runs of `scale` with ever more tables, until one misses a target"""
    figures = []
    for size in range(tables, tables + steps * step, step):
        run = await scale(size, seconds, warm_up)
        figures += [figure._replace(name=f"{size}: {figure.name}") for figure in run]
        if missed := [figure.name.lower() for figure in run if not figure.met]:
            return [*figures, Figure("First fails at", f"{size} tables: {'; '.join(missed)}")]
    return [*figures, Figure("First fails at", f"more than {size} tables")]
