"""The rules alone, and the computer players: no Discord and no database."""

import asyncio
import os
import subprocess
import sys
import time
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from math import ceil
from pathlib import Path
from random import Random
from statistics import median

from bot.ai.level import Level
from bot.store.setup import Setup
from bot.tables import deadlines, lobby
from bot.tables.player import Caller, Player
from bot.tables.table import Phase
from tests.benchmarks.engine_rate import rate
from tests.benchmarks.figures import Figure, spread
from tests.benchmarks.release import ROOT, release_folder
from tests.benchmarks.seeding import SEATS, under_way

TRIES = 9
BEAT = 0.001


async def engine(seconds=20):
    """Moves a second of CPU in random two-player rounds, dealing included: the median of alternating tries"""
    games = {"uno-bot: legal actions and apply": partial(_rate_of, ROOT)}
    if release := release_folder():
        games["Release 1.1.0, on the same moves"] = partial(_rate_of, release)
    if find_spec("rlcard"):
        games["RLCard 1.2.0: env.step"] = partial(rate, _rlcard())
    each = seconds / TRIES / len(games)
    tries = [
        [await asyncio.to_thread(game, each) for game in games.values()]
        for _ in range(min(TRIES, ceil(seconds)))
    ]
    rates = dict(zip(games, map(median, zip(*tries, strict=True)), strict=True))
    figures = [Figure(name, f"{moves:,.0f}") for name, moves in rates.items()]
    if release:
        ours, released, *_ = rates.values()
        figures.append(
            Figure("Against the release", f"{ours / released:.2f}", "at least 1", ours >= released)
        )
    return figures


def _rate_of(folder, seconds):
    script = Path(__file__).with_name("engine_rate.py")
    command, settings = [sys.executable, "-P", script, str(seconds)], os.environ | {"PYTHONPATH": str(folder)}
    return float(subprocess.run(command, env=settings, capture_output=True, check=True).stdout)


def _rlcard():
    import rlcard

    random, env = Random(0), rlcard.make("uno", config={"seed": 0})
    while True:
        state, _ = env.reset()
        while not env.is_over():
            state, _ = env.step(random.choice(list(state["legal_actions"])))
            yield


async def computers(tables=100, seconds=15):
    """How late a 1 ms timer rings while tables of four computers play at their usual pace"""
    figures = [Figure("Nobody playing", spread(await _stalls(seconds)))]
    for level in (Level.NORMAL, Level.HARD):
        seated, thoughts = [_table_of(level, number) for number in range(tables)], []
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(_play(table, thoughts)) for table in seated]
            figures.append(Figure(f"{level}: event loop stalled", spread(await _stalls(seconds))))
            for task in tasks:
                task.cancel()
        figures.append(Figure(f"{level}: thinking, {len(thoughts)} moves", spread(thoughts)))
    return figures


def _table_of(level, number):
    table = lobby.new_table(time.time(), Caller(1, "Ada"), 1, 1, "", Setup())
    players = tuple(Player(None, str(seat), level=level) for seat in range(SEATS))
    return under_way(replace(table, id=number, players=players), number)


async def _play(table, thoughts):
    """What `OpenTables` does when a table's timer fires, without the saving."""
    await asyncio.sleep(Random(table.id).uniform(0, deadlines.COMPUTER_SECONDS))
    while table.phase is Phase.PLAYING:
        (when, due), began = deadlines.next_due(table), time.perf_counter()
        plan = await deadlines.plan_for(table, due)
        thoughts.append(time.perf_counter() - began)
        table = deadlines.carry_out(table, when, due, plan)
        await asyncio.sleep(deadlines.COMPUTER_SECONDS)


async def _stalls(seconds):
    stalls, end = [], time.perf_counter() + seconds
    while (began := time.perf_counter()) < end:
        await asyncio.sleep(BEAT)
        stalls.append(time.perf_counter() - began - BEAT)
    return stalls
