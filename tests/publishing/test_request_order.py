"""What goes first when a bot has more public tables to redraw than Discord allows requests."""

from functools import partial

import pytest

from bot.publishing.priority import Priority
from bot.publishing.publisher import COUNTED_A_SECOND
from bot.publishing.scheduler import QUIET_PATIENCE
from bot.transport.discord_api import TOKEN_SECONDS
from tests.e2e.access_checks import access_checks

BACKLOG_SECONDS = 22


@pytest.fixture
async def players(world):
    """At a table whose channel has long been quiet, while other quiet tables queue for their edits."""
    ada, bo = world.people(2)
    await world.deal(ada, bo)
    await world.untime()
    await world.wait(TOKEN_SECONDS + 1)
    await world.rig("R7 R8 G2 G3", "R1 R2 B2 B3")
    await world.wait(3)

    async def edit():
        pass

    for _ in range(int(BACKLOG_SECONDS * COUNTED_A_SECOND)):
        world.app.publisher.counted.put(job := partial(edit), Priority.TABLE, job, patience=QUIET_PATIENCE)
    return ada, bo


def shows_the_seven(world):
    return "Red 7" in world.table.text.replace("\u00a0", " ")


async def test_a_quiet_table_waits_its_turn_and_the_next_hand_does_not(world, players):
    ada, bo = players
    await ada.press(ada.hand, "Red 7")
    await world.wait(5)
    assert "Your turn" in bo.hand.text
    assert not shows_the_seven(world)
    await world.wait(BACKLOG_SECONDS - 4)
    assert shows_the_seven(world)


@pytest.mark.parametrize("chat", ["before", "after"])
async def test_a_table_with_chat_gathers_moves_and_is_current_within_five_seconds(world, players, chat):
    ada, bo = players
    if chat == "before":
        await bo.member.send(world.channel, "go on")
    await ada.press(ada.hand, "Red 7")
    await world.wait(1)
    if chat == "after":
        await bo.member.send(world.channel, "what was that?")
    await world.wait(2)
    assert not shows_the_seven(world)
    await world.wait(2)
    assert shows_the_seven(world)


async def test_discord_is_asked_about_everyone_who_is_due(world, players):
    ada, bo = players
    await ada.press(ada.hand, "Red 7")
    await world.wait(1)
    await bo.press(bo.hand, "Red 1")
    assert world.hands == ["R8 G2 G3", "R2 B2 B3"]
    assert access_checks(world) == 2
