"""Lag must not decide a catch."""

import pytest


@pytest.fixture
async def exposed(world, trio):
    ada = trio[0]
    await world.rig("R7 G2", "R1 B2 B3", "G1 G3")
    await ada.press(ada.hand, "Red 7")
    return trio


def sizes(world):
    return [len(hand.split()) for hand in world.hands]


async def test_no_screen_says_who_forgot_and_catch_looks_the_same_after_a_call(world, exposed):
    ada, bo, cy = exposed
    assert ada.hand.labels == ["More", "UNO!"]
    assert cy.hand.labels == ["More", "Catch"]
    await world.wait(3)
    assert "UNO" not in ada.hand.text + cy.hand.text + world.table.text
    before = [screen.button("Catch") | {"id": 0} for screen in (bo.hand, cy.hand, world.table)]
    await ada.press(ada.hand, "UNO!")
    await world.wait(3)
    assert [screen.button("Catch") | {"id": 0} for screen in (bo.hand, cy.hand, world.table)] == before
    assert ada.hand.labels == ["More"]


@pytest.mark.parametrize(("cards", "shown"), [("R7 G2", True), ("B7 G2", False), ("R7 G2 G3", False)])
async def test_uno_shows_when_a_play_can_leave_one_card(world, trio, cards, shown):
    await world.rig(cards, "R1 B2", "G1 G3")
    assert ["UNO!" in person.hand.labels for person in trio] == [shown, False, False]
    assert ("UNO!" in world.table.labels) == (len(cards.split()) == 2)
    assert "Catch" not in trio[0].hand.labels + world.table.labels


async def test_the_first_two_seconds_belong_to_the_exposed_player(world, exposed):
    cy = exposed[2]
    assert "Too soon" in (await cy.press(cy.hand, "Catch")).text
    await world.wait(1.5)
    await cy.press(world.table, "Catch")
    assert sizes(world) == [3, 3, 2]
    assert "Cy caught Ada" in world.table.text


async def test_the_next_move_waits_for_the_catchers(world, exposed):
    bo = exposed[1]
    await bo.press(bo.hand, "Red 1")
    assert "Your move is in" in bo.hand.text
    await world.wait(3)
    assert sizes(world) == [1, 3, 2]
    await world.wait(0.5)
    assert sizes(world) == [1, 2, 2]


async def test_a_call_ends_the_wait_at_once(world, exposed):
    ada, bo, cy = exposed
    await bo.press(bo.hand, "Red 1")
    await ada.press(ada.hand, "UNO!")
    assert sizes(world) == [1, 2, 2]
    assert "nobody to catch" in (await cy.press(cy.hand, "Catch")).text


async def test_calling_before_the_play_keeps_the_buttons_valid(world, trio):
    ada = trio[0]
    await world.rig("R7 G2", "R1 B2", "G1 G3")
    play = ada.hand.button("Red 7")["custom_id"]
    await ada.press(world.table, "UNO!")
    await ada.tap(ada.hand, play)
    await world.wait(3)
    assert "Ada `1`🔥 📣 **UNO!**" in world.table.text


async def test_a_computer_leaves_people_time_to_call_and_then_catches(world):
    (ada,) = world.people(1)
    await world.deal(ada, computers=1)
    await world.rig("R7 G2", "B1 B2 B3")
    await ada.press(ada.hand, "Red 7")
    await world.wait(3.5)
    assert sizes(world) == [1, 3]
    await world.wait(0.5)
    assert sizes(world)[0] == 3


async def test_a_computer_plays_its_last_wild(world):
    (ada,) = world.people(1)
    await world.deal(ada, computers=1)
    await world.rig("R7 G2", "W", turn=1)
    await world.wait(3)
    assert "Gizmo★★ won the round" in ada.hand.text
