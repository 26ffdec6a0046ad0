import asyncio

import pytest
from pydantic import ValidationError

from bot.store import preferences
from bot.store.preferences import PersonSettings, Preferences
from bot.store.setup import Setup
from tests.store.records import ADA, BO, GUILD, column


def after_a_restart(store):
    return Preferences(store.database, "people", PersonSettings())


async def test_someone_new_has_the_defaults_and_no_row(store):
    assert await store.people.get(ADA) == PersonSettings()
    assert await column(store.database, "SELECT id FROM people") == []


async def test_changes_made_at_once_are_all_kept(store):
    await asyncio.gather(
        store.people.update(ADA, hand="channel"),
        store.people.get(ADA),
        store.people.update(ADA, language="tr"),
    )
    both = PersonSettings(hand="channel", language="tr")
    assert await store.people.get(ADA) == await after_a_restart(store).get(ADA) == both


async def test_a_wrong_value_changes_nothing(store):
    await store.people.update(ADA, reminders="never")
    with pytest.raises(ValidationError):
        await store.people.update(ADA, reminders="loudly")
    assert (await store.people.get(ADA)).reminders == "never"


async def test_erasing_brings_the_defaults_back(store):
    await store.people.update(ADA, hand="channel")
    await store.people.erase(ADA)
    assert await store.people.get(ADA) == await after_a_restart(store).get(ADA) == PersonSettings()


async def test_settings_pushed_out_of_memory_are_read_again(store, monkeypatch):
    monkeypatch.setattr(preferences, "_REMEMBERED", 1)
    setup = Setup(turn_seconds=None).with_rules(target=200)
    await store.servers.update(GUILD, setup=setup)
    await store.servers.get(BO)
    assert (await store.servers.get(GUILD)).setup == setup


async def test_preloaded_settings_need_no_read_and_an_unreadable_row_stops_nothing(store):
    await store.people.update(ADA, hand="channel")
    await store.database.write("INSERT INTO people VALUES (7, 'damaged')")
    people = after_a_restart(store)
    await people.preload([7, ADA, BO])
    await store.people.update(BO, language="tr")  # which only a read would find
    assert people.known(ADA).hand == "channel"
    assert await people.get(BO) == PersonSettings()
