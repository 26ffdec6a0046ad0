"""Every page of a leaderboard is a slice of the whole ranking, from whichever end it is read."""

from dataclasses import astuple
from random import Random

import pytest

from bot.store.results.standings import COLUMNS, PAGE_SIZE, Standing

GUILD = 1


@pytest.mark.parametrize("size", [0, 7, 40, 43])
async def test_the_pages_add_up_to_the_ranking_with_ties_across_them(store, size):
    chance = Random(size)
    people = [Standing(user_id, wins=chance.randrange(4)) for user_id in range(1, size + 1)]
    blanks = ", ?" * len(COLUMNS.split())
    for person in people:
        await store.database.write(
            f"INSERT INTO standings (guild_id, period, {COLUMNS}) VALUES (?, 'all'{blanks})",
            (GUILD, *astuple(person)),
        )
    ranking = [
        (1 + sum(other.wins > person.wins for other in people), person)
        for person in sorted(people, key=lambda person: (-person.wins, person.user_id))
    ]

    pages = [
        await store.standings.page(GUILD, "wins", "all", n, 5) for n in range(max(1, -(-size // PAGE_SIZE)))
    ]

    assert [row for page in pages for row in page.rows] == ranking
    assert {page.pages for page in pages} == {len(pages)}
    assert {page.own for page in pages} == {next((row for row in ranking if row[1].user_id == 5), None)}
