"""Seasons, weeks and months follow the server's time zone. The world begins on 1 January 2026."""

from datetime import UTC, datetime

import pytest

from tests.store.records import finish

JANUARYS_LAST_EVENING = datetime(2026, 1, 31, 20, tzinfo=UTC).timestamp()


@pytest.fixture
def manager(world):
    return world.person("Max", permissions=["manage_guild"])


async def set_zone(manager, typed):
    form = await manager.press(await manager.slash("uno-admin server"), "Change")
    return await manager.submit(form, zone=typed)


async def months(world):
    rows = await world.store.database.read(
        "SELECT period, matches FROM standings WHERE user_id = 1 AND period LIKE '____-__' ORDER BY period"
    )
    return [tuple(row) for row in rows]


async def test_a_manager_sets_it_and_seasons_and_events_follow(world, manager):
    assert "**Time zone:** UTC" in (await manager.slash("uno-admin server")).text
    assert r"**Time zone:** Asia\/Tokyo" in (await set_zone(manager, "asia/tokyo")).text
    await manager.slash("uno-admin season start", title="Winter", ends="31 January")
    season = await world.store.seasons.running(world.guild.id)
    assert season.ends_at == datetime(2026, 1, 31, 15, tzinfo=UTC).timestamp()
    assert "Tokyo time" in (await manager.slash("uno-event create", time="20:00")).text


async def test_nobody_else_sets_it(world, manager):
    (ada,), screen = world.people(1), await manager.slash("uno-admin server")
    assert "Manage Server" in (await ada.tap(screen, "uno:server-zone-typed")).text


async def test_a_match_stays_in_the_month_that_the_server_had_when_it_ended(world, manager):
    async def beat(loser):
        await finish(world.store.database, 1, loser, guild=world.guild.id, at=JANUARYS_LAST_EVENING)

    await beat(2)
    await beat(3)
    await set_zone(manager, "Asia/Tokyo")
    for loser in (4, 5, 6):
        await beat(loser)
    assert await months(world) == [("2026-01", 2), ("2026-02", 3)]

    await set_zone(manager, "America/Lima")
    for number in (1, 3):
        await world.store.corrections.void(world.guild.id, number, manager.id, world.clock.wall())
    await world.store.corrections.finish_recounts(world.guild.id)
    assert await months(world) == [("2026-01", 1), ("2026-02", 2)]


async def test_this_months_board_is_that_of_the_servers_clock(world, manager):
    await finish(world.store.database, 1, 2, guild=world.guild.id, at=world.clock.wall())
    empty = "No match has counted this month"
    assert empty not in (await manager.slash("uno leaderboard", period="month")).text
    await set_zone(manager, "America/Lima")  # where it is still December
    assert empty in (await manager.slash("uno leaderboard", period="month")).text
