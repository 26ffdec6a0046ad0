"""What gathers, and what does not, while other tables keep the bot busy."""

from dataclasses import replace

import pytest

from bot.ui.publishing import load
from bot.ui.publishing.scheduler import QUIET_GATHERS, WATCHING_GATHERS
from bot.ui.publishing.table_messages import LIVELY_SECONDS


@pytest.fixture
async def players(world):
    """At a table whose channel has long been quiet."""
    ada, bo, cy = world.people(3)
    await world.deal(ada, bo, cy)
    untimed = world.state.setup.model_copy(update={"turn_seconds": None})
    await world.app.open_tables.change(
        world.state.id, "untime", lambda table, now: replace(table, setup=untimed)
    )
    await world.wait(LIVELY_SECONDS + 1)
    await world.rig("R7 RD G2 G3", "R1 R2 B2 B3", "R3 R4 B4 B5")
    await world.wait(3)
    return ada, bo, cy


@pytest.fixture
def busy(world, players):
    world.app.publisher.load.strain = lambda server=None: 1


def shows(message, words):
    return words in message.text.replace("\u00a0", " ")


async def test_only_the_next_hand_is_edited_at_once(world, players, busy):
    ada, bo, cy = players
    await ada.press(ada.hand, "Red 7")
    assert shows(ada.hand, "Red 7") and shows(bo.hand, "Your turn")
    await world.wait(WATCHING_GATHERS - 1)
    assert not shows(cy.hand, "Red 7")
    await world.wait(1)
    assert shows(cy.hand, "Red 7")
    await world.wait(QUIET_GATHERS - WATCHING_GATHERS - 1)
    assert not shows(world.table, "Red 7")
    await world.wait(1)
    assert shows(world.table, "Red 7")


async def test_a_gathering_hand_is_edited_as_soon_as_its_turn_comes(world, players, busy):
    ada, bo, cy = players
    await ada.press(ada.hand, "Red 7")
    await bo.press(bo.hand, "Red 1")
    assert shows(cy.hand, "Your turn") and shows(cy.hand, "Red 7")


async def test_a_hand_whose_cards_change_does_not_gather(world, players, busy):
    ada, bo, _ = players
    before = bo.hand.text
    await ada.press(ada.hand, "Red +2")
    assert bo.hand.text != before and not shows(bo.hand, "Your turn")


async def test_later_moves_do_not_put_a_gathering_table_off(world, players, busy):
    ada, bo, _ = players
    await ada.press(ada.hand, "Red 7")
    await world.wait(QUIET_GATHERS - 2)
    await bo.press(bo.hand, "Red 1")
    await world.wait(2)
    assert shows(world.table, "Red 1")


async def test_chat_brings_a_gathering_table_up_to_date(world, players, busy):
    ada, bo, _ = players
    await ada.press(ada.hand, "Red 7")
    await world.wait(3)
    await bo.member.send(world.channel, "what was that?")
    await world.wait(1)
    assert shows(world.table, "Red 7")


async def test_moves_are_what_makes_a_bot_busy(monkeypatch, world, players):
    ada, _, _ = players
    monkeypatch.setattr(load, "CALM_A_SECOND", 0)

    async def strain_after_a_window():
        await world.wait(load.WINDOW_SECONDS)
        return world.app.publisher.load.strain(world.guild.id)

    await strain_after_a_window()
    assert await strain_after_a_window() == 0
    await ada.press(ada.hand, "Red 7")
    assert await strain_after_a_window() > 0
