"""Times, dates and time zones as people type them. The world begins on Thursday, 1 January 2026."""

import asyncio
import threading

import pytest

from bot.engine.refusal import Refused
from bot.interactions import typed_times
from bot.ui import zones
from tests.hand_clock import HandClock
from tests.patience import PATIENCE

ZONES = {
    "America/Sao_Paulo": ["São Paulo", "sao paulo", "Brasília", "BRT"],
    "America/Bogota": ["Bogotá"],
    "America/New_York": ["america/new york", "EST", "Eastern Time"],
    "America/Los_Angeles": ["San Francisco", "PST", "Portland, Oregon"],
    "America/Toronto": ["London, Canada"],
    "Asia/Kolkata": ["Mumbai", "India", "Hindistan", "UTC+5:30"],
    "Europe/Berlin": ["CET", "MEZ", "München", "Allemagne"],
    "Europe/Istanbul": ["Ankara", "İZMİR", "Türkiye", "GMT+3"],
    "Europe/London": ["London", "Londres", "UK"],
    "Europe/Zurich": ["Zürich"],
    "UTC": ["utc", "GMT+0"],
}


@pytest.fixture
def organiser(world):
    return world.person("Org", permissions=["manage_events"])


@pytest.mark.parametrize(
    ("time", "date", "local"),
    [
        ("8pm", "2026-1-9", "2026-01-09 20:00"),
        ("20h30", "31.01.2026", "2026-01-31 20:30"),
        ("2030", "friday", "2026-01-02 20:30"),
        ("20:30", "thursday", "2026-01-01 20:30"),
        ("00:00", "thursday", "2026-01-08 00:00"),
        ("midnight", "friday", "2026-01-03 00:00"),
    ],
)
async def test_an_event_takes_what_has_one_meaning(organiser, time, date, local):
    answer = await organiser.slash("uno-event create", time=time, date=date, zone="Europe/Paris")
    assert f"starts at {local}" in answer.text


async def test_events_and_seasons_say_why_a_date_is_ambiguous(world, organiser):
    manager = world.person("Max", permissions=["manage_guild"])
    event = await organiser.slash("uno-event create", time="20:00", date="03/04", zone="UTC")
    season = await manager.slash("uno-admin season start", title="Spring", ends="03/04")
    assert "could be `2026-03-04` or `2026-04-03`" in event.text
    assert season.text == event.text


async def test_a_zone_is_found_by_the_names_that_people_use(world, organiser):
    """One test, because each process that runs one has to build the index of names."""
    for zone, names in ZONES.items():
        assert {name: (zones.named(name), zones.like(name)[0]) for name in names} == dict.fromkeys(
            names, (zone, zone)
        )
    for unknown in ("Etc/GMT+3", "../secret", "Nowhere", " ", "London, Japan"):
        with pytest.raises(Refused, match="zone-unknown"):
            zones.named(unknown)

    await world.wait()
    for typed, zone in (("México", "America/Mexico_City"), ("mumb", "Asia/Kolkata")):
        offered = await organiser.member.autocomplete(world.channel, "uno-event create", "zone", typed)
        assert offered[0]["value"] == zone
    for typed, rival in (("USA", "America/Chicago"), ("Valencia", "Europe/Madrid"), ("GMT", "Europe/London")):
        answer = await organiser.slash("uno-event create", time="20:00", zone=typed)
        assert "more than one time zone" in answer.text
        assert rival in answer.text
    answer = await organiser.slash("uno-event create", time="20:00", zone="London")
    assert "London time" in answer.text


async def test_suggestions_do_not_wait_for_names_that_are_slow_to_load(monkeypatch):
    loaded, clock = threading.Event(), HandClock()
    monkeypatch.setattr(zones, "like", lambda typed: loaded.wait())
    try:
        suggesting = asyncio.create_task(typed_times.zones_like(clock, "são p"))
        await asyncio.sleep(0)
        await clock.advance(2)
        assert await asyncio.wait_for(suggesting, PATIENCE) == ["America/Sao_Paulo"]
    finally:
        loaded.set()
