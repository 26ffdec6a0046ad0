import sqlite3
from datetime import UTC, datetime

import pytest

from bot.store.results.counting import Tally
from bot.store.results.standings import period_key
from tests.store.records import ADA, BO, CY, DAY, GUILD, NOW, OTHER_GUILD, finish, placing, record


async def test_a_record_adds_up_over_matches(store):
    tally = Tally(bluffs=1, challenges=2, challenges_won=1, catches=3)
    await record(
        store.database, placing(0, ADA, 1, rounds=3, rounds_won=(30, 90), tally=tally), placing(1, BO, 2)
    )
    await finish(store.database, ADA, BO, points=40)
    await finish(store.database, BO, ADA)
    ada = await store.standings.of(GUILD, ADA)
    assert (ada.matches, ada.wins, ada.streak, ada.best_streak) == (3, 2, 0, 2)
    assert (ada.points, ada.rounds, ada.rounds_won, ada.best_round) == (160, 5, 3, 90)
    assert (ada.bluffs, ada.challenges, ada.challenges_won, ada.catches) == (1, 2, 1, 3)


async def test_the_winner_gains_rating_and_the_loser_loses_it(database):
    changes = await finish(database, ADA, BO)
    assert changes[0][0] == changes[1][0] == 1000
    assert changes[0][1] > 1000 > changes[1][1]


async def test_partners_win_together(database):
    seats = [placing(seat, 1 + seat, 1 + 2 * (seat % 2), side=seat % 2) for seat in range(4)]
    changes = await record(database, *seats)
    assert changes[0] == changes[2]
    assert changes[0][1] > changes[1][1] == changes[3][1]


async def test_beating_computers_alone_counts_for_nothing(store):
    assert await finish(store.database, ADA, None, None) == {}
    assert await store.standings.of(GUILD, ADA) is None


async def test_a_match_is_counted_once(store):
    await finish(store.database, ADA, BO, table_id=7)
    with pytest.raises(sqlite3.IntegrityError):
        await finish(store.database, ADA, BO, table_id=7)
    assert (await store.standings.of(GUILD, ADA)).matches == 1


async def test_servers_weeks_and_months_are_kept_apart(store):
    for days_ago in (0, 7, 31):
        await finish(store.database, ADA, BO, at=NOW - days_ago * DAY)
    await finish(store.database, ADA, CY, guild=OTHER_GUILD)
    keys = (period_key(period, NOW) for period in ("week", "month", "all"))
    assert [(await store.standings.of(GUILD, ADA, key)).wins for key in keys] == [1, 2, 3]


def test_the_week_of_new_year_is_one_week():
    days = (datetime(2026, 12, 31, tzinfo=UTC), datetime(2027, 1, 3, tzinfo=UTC))
    assert {period_key("week", day.timestamp()) for day in days} == {"2026-W53"}


async def test_equal_figures_share_a_rank_across_pages(store):
    for user_id, points in enumerate([90] * 9 + [50] * 3 + [10], start=1):
        await finish(store.database, user_id, ADA, points=points)
    first = await store.standings.page(GUILD, "points", "all", 0, ADA)
    last = await store.standings.page(GUILD, "points", "all", 99, BO)
    assert [rank for rank, _ in first.rows] == [1] * 9 + [10]
    assert [rank for rank, _ in last.rows] == [10, 10, 13, 14]
    assert (first.own[0], last.own, last.number, last.pages) == (14, None, 1, 2)


async def test_an_empty_leaderboard_has_one_empty_page(store):
    page = await store.standings.page(GUILD, "rating", "all", 3, ADA)
    assert (page.number, page.pages, page.rows, page.own) == (0, 1, [], None)
