"""What gathers, and what does not, while other tables keep the bot busy."""

import pytest

from bot.engine.jokers.effects import Written
from bot.engine.jokers.joker import Joker
from bot.publishing import priority
from bot.publishing.scheduler import QUIET_GATHERS, WATCHING_GATHERS
from bot.publishing.table_messages import LIVELY_SECONDS
from bot.transport.discord_api import TOKEN_SECONDS
from tests.e2e.nights import sign_up

REAL_STRAIN = priority.Load.strain


@pytest.fixture
async def players(world):
    """At a table whose channel has long been quiet."""
    ada, bo, cy = world.people(3)
    await world.deal(ada, bo, cy)
    await world.untime()
    await world.wait(LIVELY_SECONDS + 1)
    await rig(world, "R7 RD G2 G3")
    return ada, bo, cy


@pytest.fixture(autouse=True)
def busy(monkeypatch):
    monkeypatch.setattr(priority.Load, "strain", lambda load, server=None: 1)


async def rig(world, first_hand, **position):
    await world.rig(first_hand, "R1 R2 B2 B3", "R3 R7 B4 B5", **position)
    await world.wait(3)


def shows(message, words):
    return words in message.text.replace("\u00a0", " ")


async def test_only_the_next_hand_is_edited_at_once(world, players):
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


async def test_a_gathering_hand_is_edited_as_soon_as_its_turn_comes(world, players):
    ada, bo, cy = players
    await ada.press(ada.hand, "Red 7")
    await bo.press(bo.hand, "Red 1")
    assert shows(cy.hand, "Your turn") and shows(cy.hand, "Red 7")


async def test_a_hand_whose_cards_change_does_not_gather(world, players):
    ada, bo, _ = players
    before = bo.hand.text
    await ada.press(ada.hand, "Red +2")
    assert bo.hand.text != before and not shows(bo.hand, "Your turn")


async def test_later_moves_do_not_put_a_gathering_table_off(world, players):
    ada, bo, _ = players
    await ada.press(ada.hand, "Red 7")
    await world.wait(QUIET_GATHERS - 2)
    await bo.press(bo.hand, "Red 1")
    await world.wait(2)
    assert shows(world.table, "Red 1")


async def test_chat_brings_a_gathering_table_up_to_date(world, players):
    ada, bo, _ = players
    await ada.press(ada.hand, "Red 7")
    await world.wait(3)
    await bo.member.send(world.channel, "what was that?")
    await world.wait(1)
    assert shows(world.table, "Red 7")


async def test_an_early_call_does_not_put_a_gathering_table_off(world, players):
    ada, _, _ = players
    await rig(world, "R7 G2")
    await ada.press(ada.hand, "UNO!")
    await world.wait(QUIET_GATHERS - 4)
    await ada.press(ada.hand, "Red 7")
    await world.wait(4)
    assert shows(world.table, "Red 7")


async def test_an_edit_that_failed_does_not_gather_again(world, players):
    ada, _, _ = players
    await world.wait(TOKEN_SECONDS)
    world.env.inject_error("PATCH", f"/channels/{world.channel.id}/messages/*", status=503, times=1)
    await ada.press(ada.hand, "Red 7")
    await world.wait(QUIET_GATHERS + 3)
    assert shows(world.table, "Red 7")


async def test_a_table_that_is_deleted_as_it_gathers_comes_back_at_once(world, players):
    ada, _, _ = players
    await ada.press(ada.hand, "Red 7")
    world.env.backend.delete_message(world.channel.id, world.table.id)
    await world.wait(2)
    assert shows(world.table, "Red 7")


async def test_the_end_of_a_round_and_a_proposal_in_the_break_do_not_gather(world, players):
    ada, bo, _ = players
    await rig(world, "R7")
    await ada.press(ada.hand, "Red 7")
    await world.wait(3)
    assert any("Next round" in label for label in world.table.labels)
    await ada.press(await ada.press(ada.hand, "More"), "End match here")
    await world.wait(3)
    assert "Agree: end here" in bo.hand.labels


async def test_someone_leaving_ends_the_gathering(world, players):
    ada, _, cy = players
    await ada.press(ada.hand, "Red 7")
    await cy.confirmed("uno leave")
    await world.wait(3)
    assert shows(world.table, "Cy left")


async def test_a_new_written_rule_does_not_gather(world, players):
    ada, _, cy = players
    await rig(world, "J1 G2 G3", jokers=[Joker(name="Hush", effects=[Written(text="No talking")])])
    await ada.press(ada.hand, "Hush")
    await ada.press(ada.hand, "Red")
    await world.wait(3)
    assert shows(cy.hand, "No talking")


async def test_a_hand_that_is_jumped_over_stops_asking(world, players):
    ada, bo, cy = players
    await rig(world, "R7 G2 G3", rules={"jump_in": True})
    await ada.press(ada.hand, "Red 7")
    await cy.press(cy.hand, "Red 7")
    await world.wait(3)
    assert not shows(bo.hand, "Your turn")


async def test_a_last_card_and_a_late_call_reach_the_hands_without_gathering(world, players):
    ada, _, cy = players
    await rig(world, "R7 G2")
    await ada.press(ada.hand, "Red 7")
    assert "Catch" in cy.hand.labels
    await ada.press(ada.hand, "UNO!")
    await world.wait(3)
    assert shows(cy.hand, "UNO!")


async def test_an_events_first_hands_and_moves_do_not_gather(world):
    organiser, people = world.person("Org", permissions=["manage_events"]), world.people(4)
    await sign_up(world, organiser, people)
    await organiser.slash("uno-event start")
    await world.wait(5)
    assert all(person.dms for person in people)
    [table] = world.app.open_tables
    await world.rig("R7 G2 G3", "R1 B2", "R2 B3", "R3 B4", table=table)
    [first] = [person for person in people if person.id == table.players[0].user_id]
    await first.press(first.hand, "Red 7")
    await world.wait(3)
    assert any(shows(message, "Red 7") for message in world.messages(table.channel_id))


async def test_moves_are_what_makes_a_bot_busy(monkeypatch, world, players):
    ada, _, _ = players
    monkeypatch.setattr(priority.Load, "strain", REAL_STRAIN)
    monkeypatch.setattr(priority, "CALM_A_SECOND", 0)

    async def strain_after_a_window():
        await world.wait(priority.WINDOW_SECONDS)
        return world.app.publisher.load.strain(world.guild.id)

    await strain_after_a_window()
    assert await strain_after_a_window() == 0
    await ada.press(ada.hand, "Red 7")
    assert await strain_after_a_window() > 0
