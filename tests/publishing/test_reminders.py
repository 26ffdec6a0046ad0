"""Who is reminded, and when. `UNO_TEST_MOVES` lengthens the simulation of five thinkers."""

import os
from math import log
from random import Random

import pytest

from tests.e2e.player import take_a_turn
from tests.e2e.ringing import Rings, deal_with_turn

REDS = "R1 R2 R3 R4 R6 R7"


@pytest.fixture
def rings(world, monkeypatch):
    return Rings(world, monkeypatch)


async def five_with_reds(world):
    people = world.people(5)
    await world.deal(*people)
    await world.rig(*[REDS] * 5)
    return people


async def lap(people, card):
    for person in people:
        await person.press(person.hand, card)


async def test_five_thinkers_are_reminded_at_one_move_in_ten_at_most(world, rings):
    people, pace, cards = world.people(5), Random(1), Random(2)
    thinks = []
    await world.deal(*people)
    while len(thinks) < int(os.environ.get("UNO_TEST_MOVES", "100")):
        if world.state is None:
            await world.deal(*people)
        round = world.state.game.round
        if round.over or world.state.held:
            await world.wait(2)
            continue
        thinks.append(pace.lognormvariate(log(5), 0.8))
        await world.wait(thinks[-1])
        for _ in range(3):  # a call, a card and its colour are one move
            if world.state and world.state.game.round.step == round.step and not world.state.held:
                await take_a_turn(people[round.awaited[0]], cards)
    print(f"{len(rings)} reminders in {len(thinks)} moves: {len(rings) / len(thinks):.1%}")
    assert 0 < len(rings) <= len(thinks) / 10


async def test_someone_who_needed_a_reminder_is_told_promptly_until_they_move_without_one(world, rings):
    ada, *others = people = await five_with_reds(world)
    await world.wait(23)
    assert rings == []
    await world.wait(2)
    await lap(people, "Red 1")
    await world.wait(5)
    assert len(rings.of(ada)) == len(rings) == 2
    await lap(people, "Red 2")
    await lap([ada, *others], "Red 3")
    await world.wait(20)
    assert len(rings) == 2


async def test_someone_who_has_not_tapped_for_minutes_is_told_promptly(world, rings):
    ada, *others = await five_with_reds(world)
    await lap([ada], "Red 1")
    for other in others:
        await world.wait(50)
        await lap([other], "Red 1")
    assert rings.of(ada) == []
    await world.wait(5)
    assert len(rings.of(ada)) == 1


async def test_a_tap_shows_that_someone_is_looking(world, trio, rings):
    await world.rig(*[REDS] * 3)
    await world.wait(20)
    await trio[0].press(trio[0].hand, "More")
    await world.wait(20)
    assert rings == []
    await world.wait(5)
    assert len(rings) == 1


@pytest.mark.parametrize("turn", [15, 30, 90])
async def test_nobody_runs_out_of_time_unwarned_however_often_they_look(world, rings, turn):
    ada, bo = world.people(2)
    await deal_with_turn(world, turn, ada, bo)
    await world.rig(REDS, REDS)
    ends = world.state.asked_at + turn
    rings.clear()
    while world.clock.now() < ends - 6:
        await ada.press(ada.hand, "More")
        await world.wait(5)
    [ring] = rings
    assert ring.at == pytest.approx(ends - turn / 3, abs=0.1)


async def test_a_restart_sends_no_reminder_again_and_the_one_showing_goes_with_the_move(world, trio, rings):
    ada = trio[0]
    await world.rig(*[REDS] * 3)
    await world.wait(30)
    for _ in range(2):
        await world.restart(down_for=600)
        await world.wait(80)
    assert len(rings) == len([message for message in ada.dms if message.raw.content]) == 1
    await ada.press(ada.hand, "Red 1")
    assert [message for message in ada.dms if message.raw.content] == []


async def test_a_reminder_that_was_not_due_before_a_restart_comes_after_it(world, trio, rings):
    await world.rig(*[REDS] * 3)
    await world.restart()
    await world.wait(30)
    assert len(rings.of(trio[0])) == len(rings) == 1


async def test_turning_reminders_back_on_covers_the_turn_under_way(world, trio, rings):
    ada = trio[0]
    settings = await ada.choose(await ada.slash("uno settings"), "Never")
    await world.rig(*[REDS] * 3)
    await world.wait(40)
    assert rings == []
    await ada.choose(settings, "After a few seconds")
    await world.wait(1)
    assert len(rings) == 1
