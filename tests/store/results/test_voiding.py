"""Voiding a match gives everyone the standings that they would have had without it."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing
from dataclasses import astuple, replace
from random import Random

import pytest

from bot.engine.refusal import Refused
from bot.store.db.schema import APPLICATION_ID, migrations
from bot.store.erasure import forget
from bot.store.results import recount
from bot.store.results.counting import Counts, Tally, contenders, counted
from bot.store.results.recording import keys_of
from bot.store.store import Store
from tests.store.records import ADA, BO, CY, DAY, GUILD, NOW, OTHER_GUILD, column, finish, placing, record

MODERATOR = 99
PEOPLE = range(1, 7)


@pytest.fixture(autouse=True)
def tiny_batches(monkeypatch):
    monkeypatch.setattr(recount, "BATCH_MATCHES", 4)
    monkeypatch.setattr(recount, "BATCH_ROWS", 3)


def random_match(rng, *, released):
    partners = rng.random() < 0.25
    seated = rng.sample([*PEOPLE, None, None], 4 if partners else rng.randint(2, 5))
    points = rng.randint(1, 200)
    placings = []
    for seat, user_id in enumerate(seated):
        side = seat % 2 if partners else seat
        new = {
            "counts": rng.choice([*Counts, *[Counts.FULLY] * 6]),
            "tally": Tally(*rng.choices(range(3), k=4)),
        }
        place = 1 if side == 0 else rng.randint(2, 4)
        won = (points,) if side == 0 else ()
        placings.append(placing(seat, user_id, place, side=side, rounds_won=won, **({} if released else new)))
    return placings


def write_format_1(path, steps):
    """A database as version 1.0.0 left it, which forgot a person by dropping their id."""
    boards = {}
    with closing(sqlite3.connect(path)) as connection, connection:
        marks = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = 1"
        connection.executescript(f"PRAGMA synchronous = OFF; BEGIN; {migrations()[0]}; {marks}")
        for table_id, (at, kind, what) in enumerate(steps, start=1):
            if kind == "forget":
                for table in ("rounds", "placings"):
                    connection.execute(f"UPDATE {table} SET user_id = NULL WHERE user_id = ?", (what,))
                for board in boards.values():
                    board.pop(what, None)
                continue
            for p in what:
                seat = GUILD, table_id, 1, p.seat, p.user_id, p.place == 1, sum(p.rounds_won), p.total
                connection.execute("INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?)", seat)
                seat = GUILD, table_id, p.seat, p.user_id, p.place, p.total, at
                connection.execute("INSERT INTO placings VALUES (?, ?, ?, ?, ?, ?, ?)", seat)
            for key in keys_of(at, None):
                board = boards.setdefault(key, {})
                board.update((each.user_id, each) for each in counted(contenders(what), board))
        rows = [(GUILD, key, *astuple(each)) for key, board in boards.items() for each in board.values()]
        connection.executemany(f"INSERT INTO standings VALUES (?{', ?' * 18})", rows)


@asynccontextmanager
async def lived(path, released, since):
    write_format_1(path, released)
    store = Store(path)
    await store.database.open()
    try:
        for at, kind, what in since:
            if kind == "match":
                await record(store.database, *what, at=at)
            elif kind == "forget":
                await forget(store.database, what)
            elif kind == "reset":
                await store.corrections.reset(GUILD, what, MODERATOR, at)
            elif season := await store.seasons.running(GUILD):
                await store.seasons.end(GUILD, season.number, at)
            else:
                await store.seasons.start(GUILD, f"Season {at}", MODERATOR, at)
        yield store
    finally:
        await store.database.close()


async def boards(store):
    rows = await store.database.read("SELECT * FROM standings ORDER BY guild_id, period, user_id")
    return [tuple(row) for row in rows]


async def void(store, number):
    await store.corrections.void(GUILD, number, MODERATOR, NOW)
    await store.corrections.finish_recounts(GUILD)


@pytest.mark.parametrize("seed", range(12))
async def test_voiding_a_match_equals_never_having_played_it(tmp_path, seed):
    rng, steps = Random(seed), []
    kinds = ["match"] * 7 + ["season"] + rng.choices(["match"] * 9 + ["forget", "reset", "season"], k=22)
    # Format 1 cannot tell the people it forgot from computers, so with those only later matches are exact.
    if lossy := seed % 2:
        kinds[4] = "forget"
    for index, kind in enumerate(kinds):
        what = random_match(rng, released=index < 7) if kind == "match" else rng.choice(PEOPLE)
        steps.append((NOW + index * DAY, kind, what))
    matches = [step for step in steps if step[1] == "match"]
    voided = [rng.choice(matches[7:])] + ([] if lossy else [rng.choice(matches[:7])])
    rng.shuffle(voided)
    released, since = ([step for step in part if step not in voided] for part in (steps[:7], steps[7:]))
    async with (
        lived(tmp_path / "played", steps[:7], steps[7:]) as played,
        lived(tmp_path / "never", released, since) as never,
    ):
        for step in voided:
            await void(played, matches.index(step) + 1)
        assert await boards(played) == await boards(never) != []
        assert await column(played.database, "SELECT period FROM recounts") == []


async def test_the_upgrade_changes_no_standing_and_puts_every_result_in_the_history(tmp_path):
    rng = Random(0)
    steps = [(NOW + day * DAY, "match", random_match(rng, released=True)) for day in range(12)]
    write_format_1(tmp_path / "old", steps)
    with closing(sqlite3.connect(tmp_path / "old")) as old:
        before = old.execute("SELECT * FROM standings ORDER BY guild_id, period, user_id").fetchall()
    async with lived(tmp_path / "new", steps, []) as store:
        assert await boards(store) == before
        pages = [await store.history.page(GUILD, number) for number in (0, 1)]
        shown = [{(each.user_id, each.place) for each in m.finishers} for page in pages for m in page.matches]
        assert shown == [{(each.user_id, each.place) for each in match} for _, _, match in reversed(steps)]


async def test_a_result_of_the_release_is_voided_without_touching_those_it_had_no_bearing_on(tmp_path):
    def duel(day, winner, loser):
        return NOW + day, "match", [placing(0, winner, 1, rounds_won=(9,)), placing(1, loser, 2)]

    steps = [duel(0, 1, 2), (NOW, "forget", 2), duel(1, 3, 4), duel(2, 3, 4)]
    async with lived(tmp_path / "uno", steps, []) as store:
        bystander = await store.standings.of(GUILD, 1)
        await void(store, 3)
        assert await store.standings.of(GUILD, 1) == bystander
        assert await store.standings.of(GUILD, 3) == replace(bystander, user_id=3, name="Player-3")


async def test_matches_are_recorded_and_people_forgotten_during_a_recount(tmp_path):
    rng = Random(1)
    steps = [(NOW + second, "match", random_match(rng, released=False)) for second in range(25)]
    async with lived(tmp_path / "played", [], steps) as played:
        voiding, meanwhile = asyncio.create_task(void(played, 1)), []
        while not voiding.done() and len(meanwhile) < 40:
            if len(meanwhile) == 3:
                await forget(played.database, 2)
                meanwhile.append((NOW + 99, "forget", 2))
            meanwhile.append((NOW + 99, "match", random_match(rng, released=False)))
            await record(played.database, *meanwhile[-1][2], at=NOW + 99)
        await voiding
        assert len(meanwhile) > 5
        async with lived(tmp_path / "never", [], steps[1:] + meanwhile) as never:
            assert await boards(played) == await boards(never)


async def test_a_recount_that_was_cut_short_is_finished_later_and_moves_the_title(store):
    await store.seasons.start(GUILD, "Spring", MODERATOR, NOW)
    await finish(store.database, BO, CY)
    await finish(store.database, ADA, BO)
    await finish(store.database, ADA, BO, guild=OTHER_GUILD)
    await store.seasons.end(GUILD, 1, NOW + 1)
    assert await store.seasons.winners(GUILD, "season-1") == ["Adalind"]
    await store.corrections.void(GUILD, 2, MODERATOR, NOW)
    await store.corrections.finish_all_recounts()
    assert await store.standings.of(GUILD, ADA) is None
    assert (await store.standings.of(OTHER_GUILD, ADA)).wins == 1
    assert [title.name for title in await store.titles.of(GUILD, BO)] == ["Spring"]
    assert await store.titles.of(GUILD, ADA) == []
    for number, reason in ((2, "already-void"), (3, "no-such-match")):
        with pytest.raises(Refused, match=reason):
            await void(store, number)


async def test_someone_off_the_board_takes_no_rank_and_no_title(store):
    await store.seasons.start(GUILD, "Spring", MODERATOR, NOW)
    for user_id in range(1, 11):
        await finish(store.database, user_id, None, ADA, points=user_id)
    await store.corrections.set_hidden(GUILD, 1, MODERATOR, NOW, hidden=True)
    page = await store.standings.page(GUILD, "rating", "all", 0, ADA)
    assert [(rank, row.user_id) for rank, row in page.rows] == [*enumerate([*range(2, 11), ADA], start=1)]
    assert (page.pages, page.own[0]) == (1, 10)
    assert (await store.standings.page(GUILD, "rating", "all", 0, 1)).own is None
    await store.seasons.end(GUILD, 1, NOW + 1)
    assert await store.seasons.winners(GUILD, "season-1") == ["Player-2"]
