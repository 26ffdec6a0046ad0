"""`Erase my data` at awkward moments, and again and again."""

import pytest

from bot.client import CHORES_SECONDS
from bot.host.backups import FIRST_SECONDS, DailyBackups


@pytest.fixture
async def statements(world):
    seen = []
    await world.store.database._writer.set_trace_callback(seen.append)
    return seen


async def erase(person):
    return await person.press(await person.slash("uno forget"), "Erase my data")


def on_disk(world):
    return b"".join(file.read_bytes() for file in world.database.parent.iterdir() if "-shm" not in file.name)


async def test_erasing_as_the_winning_card_is_saved_erases(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo, target=0)
    await world.rig("R7", "B1 B2")
    offer = await bo.slash("uno forget")
    ada.tap_without_waiting(ada.hand, ada.hand.button("Red 7")["custom_id"])
    answer = await bo.tap(offer, offer.button("Erase my data")["custom_id"])
    await world.wait(3)
    assert "has been erased" in answer.text
    assert await world.store.standings.of(world.guild.id, bo.id) is None
    assert await world.store.tables.snapshots("over", mentioning=bo.id) == []
    assert (await world.store.standings.of(world.guild.id, ada.id)).wins == 1


async def test_two_people_erased_at_once_both_leave_a_finished_table(world):
    ada, *others = world.people(3)
    await world.deal(ada, *others, target=0)
    await world.rig("R7", "B1 B2", "G1")
    await ada.press(ada.hand, "Red 7")
    offers = [await person.slash("uno forget") for person in others]
    for person, offer in zip(others, offers, strict=True):
        person.tap_without_waiting(offer, offer.button("Erase my data")["custom_id"])
    await world.wait(3)
    left_in = [len(await world.store.tables.snapshots("over", mentioning=p.id)) for p in (ada, *others)]
    assert left_in == [1, 0, 0]


async def test_erasing_a_stranger_stops_no_table(world, statements):
    stranger = world.person("Troll")
    for _ in range(10):
        assert "has been erased" in (await erase(stranger)).text
    assert [each for each in statements if "VACUUM" in each or "checkpoint" in each] == []


async def test_erasures_share_a_rewrite_within_the_hour(world, statements):
    troll = world.person("Troll")
    for _ in range(5):
        await world.store.people.update(troll.id, language="en-GB-troll")
        await erase(troll)
        assert await world.store.database.read("SELECT * FROM people") == []
    assert sum("VACUUM" in each or "checkpoint" in each for each in statements) == 2
    await world.wait(CHORES_SECONDS)
    assert statements.count("VACUUM") == 2
    assert b"en-GB-troll" not in on_disk(world)
    await world.wait(CHORES_SECONDS)
    assert statements.count("VACUUM") == 2


async def test_both_screens_say_what_backups_keep(world):
    ada = world.person("Ada")
    for on, said in (
        (False, "makes no daily backups"),
        (True, "normally in 7 days"),
        (False, "stopped making daily ones, but the old ones"),
    ):
        DailyBackups(world.store, world.clock, on=on).begin()
        await world.wait(FIRST_SECONDS)
        offer = await ada.slash("uno forget")
        for text in (offer.text, (await ada.press(offer, "Erase my data")).text):
            assert said in text
            assert "If a backup is restored, your data comes back" in text
