"""One-tap reactions."""

import pytest

from bot.publishing.reactions import AT_ONCE, EVERY_SECONDS, SHOWN_SECONDS

LAUGH = "😂"


def buttons(hand):
    return [button for button in hand.blocks(2) if button["custom_id"].startswith("uno:react:")]


async def react(person, reaction="laugh"):
    return await person.tap(person.hand, f"uno:react:{person.world.state.id}:{reaction}")


def counted(world):
    return [r for r in world.env.http_requests if not r.path.startswith(("/webhooks/", "/interactions/"))]


@pytest.fixture
async def trio(world, trio):
    """Bo has tapped his hand, so it can be edited for free. Cy has not."""
    await world.rig("R7 G2 G3", "R1 B2 B3", "G1 G3 G4")
    await trio[1].tap(trio[1].hand, f"uno:refresh:{world.state.id}:")
    await world.wait(5)
    return trio


async def test_a_reaction_shows_by_the_name_for_a_while_and_costs_and_changes_nothing(world, trio):
    ada, bo, cy = trio
    before, state = counted(world), world.state
    assert len(buttons(ada.hand)) == 5
    assert f"**You** {LAUGH}" in (await react(ada)).text
    await world.wait(2)
    assert f"**Ada** {LAUGH}" in bo.hand.text and f"**Ada** {LAUGH}" in world.table.text
    await world.wait(SHOWN_SECONDS)
    assert LAUGH not in ada.hand.text + bo.hand.text + cy.hand.text + world.table.text
    assert counted(world) == before
    assert world.state is state


async def test_a_hand_that_no_token_reaches_shows_it_with_the_next_move(world, trio):
    ada, _, cy = trio
    await react(ada)
    await ada.press(ada.hand, "Red 7")
    await world.wait(3)
    assert f"Ada {LAUGH}" in cy.hand.text


async def test_a_dead_token_is_not_made_up_for_with_a_counted_request(world, trio):
    before = counted(world)
    world.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=None)
    await react(trio[0])
    await world.wait(SHOWN_SECONDS + 3)
    assert counted(world) == before


async def test_reactions_are_rationed_and_tapping_on_sends_the_others_nothing(world, trio):
    ada, bo, _ = trio
    for _ in range(AT_ONCE):
        await react(ada)
    await world.wait(2)
    sent = len(world.env.http_requests)
    for _ in range(6):
        assert "react again" in (await react(ada, "cry")).text
    await world.wait(2)
    assert len(world.env.http_requests) == sent + 6
    assert "😭" not in bo.hand.text
    await world.wait(EVERY_SECONDS)
    assert "😭" in (await react(ada, "cry")).text


async def test_waiting_saves_up_no_more_than_the_ration(world, trio):
    ada = trio[0]
    await react(ada)
    await world.wait(AT_ONCE * EVERY_SECONDS - 5)
    refused = ["react again" in (await react(ada)).text for _ in range(AT_ONCE + 1)]
    assert refused == [False] * AT_ONCE + [True]


async def test_a_person_who_turns_them_off_has_no_buttons_and_sees_none(world, trio):
    ada, bo, _ = trio
    await bo.choose(await bo.slash("uno settings"), "Hide them")
    await react(ada)
    await world.wait(3)
    assert LAUGH in world.table.text
    assert LAUGH not in bo.hand.text and not buttons(bo.hand)
    assert "turned off" in (await react(bo)).text


async def test_a_server_can_turn_them_off(world, trio):
    manager = world.person("Max", permissions=["manage_guild"])
    assert (
        "are off" in (await manager.press(await manager.slash("uno-admin server"), "Turn reactions off")).text
    )
    hand = await react(trio[0])
    await world.wait(3)
    assert "turned off" in hand.text and not buttons(hand)
    assert LAUGH not in hand.text + world.table.text


async def test_only_players_react_and_only_with_the_pictures_on_offer(world, trio):
    onlooker = await world.person("Max").tap(world.table, f"uno:react:{world.state.id}:laugh")
    assert onlooker.text == "You are not at this table."
    await react(trio[0], "@everyone")
    await world.wait(3)
    assert LAUGH not in world.table.text and "everyone" not in world.table.text


async def test_reacting_leaves_the_colour_picker_open(world, trio):
    ada = trio[0]
    await world.rig("W G2 G3", "R1 B2", "G1 G3")
    picker = (await ada.press(ada.hand, "Wild")).labels
    assert (await react(ada)).labels == picker
