"""The long runs: `python -m tests.faults.soak`. Tables play without a rest while the bot is killed again and
again, and then while Discord fails at random. A run that loses a move or scores twice ends in an assertion.
"""

import argparse
import asyncio
import time
from collections import Counter
from contextlib import suppress
from random import Random

from tests.faults import audit
from tests.faults.club import open_club

SIZES = (2, 3, 4, 2, 6, 10)
TAP_SECONDS = 0.15
FAILURES = (
    *({"status": status} for status in (429, 500, 502, 503)),
    {"status": 503, "after": True},
    {"reset": True},
    {"reset": True, "after": True},
    {"delay": 2},
    {"delay": 2, "after": True},
)


class Evening:
    """Tables that play short matches."""

    def __init__(self, club, tables):
        self.club, self.parties, self._tables, self._playing = club, [], tables, {}

    async def fill(self):
        """While the bot runs: a new table for each that is over."""
        for party in [party for party in self._playing if party.over]:
            await self._stop(party)
        while len(self._playing) < self._tables:
            number = len(self.parties)
            party = await self.club.dealt(SIZES[number % len(SIZES)], target=(0, 100)[number % 3 == 2])
            self.parties.append(party)
            self._playing[party] = asyncio.create_task(self._play(party))

    async def _play(self, party):
        while True:
            await asyncio.sleep(TAP_SECONDS)
            if self.club.discord.gateway.connected and (player := party.asked()):
                with suppress(TimeoutError):
                    await asyncio.wait_for(asyncio.shield(player.move()), 1)

    async def _stop(self, party):
        task = self._playing.pop(party)
        if task.done():
            task.result()
        task.cancel()

    async def close(self):
        """With no help from any tap, every screen must come right. Then the open tables must play on."""
        for party in list(self._playing):
            await self._stop(party)
        await asyncio.gather(*(party.settles() for party in self.parties))
        await asyncio.gather(*(party.goes_on() for party in self.parties if not party.over))
        moves = [move for party in self.parties for player in party.players for move in player.moves]
        return {
            "tables": len(self.parties),
            "matches finished": sum(party.over for party in self.parties),
            "rounds scored": sum(len(party.saved.game.results) for party in self.parties),
            "moves answered": sum(move.made for move in moves),
            "taps unanswered": self.club.discord.interactions.unanswered,
            "global 429s": self.club.discord.traffic.global_429s,
        }


async def under_kills(club, rng, kills, tables):
    evening, moments, scored = Evening(club, tables), Counter(), 0

    def rounds():
        return club.sql("SELECT count(*) FROM rounds WHERE won")[0][0]

    def kill(moment):
        if club.bot.running:
            club.bot.kill()
            moments[moment] += 1

    def ends_a_round(request):
        return rounds() > scored

    for _ in range(kills):
        await evening.fill()
        scored, moment = rounds(), rng.choice(["between commit and display", "at a random moment"])
        fault = club.discord.fault
        traps = [fault(when=ends_a_round, reset=True, hook=lambda _: kill("at the end of a round"))]
        await asyncio.sleep(rng.uniform(0.2, 1.5))
        if moment == "between commit and display":
            traps.append(fault("POST", "*/callback", reset=True, hook=lambda _, why=moment: kill(why)))
            with suppress(TimeoutError):
                await club.discord.until(lambda: not club.bot.running, 3)
        kill("at a random moment")
        for trap in traps:
            club.discord.faults.remove(trap)
        for party in evening.parties:
            audit.check_books(party)
        await club.bot.start()
    return {"kills": moments.total(), **moments, **await evening.close()}


async def under_mixed_faults(club, rng, seconds, tables):
    discord, evening, mishaps = club.discord, Evening(club, tables), Counter()
    failures = [discord.fault(times=None, when=lambda _: False, **script) for script in FAILURES]

    def fail(share):
        for failure in failures:
            failure.when = lambda request: rng.random() < share / len(failures)

    events = {
        "tokens expired": lambda party: discord.expire_tokens(channel=party.channel),
        "a player's tokens expired": lambda party: discord.expire_tokens(user=rng.choice(party.players).user),
        "table deleted": lambda party: party.tables and party.table.delete(),
        "event repeated": lambda party: discord.gateway.repeat(),
        "gateway dropped": lambda party: rng.random() < 0.1 and discord.gateway.drop(),
        "global 429": lambda party: discord.fault("*", "/channels/*", status=429, is_global=True),
    }
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        await evening.fill()
        fail(0.1)
        for _ in range(10):
            await asyncio.sleep(1)
            name, party = rng.choice(list(events)), rng.choice(evening.parties[-tables:])
            if not party.over and events[name](party) is not False:
                mishaps[name] += 1
        fail(0)
        await club.until(lambda: discord.gateway.connected)
    return {"requests failed": sum(each.hits for each in failures), **mishaps, **await evening.close()}


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=300, help="of mixed faults")
    parser.add_argument("--tables", type=int, default=6)
    parser.add_argument("--seed", default="soak")
    options = parser.parse_args()
    for run, length in ((under_kills, options.kills), (under_mixed_faults, options.seconds)):
        if length:
            async with open_club(options.seed, deadline=3, latency=0.03) as club:
                figures = await run(club, Random(options.seed), length, options.tables)
            print(run.__name__.replace("_", " "), *(f"  {k}: {v}" for k, v in figures.items()), sep="\n")


if __name__ == "__main__":
    asyncio.run(main())
