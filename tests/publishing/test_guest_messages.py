"""When a table whose channel the bot cannot use is posted again, and how often that is tried."""

from collections import Counter

import pytest

from bot.publishing.guest_messages import RECENT_SECONDS
from bot.tables.kinds import MINUTE
from bot.transport.discord_api import MOST_FOLLOW_UPS, TOKEN_SECONDS


@pytest.fixture
async def ada(world):
    """The host of a match in a group DM."""
    world.go_to("group")
    ada, bo = world.people(2)
    await world.deal(ada, bo)
    await world.untime()
    return ada


async def tap_shortly_before_the_table_lapses(world, person):
    await world.wait(TOKEN_SECONDS - 2 * MINUTE)
    await person.tap(person.hand, f"uno:refresh:{world.state.id}:")


@pytest.mark.parametrize("paused", [False, True])
async def test_a_tap_of_some_minutes_ago_posts_the_table_again_unless_it_is_paused(world, ada, paused):
    old = world.table
    if paused:
        await ada.slash("uno pause")
    await tap_shortly_before_the_table_lapses(world, ada)
    await world.wait(RECENT_SECONDS)
    table = world.table
    assert (table.id == old.id, "stopped updating" in table.text) == (paused, paused)


async def test_follow_ups_that_fail_count_against_the_five_that_a_token_has(world, ada):
    await tap_shortly_before_the_table_lapses(world, ada)
    world.env.inject_error("POST", "/webhooks/*", status=503, times=None)
    await world.wait(RECENT_SECONDS)
    tries = Counter(r.path for r in world.env.http_requests if r.method == "POST" and "/webhooks/" in r.path)
    assert max(tries.values()) == MOST_FOLLOW_UPS
    assert "stopped updating" in world.table.text
