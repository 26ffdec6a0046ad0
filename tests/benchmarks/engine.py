"""The rules alone, and the computer players: no Discord and no database."""

import asyncio
import json
import os
import subprocess
import sys
import time
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from random import Random
from statistics import median

from bot.ai.level import Level
from bot.store.setup import Setup
from bot.tables import deadlines, lobby
from bot.tables.player import Caller, Player
from bot.tables.table import Phase
from tests.benchmarks.engine_rate import TABLES, rate
from tests.benchmarks.figures import Figure, spread
from tests.benchmarks.release import ROOT, release_folder
from tests.benchmarks.seeding import SEATS, under_way

SPEED_UP = 1.5
BEAT = 0.001


async def engine(moves=7000, tries=5):
    """Moves a second of CPU in random rounds, with dealing: the median of alternating tries"""
    folders = [folder for folder in (ROOT, release_folder()) if folder]
    runs = [[await asyncio.to_thread(_rates_of, folder, moves) for folder in folders] for _ in range(tries)]
    figures = []
    for place, table in enumerate(TABLES):
        ours, *released = (median(run[side][place] for run in runs) for side in range(len(folders)))
        figures.append(_against(table, ours, *released))
    if find_spec("rlcard"):
        theirs = median(rate(_rlcard(), moves) for _ in range(tries))
        figures.append(Figure("2 players in RLCard 1.2.0, by env.step", f"{theirs:,.0f}"))
    return figures


def _against(table, ours, released=None):
    if released is None:
        return Figure(table, f"{ours:,.0f}")
    value = f"{ours:,.0f}, which is {ours / released:.2f} times the release's {released:,.0f}"
    return Figure(table, value, f"at least {SPEED_UP}", ours >= SPEED_UP * released)


def _rates_of(folder, moves):
    script = Path(__file__).with_name("engine_rate.py")
    command, settings = [sys.executable, "-P", script, str(moves)], os.environ | {"PYTHONPATH": str(folder)}
    return json.loads(subprocess.run(command, env=settings, capture_output=True, check=True).stdout)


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
