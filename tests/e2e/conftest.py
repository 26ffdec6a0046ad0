import logging
from itertools import count

import pytest
import simcord

from bot import client
from bot.publishing import emoji_upload
from bot.store.db import schema
from bot.tables import lobby
from bot.tables.kinds import DAY
from bot.transport import internals
from bot.ui.message import Message
from cogs.jokers import try_it
from tests.blank_database import blank_database
from tests.e2e import simulator
from tests.e2e.world import World
from tests.sizes import sized

_COMMANDS = []


@pytest.fixture
def deck_to_upload(monkeypatch):
    """Drawing the deck takes a second, so only the tests that override this fixture upload it."""
    monkeypatch.setattr(emoji_upload, "wanted", dict)


@pytest.fixture
def daily_chores(monkeypatch):
    """For a test that lets days pass, in which the hourly chores would be most of the work."""
    monkeypatch.setattr(client, "CHORES_SECONDS", sized(DAY, long=client.CHORES_SECONDS))


def translate_commands_once(monkeypatch):
    """Every bot has the same commands, and translating them is a large part of starting one."""
    translate = internals.translated_commands

    async def remembered(tree):
        _COMMANDS[:] = _COMMANDS or await translate(tree)
        return _COMMANDS

    monkeypatch.setattr(internals, "translated_commands", remembered)


@pytest.fixture
async def world(request, tmp_path, monkeypatch, caplog, deck_to_upload):
    world, seeds, redrawn = World(blank_database(tmp_path)), count(), []
    world.redrawn_in_unicode = redrawn
    in_unicode = Message.in_unicode
    monkeypatch.setattr(Message, "in_unicode", lambda self: redrawn.append(self.blocks) or in_unicode(self))
    monkeypatch.setattr(lobby, "new_seed", lambda: f"seed {next(seeds)}")
    monkeypatch.setattr(try_it, "new_seed", lambda: "try it")
    monkeypatch.setattr(schema, "PRAGMAS", f"{schema.PRAGMAS}; PRAGMA synchronous = OFF")  # no power is cut
    translate_commands_once(monkeypatch)
    simulator.hurry(monkeypatch)
    simulator.watch_interactions(monkeypatch, world.locales, world.interactions)
    env = simcord.Env(await world.new_bot(), shard_count=1)
    request.node.funcargs["env"] = env  # where simcord's plugin looks, to give the test its clock
    try:
        await env.start()
        await world.begin(env)
        yield world
        await world.wait()
    finally:
        await world.stop()
        await env.shutdown()
    assert [record for record in world.interactions if not record.responded] == []
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []
    assert redrawn == []
    assert [request for place in world.places for request in place.refused] == []
    env.raise_errors()


@pytest.fixture
async def trio(world):
    """Ada, who hosts, Bo and Cy, with their hands dealt."""
    people = world.people(3)
    await world.deal(*people)
    return people
