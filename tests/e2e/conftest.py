import logging
from itertools import count

import pytest
import simcord

from bot.tables import lobby
from bot.ui import emoji_upload
from bot.ui.message import Message
from tests.e2e import simulator
from tests.e2e.world import World


@pytest.fixture
def deck_to_upload(monkeypatch):
    """Drawing the deck takes a second, so only the tests that override this fixture upload it."""
    monkeypatch.setattr(emoji_upload, "wanted", dict)


@pytest.fixture
async def world(request, tmp_path, monkeypatch, caplog, deck_to_upload):
    world, seeds, redrawn = World(tmp_path / "uno.sqlite3"), count(), []
    world.redrawn_in_unicode = redrawn
    in_unicode = Message.in_unicode
    monkeypatch.setattr(Message, "in_unicode", lambda self: redrawn.append(self.blocks) or in_unicode(self))
    monkeypatch.setattr(lobby, "new_seed", lambda: f"seed {next(seeds)}")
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
    env.raise_errors()


@pytest.fixture
async def trio(world):
    """Ada, who hosts, Bo and Cy, with their hands dealt."""
    people = world.people(3)
    await world.deal(*people)
    return people
