"""How long each command, button, form and file holds the event loop of a bot that has only just started."""

import asyncio
import sys
from bisect import bisect
from collections import defaultdict
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from random import Random
from time import time

from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.ai.level import Level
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
from bot.tournament.seating import USUAL_TABLE
from bot.ui.catalogue import languages
from tests.benchmarks.explorer import Explorer
from tests.benchmarks.figures import Figure, duration
from tests.benchmarks.leaderboard import RESULTS_A_PERSON, store_results
from tests.benchmarks.venue import open_venue
from tests.engine.random_jokers import any_joker
from tests.loopback.limits import Limits
from tests.patience import PATIENCE

LONGEST = 0.05
SWAPS = Joker.model_validate(
    {"name": "Swaps", "effects": [{"effect": "swap", "who": "chosen", "other": "chosen"}] * MOST_EFFECTS}
)
_SUGGESTING = {
    "uno start": "preset",
    "uno practice": "joker",
    "uno-mod blank": "joker",
    "uno-event create": "zone",
}
_LISTED = 10
_SUBCOMMAND, _GROUP, _TEXT, _INTEGER, _PERSON = 1, 2, 3, 4, 6


async def stalls(
    tables=300, results=100_000, variants=6, jokers=MOST_A_SERVER, file_bytes=exchange.LARGEST_FILE
):
    """The longest that each command, tap and file holds the event loop, in one large server"""
    command = (sys.executable, Path(__file__).with_name("stall_bot.py"), "run")
    async with open_venue(command, limits=Limits.lifted()) as venue:
        discord, collection = venue.discord, _collection(jokers)
        discord.interactions.deadline = PATIENCE  # a shared machine's delays are not what is measured
        guild = (await venue.seat(tables, tables_a_server=tables))[0].channel.guild
        ada = discord.add_user("Ada", permissions=["administrator"])
        explorer = Explorer(guild.add_channel(), variants)
        explorer.channel.allow("create_public_threads")
        people = results // RESULTS_A_PERSON
        await asyncio.to_thread(store_results, venue.bot.database, guild.id, results, people, ada.id)
        await _stock(venue.bot.database, guild.id, collection, ada, practice_rounds=10 * tables)
        await venue.start()
        registered = await discord.until(lambda: discord.application.commands)
        commands = dict(_options(each for each in registered if each["type"] == 1))
        await discord.until(lambda: "Ready in" in venue.bot.log)
        await _play(explorer, ada, discord.add_user("Bo"))
        await _upload(explorer, ada, collection, file_bytes - 100)
        await _hold_a_night(explorer, ada, min(MOST_PEOPLE, 2 * tables))
        await _run_the_server(explorer, ada, venue.parties[0].players[0].user)
        for name in commands.keys() - {name[1:].partition(":")[0] for _, name in explorer.steps}:
            samples = {_TEXT: "21:00", _INTEGER: 1, _PERSON: ada}
            needed = {each["name"]: samples[each["type"]] for each in commands[name] if each.get("required")}
            await explorer.explore(ada, name, **needed)
        held = _longest(venue.bot.folder / "stalls.txt", explorer.steps)
    reached = f"{len(commands)} commands, {len(explorer.verbs)} verbs"
    figures = [Figure("Used", f"{reached}, in {len(explorer.steps)} steps")]
    for kind, title in (("callback", "Longest callback"), ("gap", "Longest wait for a turn")):
        ranked = sorted(held[kind].items(), key=lambda each: -each[1])
        figures.append(Figure(title, duration(ranked[0][1]), "at most 50 ms", ranked[0][1] <= LONGEST))
        figures += [
            Figure(f"  {name}", duration(seconds))
            for place, (name, seconds) in enumerate(ranked)
            if place < _LISTED or seconds > LONGEST
        ]
    return figures


def _collection(count):
    jokers = [SWAPS, *(any_joker(Random(number), f"J{number}") for number in range(count - 2))]
    longest = sorted(jokers, key=lambda joker: -len(joker.model_dump_json()))
    presets = [
        Preset(name=f"P{number}", setup=Setup(jokers=(SWAPS, *longest[number:][: MOST_JOKERS - 1])))
        for number in range(min(count, MOST_PRESETS))
    ]
    return exchange.Collection(jokers=jokers, presets=presets)  # with room for one that is written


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


async def _play(explorer, ada, bo):
    lobby = (await explorer.command(ada, "uno start", computers=8, preset="P0")).message
    await explorer.tap(bo, lobby, lobby.button("Join").custom_id)
    for language in languages():
        reader = explorer.channel.discord.add_user(language, language)
        for name in ("rules", "help", "joker list", "practice", "leaderboard"):
            await explorer.command(reader, f"uno {name}")
    await explorer.tap(ada, lobby, lobby.button("Start").custom_id)
    for name in ("hand", "table", "scores", "rules", "start", "pause", "resume"):
        await explorer.explore(ada, f"uno {name}")
    await explorer.explore(ada, "uno kick", player=bo)
    await explorer.explore(ada, "uno stop")
    await explorer.explore(ada, "uno leave")
    await explorer.command(ada, "uno start", preset="P1", invite=f"<@{bo.id}>")
    for name in ("rules", "table", "stop", "rules"):
        await explorer.explore(ada, f"uno {name}")
    for _ in range(2):
        await explorer.explore(ada, "uno practice", computers=9, level="hard", preset="P2", joker="Swaps")
    for name in ("edit", "export"):
        await explorer.explore(ada, f"uno joker {name}", joker="Swaps")
    for name in ("joker create", "joker list", "joker export", "help", "settings", "stats", "history"):
        await explorer.explore(ada, f"uno {name}")
    for name, option in _SUGGESTING.items():
        await explorer.type(ada, name, option)


async def _upload(explorer, ada, collection, size):
    files = {
        "fullest": collection.to_file(),
        "edited": collection.to_file().replace(b'"chosen"', b'"next"', 1),
        "lists": b"[" + b"[]," * (size // 3) + b"1]",
        "keys": b"{" + b"".join(b'"%07d":1,' % number for number in range(size // 12)) + b'"a":1}',
        "nesting": b"[" * size,
        "digits": b"[" + b"9" * size + b"]",
        "text": b'{"jokers":[{"name":"' + "é\u0301".encode() * (size // 4) + b'"}]}',
        "faults": b'{"jokers":[{"name":"a","effects":['
        + b'{"effect":"draw","a":1},' * (size // 300)
        + b"1]}]}",
    }
    async with _serving(files) as server:
        for name, file in files.items():
            answer = await explorer.upload(ada, name, str(server.make_url(name)), len(file))
            assert "fetch" not in answer.message.text
            await explorer.follow(ada, answer)


@asynccontextmanager
async def _serving(files):
    async def serve(request):
        return web.Response(body=files[request.match_info["name"]])

    app = web.Application()
    app.router.add_get("/{name}", serve)
    async with TestServer(app) as server:
        yield server


async def _hold_a_night(explorer, ada, people):
    discord, channel = explorer.channel.discord, explorer.channel
    entrants = [discord.add_user(f"Entrant {number}") for number in range(people)]
    await explorer.command(ada, "uno-event create", time="20:00", zone="Berlin", preset="P3")
    for _ in ("sign-up", "roll call"):
        for entrant in entrants:
            message, custom_id = await discord.until(lambda: _latest(channel, "uno:event-join:"))
            await explorer.tap(entrant, message, custom_id)
        await explorer.command(ada, "uno-event start")
    await discord.until(lambda: len(channel.guild.active_threads()) >= people // USUAL_TABLE)
    await explorer.explore(ada, "uno-event remove", player=entrants[0])


def _latest(channel, prefix):
    buttons = ((message, each.custom_id) for message in channel.history()[::-1] for each in message.buttons)
    return next((found for found in buttons if found[1].startswith(prefix)), None)


async def _run_the_server(explorer, ada, player):
    for name, options in {
        "uno leaderboard": {},
        "uno-event cancel": {},
        "uno-admin season end": {},
        "uno-admin season start": {"title": "Spring", "ends": f"{date.today() + timedelta(30)}"},
        "uno-admin export": {},
        "uno-admin void": {"match": 1},
        "uno-admin reset": {"player": player},
        "uno-mod ban": {"player": player},
        "uno-mod unban": {"player": player},
        "uno-mod blank": {"joker": "J1"},
        "uno-mod log": {},
        "uno joker delete": {"joker": "Swaps"},
        "uno-admin server": {},
        "uno forget": {},
    }.items():
        await explorer.explore(ada, name, **options)
    await explorer.command(ada, "uno help")


def _longest(record, steps):
    """For each kind of stall, the longest during each step. The bot's start is no step."""
    held = defaultdict(lambda: defaultdict(float))
    for line in record.read_text().splitlines():
        at, kind, seconds = line.split()
        if place := bisect(steps, (float(at),)):
            name = steps[place - 1][1]
            held[kind][name] = max(held[kind][name], float(seconds))
    return held
