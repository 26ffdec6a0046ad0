"""How long each command, button, form and file holds the event loop of a bot that has only just started."""

import asyncio
import sys
from bisect import bisect
from collections import defaultdict
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from random import Random, randrange
from time import time
from types import SimpleNamespace

from bot.ai.level import Level
from bot.engine.house_rules import MOST_PLAYERS
from bot.engine.jokers.branches import MOST_EFFECTS
from bot.engine.jokers.joker import Joker
from bot.store.joker_file import exchange
from bot.store.setup import MOST_JOKERS, Setup
from bot.store.setups.jokers import MOST_A_SERVER
from bot.store.setups.presets import MOST_PRESETS, Preset
from bot.store.store import Store
from bot.tables import practice
from bot.tables.player import Caller
from bot.tables.repository import as_saved
from bot.tables.table import Ending
from bot.tournament.night import MOST_PEOPLE
from bot.ui.catalogue import ENGLISH, languages
from tests.benchmarks.explorer import ON_A_PERSON, ZONES, Explorer
from tests.benchmarks.figures import MB, Figure, duration, resident_bytes
from tests.benchmarks.leaderboard import RESULTS_A_PERSON, store_results
from tests.benchmarks.outings import OUTINGS, Outing, run_the_server
from tests.benchmarks.venue import open_venue
from tests.engine.random_jokers import any_joker
from tests.loopback.limits import Limits
from tests.patience import PATIENCE
from tests.reader.labelled import card

LONGEST = 0.02
BOT = (sys.executable, Path(__file__).with_name("stall_bot.py"), "run")
SWAPS = Joker.model_validate(
    {"name": "Swaps", "effects": [{"effect": "swap", "who": "chosen", "other": "chosen"}] * MOST_EFFECTS}
)
WAYS = card("draw holders holding=#17; choice { skip next | reverse }").model_copy(update={"name": "Ways"})
_LISTED = 5
_SUBCOMMAND, _GROUP = 1, 2
_ROOM_TO_WRITE = 10


async def stalls(
    tables=300,
    results=100_000,
    jokers=MOST_A_SERVER,
    file_bytes=exchange.LARGEST_FILE,
    effort=6,
    runs=3,
    seed=None,
):
    """The longest that each command, tap and file holds the event loop, in a large server and a small one"""
    seed = seed or randrange(1, 10_000)
    random, figures, missed = Random(seed), [Figure("Seed", str(seed))], []
    first, second = random.sample([each for each in languages() if each != ENGLISH], 2)
    large = tables, results, jokers, file_bytes
    small = max(1, tables // 100), max(200, results // 100), jokers // 10, max(1000, file_bytes // 100)
    plans = [
        ("Large", large, first),
        ("Small", small, ENGLISH),
        ("Small", small, second),
        ("Large", large, ENGLISH),
    ]
    for size, sizes, language in islice(cycle(plans), runs):
        steps, record, callable_, memory = await _run(*sizes, effort, language, random)
        held, reached = _read(record, steps)
        missed.append(callable_ - reached)
        used = f"{len(callable_ & reached)} of {len(callable_)} in {len(steps)} steps; {memory / MB:.0f} MB"
        figures += [Figure(f"{size} server, {language}", used), *_worst(held)]
    return [
        *figures,
        Figure("Never used, or only refused", ", ".join(sorted(set.intersection(*missed))) or "none"),
    ]


def _worst(held):
    for kind, title in (("callback", "Longest callback"), ("gap", "Longest wait for a turn")):
        ranked = sorted(held[kind].items(), key=lambda each: -each[1])
        yield Figure(f"  {title}", duration(ranked[0][1]), "at most 20 ms", ranked[0][1] <= LONGEST)
        for place, (name, seconds) in enumerate(ranked):
            if place < _LISTED or seconds > LONGEST:
                yield Figure(f"    {name}", duration(seconds))


async def _run(tables, results, jokers, file_bytes, effort, language, random):
    """Returns the steps, the bot's record, the names of all that can be called, and the bot's memory."""
    async with open_venue(BOT, limits=Limits.lifted()) as venue:
        discord, bot = venue.discord, venue.bot
        discord.interactions.deadline = PATIENCE  # a shared machine's delays are not what is measured
        explorer = Explorer(discord, language, random)
        # Without timers, which would all run out together since the tables are all dealt at once.
        parties = await venue.seat(tables, Setup(turn_seconds=None), tables_a_server=tables)
        server = SimpleNamespace(
            guild=parties[0].channel.guild,
            regular=explorer.person(),
            collection=_collection(jokers, random),
            crowd=min(MOST_PLAYERS, 3 + tables),
            entrants=min(MOST_PEOPLE, 4 + 2 * tables),
            file_bytes=file_bytes,
            effort=effort,
        )
        people = results // RESULTS_A_PERSON
        await asyncio.to_thread(
            store_results, bot.database, server.guild.id, results, people, server.regular.id
        )
        await _stock(bot.database, server.guild.id, server.collection, server.regular, 10 * tables)
        await venue.start()
        registered = await discord.until(lambda: discord.application.commands)
        await discord.until(lambda: "Ready in" in bot.log)
        commands = dict(_options(each for each in registered if each["type"] != ON_A_PERSON))
        entries = [each for each in registered if each["type"] == ON_A_PERSON]
        suggesting = [
            (name, each["name"]) for name in commands for each in commands[name] if each.get("autocomplete")
        ]

        async def use_the_rest(outing):
            for name, option in suggesting:
                for text in ("", "a", random.choice(ZONES)):
                    await explorer.type(outing.host, outing.channel, name, option, text)
            for entry in entries:
                await explorer.pick_person(outing.host, outing.channel, entry, explorer.person())

        for outing in (*random.sample([*OUTINGS, use_the_rest], len(OUTINGS) + 1), run_the_server):
            await outing(Outing(explorer, server))
        callable_ = {
            *(bot.folder / "verbs.txt").read_text().split(),
            *(f"/{name}" for name in commands),
            *(f"/{name} {option}:" for name, option in suggesting),
            *(entry["name"] for entry in entries),
        }
        return explorer.steps, (bot.folder / "stalls.txt").read_text(), callable_, resident_bytes(bot.pid)


def _collection(count, random):
    """Random Jokers, and presets that hold the longest of them."""
    made_up = (
        any_joker(random, f"J{number}") for number in range(max(MOST_JOKERS, count - _ROOM_TO_WRITE - 2))
    )
    jokers = [SWAPS, WAYS, *made_up]
    longest = sorted(jokers, key=lambda joker: -len(joker.model_dump_json()))
    setups = {
        f"P{number}": Setup(jokers=(SWAPS, *longest[number:][: MOST_JOKERS - 1]))
        for number in range(max(4, min(count // 4, MOST_PRESETS - 4)))
    }
    talkative = (card("written everyone"), card("give next amount=1")) * (MOST_JOKERS // 2)
    setups |= {
        "Quick": Setup(jokers=talkative).with_rules(hand_size=3, target=150),
        "Bring": Setup(bring_one=True),
    }
    presets = [Preset(name=name, setup=setup) for name, setup in setups.items()]
    return exchange.Collection(jokers=jokers, presets=presets)


async def _stock(path, guild_id, collection, user, practice_rounds):
    store = Store(path)
    await store.database.open()
    try:
        await exchange.merge(store, guild_id, collection)
        dealt = practice.dealt(time(), Caller(user.id, user.name), guild_id, 0, Setup(), Level.EASY, 9)
        async with store.database.transaction() as transaction:
            for number in range(practice_rounds):
                given_up = replace(dealt, id=10**9 + number).ended(Ending.STOPPED)
                await store.tables.save(transaction, as_saved(given_up, time()), "over")
    finally:
        await store.database.close()


def _options(commands, path=""):
    """Each command's full name, with its options."""
    for command in commands:
        name, options = path + command["name"], command.get("options", [])
        is_group = any(each["type"] in (_SUBCOMMAND, _GROUP) for each in options)
        yield from _options(options, f"{name} ") if is_group else [(name, options)]


def _read(record, steps):
    """For each kind of stall, the longest during each step, and the names of the steps that were not refused.

    The bot's start is no step.
    """
    held, refused = defaultdict(lambda: defaultdict(float)), set()
    for line in record.splitlines():
        at, kind, seconds = line.split()
        if place := bisect(steps, (float(at),)):
            _, name = step = steps[place - 1]
            held[kind][name] = max(held[kind][name], float(seconds))
            refused |= {step} if kind == "refusal" else set()
    return held, {name for _, name in set(steps) - refused}
