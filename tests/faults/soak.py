"""`make soak`: matches, practice games and tournament nights, while the bot is killed again and again.

With `--seconds`, Discord then fails at random for that long. A run that fails its audit ends in an assertion.
"""

import argparse
import asyncio
import time
from contextlib import suppress
from itertools import cycle, product
from random import Random

from tests.faults.evening import open_evening
from tests.faults.games import Match
from tests.faults.mishaps import MISHAPS
from tests.faults.stormy_club import open_stormy_club

LIFE_SECONDS = (0.05, 0.55)
"""From the bot's identifying until its kill is due."""
START_SECONDS = 0.15
KILLS_A_MISHAP = 12
FAILURES = (
    *({"status": status} for status in (429, 500, 502, 503)),
    {"status": 503, "after": True},
    {"reset": True},
    {"reset": True, "after": True},
    {"delay": 0.5},
    {"delay": 0.5, "after": True},
)


async def under_kills(club, rng, kills, tables, kills_a_mishap=KILLS_A_MISHAP):
    """The mishaps take turns. The bot lives through each, and the next time is killed in it."""
    mishaps, figures, next_mishap = cycle(product((False, True), MISHAPS)), club.figures, kills_a_mishap
    async with open_evening(club, tables) as evening:
        while figures["kills"] < kills:
            if figures["kills"] >= next_mishap:
                next_mishap += kills_a_mishap
                fatal, name = next(mishaps)
                await asyncio.sleep(rng.uniform(*LIFE_SECONDS))
                async with MISHAPS[name](club, rng):
                    if fatal:
                        club.kill(f"during {name}")
                if not fatal:
                    await evening.rest()
                    continue
            else:
                await club.let_the_starved_move()
                await _live_and_die(club, rng)
            await club.discord.until(lambda: not club.discord.traffic.in_flight)
            evening.check()
            if rng.random() < 0.25:
                club.discord.nonces.clear()  # as if it stayed down for some minutes
            if figures["kills"] < kills and rng.random() < 0.05:
                await _die_while_starting(club, rng)
            await club.start()


async def _live_and_die(club, rng):
    discord, traps = club.discord, []

    def trap(moment, *route, **script):
        traps.append(discord.fault(*route, reset=True, hook=lambda _: club.kill(moment), **script))

    async def die_within(seconds):
        with suppress(TimeoutError):
            await discord.until(lambda: not club.bot.running, seconds)

    def rounds():
        return club.sql("SELECT (SELECT count(*) FROM rounds) + (SELECT count(*) FROM practice)")

    trap("as a thread is made", "POST", "*/threads", after=True)
    if rng.random() < 0.2:
        trap("as a message is posted", "POST", "/channels/*/messages", after=True)
    if rng.random() < 0.1:
        trap("as a message is deleted", "DELETE", "/channels/*")
    if rng.random() < 0.25:
        scored = rounds()
        trap("at the end of a round", when=lambda _: rounds() != scored)
    await die_within(rng.uniform(*LIFE_SECONDS))
    if moment := rng.choice(["between commit and answer", "just after an answer", None]):
        trap(moment, "POST", "*/callback", after=moment == "just after an answer")
        await die_within(1)
    club.kill("at a random moment")
    assert await club.bot.wait() == -9, "the bot ended by itself"
    for each in traps:
        discord.faults.remove(each)


async def _die_while_starting(club, rng):
    club.let_go_of_the_database()
    starting = asyncio.create_task(club.bot.start())
    await asyncio.sleep(rng.uniform(0.001, START_SECONDS))
    starting.cancel()
    club.kill("while starting")
    await club.discord.until(lambda: not club.discord.traffic.in_flight)


async def under_mixed_faults(club, rng, seconds, tables):
    discord = club.discord
    club.moving_commands.remove("uno hand")  # nothing can edit a private hand whose token dies early
    failures = [discord.fault(times=None, when=lambda _: False, **script) for script in FAILURES]

    def fail(share):
        for failure in failures:
            failure.when = lambda request: rng.random() < share / len(failures)

    deleted = set()

    def delete_table(party):
        """Only once, since the bot backs off from a table that keeps being deleted."""
        if party in deleted:
            return False
        deleted.add(party)
        return party.table.delete()

    events = {
        "tokens expired": lambda party: discord.expire_tokens(channel=party.channel),
        "a player's tokens expired": lambda party: discord.expire_tokens(user=rng.choice(party.players).user),
        "table deleted": delete_table,
        "event repeated": lambda party: discord.gateway.repeat(),
        "gateway dropped": lambda party: rng.random() < 0.1 and discord.gateway.drop(),
        "global 429": lambda party: discord.fault("*", "/channels/*", status=429, is_global=True),
    }
    end = time.monotonic() + seconds
    async with open_evening(club, tables) as evening:
        while time.monotonic() < end:
            fail(0.1)
            for _ in range(10):
                await asyncio.sleep(1)
                matches = [each for each in evening.under_way if type(each) is Match]  # guests need tokens
                name, party = rng.choice(list(events)), rng.choice(matches[-tables:])
                if party.tables and not party.over and events[name](party) is not False:
                    club.figures[name] += 1
            fail(0)
            await evening.rest()
    club.figures["requests failed"] = sum(each.hits for each in failures)


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seconds", type=int, default=0, help="of mixed faults, with no kills")
    parser.add_argument("--tables", type=int, default=4, help="matches at a time")
    parser.add_argument("--seed", default="soak", help="of the faults; deals and timing differ in every run")
    options = parser.parse_args()
    for run, length in ((under_kills, options.kills), (under_mixed_faults, options.seconds)):
        if length:
            began = time.monotonic()
            async with open_stormy_club() as club:
                await run(club, Random(options.seed), length, options.tables)
            club.figures["taps unanswered"] = club.discord.interactions.unanswered
            club.figures["global 429s"] = club.discord.traffic.global_429s
            print(f"{run.__name__.replace('_', ' ')}: passed in {time.monotonic() - began:.0f} s")
            print(*(f"  {name}: {figure:,}" for name, figure in sorted(club.figures.items())), sep="\n")


if __name__ == "__main__":
    asyncio.run(main())
