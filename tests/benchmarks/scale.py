"""Many four-player tables under Discord's rate limits, with every hand in a DM."""

import asyncio
import math

from tests.benchmarks.figures import MB, Figure, Meter, percentile, resident_bytes, spread
from tests.benchmarks.release import release_folder
from tests.benchmarks.venue import open_venue

ROUND_TRIP = 0.05
TIMES_THE_RELEASES = 1.5


async def scale(tables=1000, seconds=300, warm_up=60):
    """Tables at a move every 5 s, with no token for any public table"""
    return await _run(tables, seconds, warm_up)


async def _run(tables, seconds, warm_up, *, released=False):
    async with open_venue(latency=ROUND_TRIP) as venue:
        await venue.seat(tables)
        await venue.start(released=released)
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


async def limit(tables=1400, seconds=40, warm_up=40, step=100, steps=10):
    """The most tables at which 99% of taps are answered in 250 ms, and the same for release 1.1.0"""
    figures = []

    async def keeps_up(name, size):
        run = await _run(size, seconds, warm_up, released=name == "Release 1.1.0")
        figures.extend(Figure(f"{name}, {size}: {each.name}", each.value) for each in run)
        return next(each.met for each in run if each.name == "Tap to answer")

    async def most(name, size):
        """Go up from `size` for as long as the bot keeps up, or down until it does."""
        verdicts = {}
        while size > 0 and size not in verdicts and len(verdicts) < steps:
            verdicts[size] = await keeps_up(name, size)
            size += step if verdicts[size] else -step
        return max((size for size, met in verdicts.items() if met), default=0)

    theirs = await most("Release 1.1.0", tables) if release_folder() else 0
    ours = await most("uno-bot", theirs or tables)
    value, met = f"{ours}, and {theirs or 'none'} for the release", ours >= theirs * TIMES_THE_RELEASES
    return [*figures, Figure("Most tables", value, f"{TIMES_THE_RELEASES} times as many", met)]
