"""Calling out a player for breaking a written rule, and reading what a crowded table leaves out."""

import pytest

from bot.engine.jokers.effects.dares import LONGEST_DARE, Dare, Written
from bot.engine.jokers.joker import Joker
from bot.tables.deadlines import deadline


async def test_a_call_out_survives_a_restart_and_the_turn_goes_on(world, trio):
    ada, bo, cy = trio
    await world.rig("J1 G2 G3", "R1 B2", "G1 G3", jokers=[Joker(name="Hush", effects=[Written(text="Hush")])])
    await ada.press(ada.hand, "Hush")
    await ada.press(ada.hand, "Red")
    await world.wait(3)
    await cy.choose(cy.hand, "Ada")
    await world.restart()
    await world.wait(3)
    await bo.press(bo.hand, "They broke it")
    await world.wait(3)
    await ada.press(ada.hand, "I did not")
    await world.wait(3)
    assert len(world.hands[0].split()) == 4
    assert "Ada broke the rule" in world.table.text
    assert "Your turn" in bo.hand.text
    assert cy.hand.menus == []


async def test_details_has_the_joker_that_a_hand_has_no_room_for(world, trio):
    ada, dare = trio[0], "x" * LONGEST_DARE
    await world.rig("J1 G2", "R1 B2", "G1 G3", jokers=[Joker(name="Long", effects=[Dare(text=dare)] * 4)])
    assert dare not in ada.hand.text
    assert dare in (await ada.press(ada.hand, "Details")).text


async def test_a_vote_does_not_put_off_the_deadline_and_the_turn_keeps_its_time(world, trio):
    ada, bo, cy = trio
    await world.rig("J1 G2 G3", "R1 B2", "G1 G3", jokers=[Joker(name="Hush", effects=[Written(text="Hush")])])
    await ada.press(ada.hand, "Hush")
    await ada.press(ada.hand, "Red")
    await world.wait(30)
    await cy.choose(cy.hand, "Ada")
    closes = deadline(world.state)
    await world.wait(80)
    await bo.press(bo.hand, "They broke it")
    assert deadline(world.state) == closes

    await world.wait(12)
    assert "Ada broke the rule" in world.table.text
    assert deadline(world.state) == pytest.approx(closes + 60, abs=1)
