"""A Joker that was written in a lobby, and is then withdrawn or written again."""

import pytest

from bot.store.setups.jokers import MOST_A_MEMBER
from bot.ui.localizer import localizer_for
from tests.e2e.editing import default_setup, manager, saved_jokers, typed, written


def approvals(world):
    return [player.approved for player in world.state.players]


async def take_back(person, lobby):
    await person.tap(lobby, f"uno:bring-back:{person.world.state.id}")


@pytest.mark.parametrize("how", ["taken back", "taken out", "left", "kicked"])
async def test_nobody_is_asked_to_approve_a_joker_that_is_gone(world, how):
    ada, cy, bo = world.people(3)
    lobby = await world.lobby(ada, cy, bo)
    await written(bo, lobby)
    await written(bo, lobby, rule="everyone else draws 3")
    assert approvals(world) == [False, False, True]
    await world.restart()
    match how:
        case "taken back":
            await take_back(bo, lobby)
        case "taken out":
            await ada.tap(lobby, f"uno:bring-veto:{world.state.id}", [str(bo.id)])
        case "left":
            await bo.press(lobby, "Leave")
        case "kicked":
            await ada.slash("uno kick", player=bo)
    await world.wait(3)
    assert all(approvals(world)) and "Approve" not in lobby.labels
    await ada.press(lobby, "Start")
    assert len(world.state.game.jokers) == 3


async def test_a_withdrawal_approves_nothing_else(world):
    ada, bo, cy = world.people(3)
    lobby = await world.lobby(ada, bo, cy)
    await written(cy, lobby, name="Stays")
    await ada.press(lobby, "Approve")
    await written(bo, lobby, name="Goes")
    await take_back(bo, lobby)
    assert approvals(world) == [True, False, True]
    await ada.choose(lobby, "Casual")
    await written(bo, lobby, name="Goes too")
    await take_back(bo, lobby)
    await take_back(cy, lobby)
    assert approvals(world) == [True, False, False]


async def test_a_rewrite_under_the_same_name_keeps_its_slot(world):
    ada, bo = world.people(2)
    for number in range(MOST_A_MEMBER - 1):
        await written(bo, name=f"Old {number}")
    lobby = await world.lobby(ada, bo)
    for amount in (1, 2, 3):
        await written(bo, lobby, rule=f"everyone else draws {amount}")
    await bo.press(await bo.choose(await bo.press(await typed(bo, lobby), "Adjust"), "4 cards"), "Save")
    saved, joker = await saved_jokers(world), world.state.jokers[-1]
    assert (len(saved), joker.name, joker.effects[0].amount) == (MOST_A_MEMBER, "Draw Joker", 4)
    assert joker in saved
    for name in ("Another", "Old 0"):
        assert "already have 5" in (await written(bo, lobby, name=name)).text
    assert await saved_jokers(world) == saved


@pytest.mark.parametrize("manages", [True, False])
async def test_a_rewrite_does_to_its_copies_what_an_edit_does(world, manages):
    writer = manager(world) if manages else world.person("Bo")
    lobby = await world.lobby(writer)
    await written(writer, lobby)
    [old] = await world.store.jokers.all(world.guild.id)
    setup = (await default_setup(world)).with_places([old.place])
    await world.store.servers.update(world.guild.id, setup=setup)
    answer = await written(writer, lobby, rule="everyone else draws 3")
    [new] = await saved_jokers(world)
    assert new != old.joker and (await default_setup(world)).jokers == (new if manages else old.joker,)
    assert localizer_for("en")("joker-copies-changed" if manages else "joker-copies-kept") in answer.text


async def test_a_card_from_before_the_lobby_is_never_overwritten(world):
    ada, bo = world.people(2)
    await written(bo)
    [old] = await world.store.jokers.all(world.guild.id)
    setup = (await world.store.servers.get(world.guild.id)).setup.model_copy(update={"bring_one": True})
    await world.store.servers.update(world.guild.id, setup=setup)
    lobby = await world.lobby(ada, bo)
    menu = await bo.tap(lobby, f"uno:bring-own:{world.state.id}:0", [str(old.id)])
    assert world.state.jokers[-1] == old.joker
    await written(bo, menu, rule="everyone else draws 3")
    assert old.joker in await saved_jokers(world) and world.state.jokers[-1].name == "Draw Joker 2"


async def test_another_members_equal_card_is_never_overwritten(world):
    ada, bo = world.people(2)
    lobby = await world.lobby(ada, bo)
    await written(bo, lobby)
    [own] = await world.store.jokers.all(world.guild.id)
    await world.store.jokers.delete(world.guild.id, own.id)
    await written(ada)
    assert await saved_jokers(world) == [own.joker]
    await written(bo, lobby, rule="everyone else draws 3")
    assert own.joker in await saved_jokers(world) and world.state.jokers[-1].name == "Draw Joker 2"
