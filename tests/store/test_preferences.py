import asyncio
from datetime import date
from typing import Literal

import pytest
from pydantic import ValidationError

from bot.store import erasure, housekeeping, preferences
from bot.store.preferences import PersonSettings, Preferences, ServerSettings, Setting
from bot.store.setup import Setup
from tests.store.records import ADA, BO, GUILD, column

MOTTO = Setting("club.motto", str, default="Play fair")
DAYS = Setting("club.days", tuple[date, ...], default=())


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
    servers = Preferences(store.database, "servers", ServerSettings())
    setup = Setup(turn_seconds=None).with_rules(target=200)
    await servers.update(GUILD, setup=setup)
    await servers.get(BO)
    assert servers.known(GUILD) == ServerSettings()
    assert (await servers.get(GUILD)).setup == setup


async def test_preloaded_settings_need_no_read_and_an_unreadable_row_stops_nothing(store):
    await store.people.update(ADA, hand="channel")
    await store.database.write("INSERT INTO people VALUES (7, 'damaged')")
    people = after_a_restart(store)
    await people.preload([7, ADA, BO])
    await store.people.update(BO, language="tr")  # which only a read would find
    assert people.known(ADA).hand == "channel"
    assert await people.get(BO) == PersonSettings()


async def test_declared_settings_set_at_once_outlast_a_restart_and_are_their_owners_alone(store):
    days = (date(2027, 1, 1),)
    await asyncio.gather(store.people.set(ADA, MOTTO, "Uno!"), store.people.set(ADA, DAYS, days))
    people = after_a_restart(store)
    assert (await people.value(ADA, MOTTO), await people.value(ADA, DAYS)) == ("Uno!", days)
    assert await people.value(BO, MOTTO) == await store.servers.value(ADA, MOTTO) == "Play fair"


async def test_a_declared_setting_refuses_a_wrong_value_and_a_wrong_default(store):
    with pytest.raises(ValidationError):
        await store.people.set(ADA, DAYS, "soon")
    assert await column(store.database, "SELECT id FROM people") == []
    with pytest.raises(ValidationError):
        Setting("club.size", int, default="large")


async def test_an_older_bot_keeps_the_settings_and_values_that_it_does_not_know(store):
    newer = Setting("club.pace", Literal["slow", "fast", "wild"], default="slow")
    older = Setting("club.pace", Literal["slow", "fast"], default="slow")
    await store.people.set(ADA, newer, "wild")
    await store.people.set(ADA, MOTTO, "Uno!")

    old_bot = after_a_restart(store)
    assert await old_bot.value(ADA, older) == "slow"
    await old_bot.update(ADA, language="tr")
    await old_bot.set(ADA, DAYS, ())

    new_bot = after_a_restart(store)
    assert (await new_bot.value(ADA, newer), await new_bot.value(ADA, MOTTO)) == ("wild", "Uno!")


async def test_declared_settings_are_erased_with_their_person_or_server(store):
    await store.people.set(ADA, MOTTO, "Uno!")
    await store.servers.set(GUILD, MOTTO, "Uno!")
    await store.people.erase(ADA)
    await erasure.note_presence(store.database, set(), 0)
    await housekeeping.sweep(store, housekeeping.REMOVED_SERVER_DAYS * housekeeping.DAY)
    assert await store.people.value(ADA, MOTTO) == await store.servers.value(GUILD, MOTTO) == "Play fair"
    assert await column(store.database, "SELECT id FROM people UNION SELECT id FROM servers") == []
