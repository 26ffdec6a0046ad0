"""Tables that play on across a clean stop and then a crash."""

import asyncio
import math
import time

from tests.benchmarks.figures import Figure, Meter, duration, percentile, spread
from tests.benchmarks.scale import ROUND_TRIP
from tests.benchmarks.venue import PACE, open_venue

FIRST_SECONDS = PACE + 1
"""By then every table has moved, and its next hand is due."""
IN_CHANNEL = 5
"""One table in this many has all its hands in the channel."""


async def restart(tables=500, seconds=60, warm_up=30):
    """Tables at a move every 5 s, from the moment that the bot is back after SIGTERM, and after SIGKILL"""
    figures = []
    async with open_venue(latency=ROUND_TRIP) as venue:
        for party in (await venue.seat(tables))[::IN_CHANNEL]:
            party.in_channel = True
        await venue.start()
        async with venue.playing(warm_up):
            pass
        for signal in ("SIGTERM", "SIGKILL"):
            down = await _interrupt(venue, signal, min(seconds, PACE))
            report = [Figure("down for", duration(down)), *await _first_seconds(venue, seconds)]
            figures += [figure._replace(name=f"{signal}: {figure.name}") for figure in report]
    return figures


async def _interrupt(venue, signal, lead_in):
    """The signal comes in full play, with moves under way. Nobody taps again until the bot has connected."""
    async with venue.playing(warm_up=0):
        await asyncio.sleep(lead_in)
        stopped_at = time.monotonic()
        stopping = asyncio.create_task(venue.bot.terminate()) if signal == "SIGTERM" else venue.bot.kill()
    if stopping:
        assert await stopping == 0
    await venue.start()
    return time.monotonic() - stopped_at


async def _first_seconds(venue, seconds):
    """A hand that the stop left behind is timed from connecting, and one that is still awaited until now."""
    began, timings, meter = time.monotonic(), venue.measure(), Meter(venue.bot.pid)
    for party in venue.parties:
        party.unshown_since = party.unshown_since and began
    interrupted = [asyncio.create_task(_caught_up(party)) for party in venue.parties if not party.asked]
    async with venue.playing(warm_up=0):
        await asyncio.sleep(min(seconds, FIRST_SECONDS))
        first = [*timings.next_hands, *_overdue(venue, began).values()]
        await asyncio.sleep(began + seconds - time.monotonic())
        late, cpu = _overdue(venue, began), meter.read()
        lags = timings.public_lags + venue.unshown()
    caught_up = [task.result() if task.done() else math.inf for task in interrupted]
    for task in interrupted:
        task.cancel()
    first, hands = [*caught_up, *first], [*caught_up, *timings.next_hands, *late.values()]
    in_channel = [party for party in venue.parties if any(player.hand.ephemeral for player in party.players)]
    stuck = sum(party in late for party in in_channel)
    kept_up = bool(in_channel) and not stuck
    unanswered, refused = timings.answers.count(math.inf), venue.discord.traffic.global_429s
    return [
        Figure(
            f"next hands, first {FIRST_SECONDS} s", spread(first), "99% in 1 s", percentile(first, 0.99) <= 1
        ),
        Figure("next hands", spread(hands), "99% in 1 s", percentile(hands, 0.99) <= 1),
        Figure("moves left unshown", f"{len(caught_up)}, shown within {duration(max(caught_up, default=0))}"),
        Figure("tables stuck in the channel", f"{stuck} of {len(in_channel)}", "none", kept_up),
        Figure("taps unanswered", f"{unanswered} of {len(timings.answers)}", "none", not unanswered),
        Figure("tap to answer", spread(timings.answers)),
        Figure("public table behind", spread(lags), "at most 30 s", percentile(lags, 1) <= 30),
        Figure("global 429s", str(refused), "none", not refused),
        cpu,
    ]


def _overdue(venue, began):
    """How long each party has waited for its next hand so far, where that is over the target."""
    now = time.monotonic()
    waits = {party: now - max(since, began) for party in venue.parties if (since := party.waiting_since)}
    return {party: wait for party, wait in waits.items() if wait > 1}


async def _caught_up(party):
    began = time.monotonic()
    return time.monotonic() - began if await party.until(lambda: party.asked) else math.inf
