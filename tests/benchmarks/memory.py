"""What a table costs, whether a long run grows, and what finished tables leave behind."""

import asyncio
import json
import os
import signal
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from bot.store.setup import Setup
from tests.benchmarks.figures import MB, Figure, Meter, resident_bytes
from tests.benchmarks.venue import open_venue
from tests.patience import PATIENCE

CENSUS_BOT = (sys.executable, str(Path(__file__).with_name("census_bot.py")), "run")
SHORT_MATCH = Setup().with_rules(target=200)
FAST_PACE = 0.4
"""As fast as a person may tap without being taken for hammering."""
STAGES = 10
FLAT = 0.05
"""Growth over the second half of the run, by when the bot's bounded caches are full."""
QUIET_SECONDS = 1


async def footprint(tables=500, seconds=30):
    """Resident memory for each open table, all of them in play"""
    alone, crowded = [await _resident(size, seconds) for size in (1, 1 + tables)]
    each = (crowded - alone) / tables / 1000
    return [
        Figure("Resident", f"{alone / MB:.0f} MB with one table, {crowded / MB:.0f} MB with {tables} more"),
        Figure("For each table", f"{each:.0f} KB", "under 100 KB", each < 100),
    ]


async def _resident(tables, seconds):
    async with open_venue() as venue:
        await venue.seat(tables)
        await venue.start()
        async with venue.playing(warm_up=seconds):
            return resident_bytes(venue.bot.pid)


async def memory(tables=100, moves=100_000):
    """Memory over a long run of matches and rematches, played as fast as the bot answers"""
    async with open_venue(CENSUS_BOT) as venue:
        await venue.seat(tables, SHORT_MATCH)
        await venue.start()
        timings, meter, sizes = venue.measure(), Meter(venue.bot.pid), []
        async with venue.playing(warm_up=0, pace=FAST_PACE):
            for stage in range(1, STAGES + 1):
                while timings.moves < moves * stage / STAGES:  # noqa: ASYNC110
                    await asyncio.sleep(0.1)
                sizes.append(resident_bytes(venue.bot.pid))
            cpu, seconds = meter.read(), meter.seconds
        finished = _finished(venue.bot.database)
        left = await _left_after_stopping(venue)
        stored = venue.bot.database.stat().st_size
    growth = sizes[-1] / sizes[STAGES // 2 - 1] - 1
    return [
        Figure("Load", f"{timings.moves} moves, {timings.moves / seconds:.0f} a second, {finished} matches"),
        Figure("Resident MB after each tenth", " ".join(f"{size / MB:.1f}" for size in sizes)),
        Figure("Growth over the second half", f"{growth:+.1%}", f"under {FLAT:.0%}", growth < FLAT),
        Figure("Objects left once all tables have ended", str(left), "none", not any(left.values())),
        Figure("Database", f"{stored / MB:.1f} MB"),
        cpu,
    ]


def _finished(database):
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute("SELECT count(*) FROM tables WHERE state = 'over'").fetchone()[0]


async def _left_after_stopping(venue):
    discord, path = venue.discord, venue.bot.folder / "census.json"
    for party in venue.parties:
        await discord.add_user("Moderator", permissions=["manage_messages"]).slash(party.channel, "uno stop")
    seen = None
    while seen != (seen := discord.traffic.total):  # noqa: ASYNC110
        await asyncio.sleep(QUIET_SECONDS)
    for _ in range(PATIENCE // QUIET_SECONDS):  # on a busy machine, quiet does not mean finished
        path.unlink(missing_ok=True)
        os.kill(venue.bot.pid, signal.SIGUSR1)
        await discord.until(path.exists)
        if not any((left := json.loads(path.read_text())).values()):
            break
        await asyncio.sleep(QUIET_SECONDS)
    return left
