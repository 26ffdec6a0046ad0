"""`Erase my data` at awkward moments, and again and again."""

import asyncio

from bot.host.backups import FIRST_SECONDS, DailyBackups
from bot.store.db import database
from bot.tables import snapshot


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


async def test_erasing_a_stranger_stops_no_table(world, monkeypatch):
    stranger, steps = world.person("Troll"), []
    monkeypatch.setattr(database, "wipe_step", lambda *step: steps.append(step))
    for _ in range(10):
        assert "has been erased" in (await erase(stranger)).text
    assert steps == []


async def test_each_erasure_leaves_the_log_too(world):
    troll = world.person("Troll")
    for _ in range(3):
        await world.store.people.update(troll.id, language="en-GB-troll")
        await erase(troll)
        assert b"en-GB-troll" not in on_disk(world)


async def test_other_tasks_run_between_any_two_of_a_persons_finished_tables(world, monkeypatch):
    troll = world.person("Troll")
    await troll.slash("uno practice")
    question = await troll.slash("uno practice", computers=2)
    await troll.press(question, troll.label(question, "practice-anew"))
    [(given_up,)] = await world.store.database.read("SELECT id FROM tables WHERE state = 'over'")
    for number in range(1000, 1020):
        await world.store.database.write(
            """INSERT INTO tables SELECT ?1, guild_id, state, deadline, saved_at, replace(snapshot, ?2, ?1)
               FROM tables WHERE id = ?2""",
            (number, given_up),
        )
    seen, load = [], snapshot.load

    def watched(saved):
        seen.append("load")
        asyncio.get_running_loop().call_soon(seen.append, "turn")
        return load(saved)

    monkeypatch.setattr(snapshot, "load", watched)
    await erase(troll)
    assert seen[:42] == ["load", "turn"] * 21
    assert await world.store.tables.snapshots("over", mentioning=troll.id) == []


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
