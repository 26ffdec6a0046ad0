"""`Challenge to Uno`, on a person's context menu."""

import pytest

from bot.engine.house_rules import SINGLE_ROUND
from bot.tables.table import Phase
from cogs.play.pings import MOST_RECEIVED
from tests.e2e.elsewhere import PLACES


def pings(world):
    return [message for message in world.public if message.raw.content]


@pytest.mark.parametrize("place", [None, *PLACES])
async def test_it_is_one_round_for_the_two_of_them_dealt_when_the_rival_joins(world, place):
    if place:
        world.go_to(place)
    ada, bo, cy = world.people(3)
    lobby = await ada.challenge(bo)
    assert f"<@{ada.id}> challenges <@{bo.id}>" in lobby.text and ("by DM" in lobby.text) == (not place)
    assert [f"<@{bo.id}>" in ping.raw.content for ping in pings(world)] == [True]
    assert "Players (1/2)" in lobby.text
    await world.restart()
    assert "two other people" in (await cy.press(lobby, "Join")).text
    await bo.press(lobby, "Join")
    table = world.state
    assert (table.phase, table.setup.rules.target) == (Phase.PLAYING, SINGLE_ROUND)
    assert set(table.people) == {ada.id, bo.id}


@pytest.mark.parametrize("place", [None, "group"])
async def test_it_keeps_to_the_limits_on_pings(world, place):
    if place:
        world.go_to(place)
    ada, bo, cy = world.people(3)
    await world.store.people.update(cy.id, pings_off=["invite"])
    for rival in (cy, *[bo] * (MOST_RECEIVED + 1)):
        await ada.challenge(rival)
        await ada.slash("uno stop")
    assert [f"<@{bo.id}>" in ping.raw.content for ping in pings(world)] == [True] * MOST_RECEIVED


async def test_it_is_refused_for_oneself_and_by_or_for_someone_banned(world):
    ada, bo = world.people(2)
    await world.person("Mo", permissions=["manage_messages"]).slash("uno-mod ban", player=bo)
    assert "another person" in (await ada.challenge(ada)).text
    assert "cannot play here" in (await ada.challenge(bo)).text
    assert "banned you" in (await bo.challenge(ada)).text
    assert world.state is None


async def test_in_a_busy_channel_it_goes_to_a_thread(world):
    ada, bo, cy = world.people(3)
    await world.lobby(cy)
    await ada.press(await ada.challenge(bo), "New table in a thread")
    [table] = (each for each in world.app.open_tables if each.parent_id)
    assert table.challenge and table.expected == (ada.id, bo.id)


@pytest.mark.parametrize("place", [None, "friend"])
@pytest.mark.parametrize("who", [0, 1])
async def test_either_of_them_can_call_it_off_and_nobody_else(world, place, who):
    if place:
        world.go_to(place)
    ada, bo, cy = people = world.people(3)
    lobby = await ada.challenge(bo)
    assert "not at this table" in (await cy.press(lobby, "Call it off")).text
    await people[who].press(lobby, "Call it off")
    await world.wait(3)
    assert world.state is None and lobby.labels == [] and "The challenge is off" in lobby.text


async def test_its_table_offers_no_seat_though_a_longer_match_does(world):
    ada, bo = world.people(2)
    await bo.press(await ada.challenge(bo), "Join")
    await world.wait(3)
    assert world.table.labels == ["My hand"]
    await ada.slash("uno stop")
    await world.deal(ada, bo)
    assert "Join" in world.table.labels


async def test_the_rival_can_also_say_no_with_the_command(world):
    ada, bo = world.people(2)
    lobby = await ada.challenge(bo)
    assert (await bo.slash("uno leave")).text == "The challenge is off"
    await world.wait(3)
    assert world.state is None and "The challenge is off" in lobby.text


@pytest.mark.parametrize("who", [0, 1])
async def test_it_is_off_when_either_of_them_is_forgotten(world, who):
    ada, bo = people = world.people(2)
    lobby = await ada.challenge(bo)
    table_id = world.state.id
    await people[who].confirmed("uno forget")
    await world.wait(3)
    assert world.state is None and "The challenge is off" in lobby.text
    assert str(people[who].id) not in repr(await world.app.open_tables.find(table_id))
