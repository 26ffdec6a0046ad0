"""Whether one server's load slows the tables of other servers.

The neighbours are measured alone and then under each load. They are not slowed if each of their waits stays
within `MARGINS` of what it was alone.
"""

import asyncio
import math
import time
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from random import Random

from tests.benchmarks.figures import Figure, duration, percentile
from tests.benchmarks.party import Party, Timings
from tests.benchmarks.scale import ROUND_TRIP
from tests.benchmarks.startup import deal
from tests.benchmarks.venue import PACE, open_venue

MARGINS = {0.5: 0.1, 0.95: 0.5}
"""By percentile, the seconds that a wait may grow."""
DEAL_SECONDS = 8
"""The time from one new table of newcomers to the next."""


async def neighbours(servers=10, tables=300, people=64, seconds=40, warm_up=14):
    """Tables in servers of their own: alone, beside an event of newcomers, and beside one big server"""
    deals = math.ceil(seconds / DEAL_SECONDS)
    async with open_venue(latency=ROUND_TRIP) as venue:
        playing, event = await venue.seat(servers, tables_a_server=1), _Event(venue.discord, people)
        lobbies = await _lobbies(venue, 2 * deals)
        await venue.start()
        async with venue.playing(warm_up):
            await event.sign_up()
            alone = await _waits(playing, lobbies[:deals], seconds)
            async with event.under_way():
                beside_event = await _waits(playing, lobbies[deals:], seconds)
    async with open_venue(latency=ROUND_TRIP) as venue:
        playing = await venue.seat(servers, tables_a_server=1)
        await venue.seat(tables, tables_a_server=tables)
        lobbies = await _lobbies(venue, deals)
        await venue.start()
        async with venue.playing(warm_up):
            big = venue.measure()
            beside_big = await _waits(playing, lobbies, seconds)
            counted = venue.discord.traffic.counted
    return [
        *(Figure(f"Alone: {name}", _marks(samples)) for name, samples in alone.items()),
        Figure("The event", f"{event.dealt} of {people} dealt in, {event.timings.moves} moves"),
        *_verdicts("Beside the event", beside_event, alone),
        Figure("The big server", f"{big.moves / seconds:.1f} moves a second"),
        Figure("Counted requests a second, with it", f"{counted / seconds:.1f}"),
        *_verdicts("Beside the big server", beside_big, alone),
    ]


async def _lobbies(venue, number):
    """Tables of newcomers, which are dealt and never played."""
    lobbies = await venue.seat(number, dealt=False, dms_known=False, tables_a_server=1)
    del venue.parties[-number:]
    return lobbies


async def _waits(parties, lobbies, seconds):
    """What the parties wait for during `seconds`, in which the lobbies are dealt at even intervals."""
    timings, gap, deals = Timings(), seconds / len(lobbies), []
    for party in parties:
        party.timings = timings
    for lobby in lobbies:
        await asyncio.sleep(gap / 2)
        deals.append(asyncio.create_task(deal(lobby)))
        await asyncio.sleep(gap / 2)
    dealt, now = await asyncio.gather(*deals), time.monotonic()
    unshown = [now - party.unshown_since for party in parties if party.unshown_since]
    unasked = [now - party.waiting_since for party in parties if party.waiting_since]
    return {
        "tap to answer": [*timings.answers],
        "next player's hand": timings.next_hands + unasked,
        "public table behind": timings.public_lags + unshown,
        "dealing newcomers": dealt,
    }


def _marks(samples):
    marks = ", ".join(f"{share:.0%} {duration(percentile(samples, share))}" for share in MARGINS)
    return f"{marks}, worst {duration(percentile(samples, 1))}, of {len(samples)}"


def not_slowed(samples, alone):
    return all(percentile(samples, at) <= percentile(alone, at) + margin for at, margin in MARGINS.items())


def _verdicts(load, waits, alone):
    target = "as alone, " + ", ".join(f"{share:.0%} +{margin} s" for share, margin in MARGINS.items())
    for name, samples in waits.items():
        yield Figure(f"{load}: {name}", _marks(samples), target, not_slowed(samples, alone[name]))


class _Event:
    """A tournament night of people with whom the bot has no DM yet. The bot seats them: each is a party."""

    def __init__(self, discord, people):
        self._discord, self._channel = discord, discord.add_guild().add_channel()
        self._channel.allow("create_public_threads")
        self._organiser = discord.add_user("Organiser", permissions=["manage_events"])
        self._users = [discord.add_user(f"Entrant {number}") for number in range(people)]
        self._by_dm = {user.dm: Party(self._channel, [user], seed) for seed, user in enumerate(self._users)}
        self.timings = Timings()
        discord.on_change.append(self._changed)

    def _changed(self, message):
        if party := self._by_dm.get(message.channel):
            party.sees(message)

    @property
    def dealt(self):
        return sum(party.players[0].hand is not None for party in self._by_dm.values())

    async def sign_up(self):
        tonight = f"{datetime.now(UTC) + timedelta(hours=3):%H:%M}"
        await self._organiser.slash(self._channel, "uno-event create", time=tonight, zone="UTC")
        [board] = await self._discord.until(self._channel.history)
        for user in self._users:
            await user.press(board, "Sign up")

    @asynccontextmanager
    async def under_way(self):
        """Those who have only just signed up need not confirm, so the tables open at once."""
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(self._play(party)) for party in self._by_dm.values()]
            await self._organiser.slash(self._channel, "uno-event start")
            yield
            await self._discord.until(lambda: self.dealt == len(self._users))
            for task in tasks:
                task.cancel()

    async def _play(self, party):
        party.timings, random = self.timings, Random(party.players[0].user.name)
        while True:
            if await party.until(lambda: party.asked):
                await asyncio.sleep(random.uniform(0.5, 1.5) * PACE)
                await party.move()
