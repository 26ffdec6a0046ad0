"""The rules alone, and the computer players: no Discord and no database."""

import asyncio
import time
from dataclasses import replace
from importlib.util import find_spec
from itertools import count
from random import Random
from statistics import median

from bot.ai.level import Level
from bot.engine.house_rules import SINGLE_ROUND
from bot.engine.legal import legal_actions
from bot.engine.match import Match
from bot.store.setup import Setup
from bot.tables import deadlines, lobby
from bot.tables.player import Caller, Player
from bot.tables.table import Phase
from tests.benchmarks.figures import Figure, spread
from tests.benchmarks.seeding import SEATS, under_way

TRIES = 5
BEAT = 0.001


async def engine(seconds=10):
    """Moves a second in random two-player rounds, dealing included: the median of five alternating tries"""
    games = {"uno-bot: legal actions and apply": _ours()}
    if find_spec("rlcard"):
        games["RLCard 1.2.0: env.step"] = _rlcard()
    tries = [[_rate(game, seconds / TRIES / len(games)) for game in games.values()] for _ in range(TRIES)]
    rates = map(median, zip(*tries, strict=True))
    figures = [Figure(name, f"{rate:,.0f}") for name, rate in zip(games, rates, strict=True)]
    return (
        figures if len(games) > 1 else [*figures, Figure("RLCard", "not installed; `make bench` does that")]
    )


def _rate(moves, seconds):
    next(moves)
    began, made = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - began) < seconds:
        next(moves)
        made += 1
    return made / elapsed


def _ours():
    random, setup = Random(0), Setup().with_rules(target=SINGLE_ROUND)
    for number in count():
        match, _ = Match.start(2, setup.rules, setup.jokers, str(number))
        while not match.winners:
            seat = match.round.awaited[0]
            match, _ = match.apply(seat, random.choice(legal_actions(match.round, seat)))
            yield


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
