"""Leaderboard and history pages, an export and a void in one very large server, while tables play."""

import asyncio
import math
import sqlite3
import time
from contextlib import closing
from dataclasses import astuple
from itertools import cycle, product
from random import Random
from typing import get_args

from bot.store.results.history import PAGE_MATCHES
from bot.store.results.recording import season_key
from bot.store.results.standings import COLUMNS, PAGE_SIZE, By, Period, Standing, period_key
from bot.ui.blocks import route
from tests.benchmarks.figures import Figure, Meter, percentile, spread
from tests.benchmarks.seeding import SEATS
from tests.benchmarks.venue import open_venue

ROUNDS_A_MATCH = 5
RESULTS_A_PERSON = 10
SEASON = season_key(1)
PAGE_GAP = 0.25
"""As fast as one person may tap."""


async def leaderboard(results=1_000_000, tables=100, seconds=20, warm_up=10):
    """Pages of every kind, the first, middle and last, for a caller ranked last"""
    people = max(SEATS, results // RESULTS_A_PERSON)
    async with open_venue() as venue:
        await venue.seat(tables)
        caller, channel = (
            venue.discord.add_user("Ada", permissions=["manage_guild"]),
            venue.discord.guilds[0].add_channel(),
        )
        await asyncio.to_thread(
            store_results, venue.bot.database, channel.guild.id, results, people, caller.id
        )
        await venue.start()
        async with venue.playing(warm_up):
            without = venue.measure()
            await asyncio.sleep(seconds)
            meanwhile, meter = venue.measure(), Meter(venue.bot.pid)
            pages = await _browse(caller, channel, people // PAGE_SIZE, seconds)
            cpu = meter.read()
            venue.measure()
            history = await _look_back(caller, channel, results // SEATS // ROUNDS_A_MATCH, seconds / 2)
            exporting = venue.measure()
            export = await caller.slash(channel, "uno-admin export")
            await asyncio.sleep(seconds / 2)
            voiding = venue.measure()
            question = await caller.slash(channel, "uno-admin void", match=1)
            void = await caller.press(question.message, "Void match #1")
            assert export.seconds and "is void" in void.text, (export, void)
            await asyncio.sleep(seconds)
    return [
        Figure("Stored", f"{results} round results of {people} people, in one server"),
        Figure(f"Tap to page ({len(pages)})", spread(pages), "under 100 ms", percentile(pages, 1) < 0.1),
        Figure(
            f"Tap to history page or sheet ({len(history)})",
            spread(history),
            "under 100 ms",
            percentile(history, 1) < 0.1,
        ),
        Figure("Tap to answer at the tables, before", spread(without.answers)),
        Figure("Tap to answer at the tables, meanwhile", spread(meanwhile.answers)),
        Figure("Tap to answer at the tables, during an export", spread(exporting.answers)),
        Figure("Tap to answer at the tables, during a void", spread(voiding.answers)),
        cpu,
    ]


async def _browse(caller, channel, last, seconds):
    end, taps = time.monotonic() + seconds, [await caller.slash(channel, "uno leaderboard")]
    pages = cycle(product((last, last // 2, 0), get_args(By), (*get_args(Period), SEASON)))
    while time.monotonic() < end:
        number, by, period = next(pages)
        await asyncio.sleep(PAGE_GAP)
        tap = await caller.tap_unchecked(
            taps[0].message, route("board", caller.id, by, period, number, "label-next")
        )
        assert "__Ada__" in tap.text, tap
        taps.append(tap)
    return [tap.seconds or math.inf for tap in taps]


async def _look_back(caller, channel, matches, seconds):
    """The last and first pages of the server's history and of the caller's, and a sheet."""
    end, taps = time.monotonic() + seconds, [await caller.slash(channel, "uno history")]
    pages = [
        (route("history", *page), None) for page in product((0, caller.id), (matches // PAGE_MATCHES, 0))
    ]
    for custom_id, values in cycle([*pages, (route("history-sheet", 0, 0), ["1"])]):
        await asyncio.sleep(PAGE_GAP)
        taps.append(await caller.tap_unchecked(taps[0].message, custom_id, values))
        assert "Match" in taps[-1].text, taps[-1]
        if time.monotonic() >= end:
            break
    return [tap.seconds or math.inf for tap in taps]


def store_results(database, guild_id, results, people, caller_id):
    """The standings are made up, not worked out from the rounds. The caller played every match."""
    random, keys = Random(0), [period_key(period, time.time()) for period in get_args(Period)]
    now, matches = time.time(), range(results // SEATS // ROUNDS_A_MATCH)
    placings = (
        (
            guild_id,
            match,
            match + 1,
            seat,
            seat,
            1 + (match * SEATS + seat) % (people - 1) if seat else caller_id,
            seat + 1,
            now,
        )
        for match in matches
        for seat in range(SEATS)
    )
    standings = [Standing(caller_id, "Ada", rating=0)] + [
        Standing(
            user_id,
            f"Person {user_id}",
            rating=random.randint(1, 3000),
            wins=random.randint(1, 20),
            points=random.randint(1, 10_000),
        )
        for user_id in range(1, people)
    ]
    rounds = (
        (guild_id, *divmod(row // SEATS, ROUNDS_A_MATCH), row % SEATS, row % people, row % SEATS == 0, 80, 80)
        for row in range(results)
    )
    blanks = ", ?" * len(COLUMNS.split())
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.executemany("INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rounds)
        connection.executemany(
            f"INSERT INTO standings (guild_id, period, {COLUMNS}) VALUES (?, ?{blanks})",
            ((guild_id, key, *row) for row in map(astuple, standings) for key in (*keys, SEASON)),
        )
        connection.execute(
            "INSERT INTO seasons VALUES (?, 1, 'Season', ?, NULL, 0, NULL, '')", (guild_id, now)
        )
        connection.executemany(
            "INSERT INTO matches (guild_id, table_id, number, ended_at, season) VALUES (?, ?, ?, ?, 1)",
            ((guild_id, match, match + 1, now) for match in matches),
        )
        connection.executemany(
            """INSERT INTO placings
               (guild_id, table_id, number, seat, side, user_id, place, ended_at, name, total)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, 'Person', 80)""",
            placings,
        )
