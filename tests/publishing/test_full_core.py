"""What waits, and what does not, while other tables leave the core no spare time."""

import pytest

from bot.publishing.spare_time import SpareTime
from bot.publishing.table_messages import LIVELY_SECONDS
from tests.e2e.nights import sign_up


@pytest.fixture
def full_core(monkeypatch):
    """Call it to fill the core. What it returns frees the core again."""

    def fill():
        put, waiting = SpareTime.put, {}
        monkeypatch.setattr(SpareTime, "put", lambda spare, key, job: waiting.update({key: (spare, job)}))
        monkeypatch.setattr(SpareTime, "withdraw", lambda spare, key: waiting.pop(key, None))
        return lambda: [put(spare, key, job) for key, (spare, job) in waiting.items()]

    return fill


@pytest.fixture
async def players(world):
    """At a table whose channel has long been quiet."""
    ada, bo, cy = world.people(3)
    await world.deal(ada, bo, cy)
    await world.untime()
    await world.wait(LIVELY_SECONDS + 1)
    await rig(world, "R7 RD G2 G3")
    return ada, bo, cy


async def rig(world, first_hand, **position):
    await world.rig(first_hand, "R1 R2 B2 B3", "R3 R7 B4 B5", **position)
    await world.wait(3)


def shows(message, words):
    return words in message.text.replace("\u00a0", " ")


async def test_with_time_to_spare_every_screen_has_the_move_within_a_second(world, players):
    ada, _, cy = players
    await ada.press(ada.hand, "Red 7")
    await world.wait(1)
    assert shows(world.table, "Red 7") and shows(cy.hand, "Red 7")


async def test_only_a_hand_that_watches_waits_for_the_core(world, players, full_core):
    (ada, bo, cy), free_core = players, full_core()
    await ada.press(ada.hand, "Red 7")
    assert shows(ada.hand, "Red 7") and shows(bo.hand, "Your turn")
    await world.wait(1)
    assert shows(world.table, "Red 7")
    await world.wait(30)
    assert not shows(cy.hand, "Red 7")
    free_core()
    await world.wait(0)
    assert shows(cy.hand, "Red 7")


async def test_a_waiting_hand_is_edited_as_soon_as_its_turn_comes(world, players, full_core):
    ada, bo, cy = players
    full_core()
    await ada.press(ada.hand, "Red 7")
    await world.wait(3)
    await bo.press(bo.hand, "Red 1")
    assert shows(cy.hand, "Your turn") and shows(cy.hand, "Red 7")


async def test_a_hand_whose_cards_change_does_not_wait(world, players, full_core):
    ada, bo, _ = players
    full_core()
    before = bo.hand.text
    await ada.press(ada.hand, "Red +2")
    assert bo.hand.text != before and not shows(bo.hand, "Your turn")


async def test_a_chance_to_catch_does_not_wait(world, players, full_core):
    ada, _, cy = players
    await rig(world, "R7 G2")
    full_core()
    await ada.press(ada.hand, "Red 7")
    assert "Catch" in cy.hand.labels


async def test_the_end_of_a_round_does_not_wait(world, players, full_core):
    ada, _, cy = players
    await rig(world, "R7")
    full_core()
    await ada.press(ada.hand, "Red 7")
    await world.wait(1)
    assert all(any("Next round" in label for label in each.labels) for each in (world.table, cy.hand))


async def test_an_events_first_hands_do_not_wait(world, full_core):
    organiser, people = world.person("Org", permissions=["manage_events"]), world.people(4)
    await sign_up(world, organiser, people)
    full_core()
    await organiser.slash("uno-event start")
    await world.wait(5)
    assert all(person.dms for person in people)
