import asyncio
import random
import struct
from contextlib import closing

import pytest

from bot.store import erasure, erasure_record
from bot.store.db import wiping
from bot.store.db.schema import copy, damage, read_only
from bot.store.erasure import SERVER_DATA, forget, note_presence, note_removal, note_return
from bot.store.housekeeping import sweep
from bot.store.messages import Posted
from bot.store.pings import Occasion, reserve
from tests.store.records import (
    ADA,
    BO,
    CY,
    GUILD,
    NAMES,
    NOW,
    OTHER_GUILD,
    column,
    finish,
    insert,
    save_table,
    tables_with,
)


def traces(path, user_id, name):
    """Every way in which SQLite writes a person: as text, in a record, and as a row's key."""
    on_disk = b"".join(file.read_bytes() for file in path.parent.iterdir())
    as_key = bytes(0x80 | user_id >> shift & 0x7F for shift in range(57, 7, -7)) + bytes([user_id & 0xFF])
    spellings = (name.encode(), str(user_id).encode(), user_id.to_bytes(8, "big"), as_key)
    return [spelling for spelling in spellings if spelling in on_disk]


async def be_everywhere(store, user_id, table_id):
    database = store.database
    await store.people.update(user_id, hand="channel")
    await finish(database, user_id, CY)
    await finish(database, CY, user_id, guild=OTHER_GUILD)
    await save_table(store, table_id)
    await store.messages.put(table_id, user_id, "screen", Posted(1, 2, NOW))
    await database.write("INSERT INTO strays VALUES (?1, ?1, ?2, 'screen', 1, 2, 0, 0)", (table_id, user_id))
    await save_table(store, table_id + 1, f'\0{{"user_id":{user_id},"name":"{NAMES[user_id]}"')
    await store.tables.set_aside(table_id + 1)
    await insert(database, "jokers", guild_id=GUILD, author_id=user_id, joker="{}")
    await insert(
        database, "practice", user_id=user_id, level="easy", rounds=1, wins=1, streak=1, best_streak=1
    )
    await insert(database, "own_presets", guild_id=GUILD, user_id=user_id, name=NAMES[user_id], setup="{}")
    await insert(database, "last_setups", guild_id=GUILD, user_id=user_id, setup="{}")
    for sender, receiver in [(user_id, CY), (CY, user_id)]:
        await reserve(database, Occasion("invite", GUILD, table_id, sender), receiver, NOW)
    await insert(
        database, "titles", guild_id=GUILD, kind="event", source=1, user_id=user_id, name="", won_at=NOW
    )
    await insert(
        database,
        "carried_standings",
        guild_id=GUILD,
        period="all",
        user_id=user_id,
        figures="{}",
        mu=25,
        sigma=8,
    )
    await insert(
        database, "mod_log", guild_id=GUILD, at=NOW, moderator_id=user_id, action="reset", member_id=user_id
    )
    await insert(database, "drafts", guild_id=GUILD, user_id=user_id, saved_at=NOW, draft=NAMES[user_id])
    await insert(database, "achievements", user_id=user_id, name="first-win")


async def test_nothing_of_a_forgotten_person_is_left_on_disk(store, path):
    await be_everywhere(store, ADA, 10)
    await be_everywhere(store, BO, 20)
    for table in await tables_with(store.database, "user_id"):  # so that a new one cannot be overlooked
        assert ADA in await column(store.database, f"SELECT user_id FROM {table}"), table
    await store.people.erase(ADA)
    await forget(store.database, ADA)
    assert traces(path, ADA, "Adalind") == []
    assert len(traces(path, BO, "Bodhran")) == 3  # no id is a row's key


async def well_used(store):
    """Returns 40 people who have been erased from a file of several megabytes."""
    rng = random.Random(1)
    await store.database.write("INSERT INTO moves VALUES (NULL, 1, ?, hex(zeroblob(?)))", (NOW, 2**21))
    people = [rng.randrange(2**59, 2**60) for _ in range(300)]
    for user_id in people:
        await store.people.update(user_id, hand="channel")
        await finish(store.database, user_id, *rng.sample([other for other in people if other != user_id], 3))
    for user_id in people[:40]:
        await store.people.erase(user_id)
        await forget(store.database, user_id)
    return people[:40]


async def test_nor_in_the_unused_space_of_a_well_used_file_though_play_goes_on(store, path):
    erased, matches = await well_used(store), 0
    before = await column(store.database, "SELECT count(*) FROM placings")
    assert any(traces(path, user_id, f"Player-{user_id}") for user_id in erased)
    sweeping = asyncio.create_task(sweep(store, NOW))
    while not sweeping.done():
        await finish(store.database, BO, CY)
        matches += 1
    await sweeping
    assert [traces(path, user_id, f"Player-{user_id}") for user_id in erased] == [[]] * 40
    assert damage(path) is None
    assert await column(store.database, f"SELECT count(*) - {2 * matches} FROM placings") == before


async def test_a_wipe_waits_for_a_long_read_and_saving_does_not(store, path):
    await be_everywhere(store, ADA, 10)
    with closing(read_only(path)) as reader:
        reader.executescript("BEGIN; SELECT * FROM people")
        await store.people.erase(ADA)
        await forget(store.database, ADA)
        wiping = asyncio.create_task(store.database.wipe())
        await store.people.update(BO, hand="channel")
        assert not wiping.done()
    await wiping
    assert traces(path, ADA, "Adalind") == []


async def test_a_long_record_is_erased_in_batches_under_one_alias(database):
    for _ in range(erasure.BATCH_ROWS + 5):
        await finish(database, ADA, BO)
    await forget(database, ADA)
    assert await column(database, "SELECT count(DISTINCT alias) FROM placings") == [1]
    for table in ("rounds", "placings", "standings"):
        assert ADA not in await column(database, f"SELECT user_id FROM {table}")


async def test_asking_again_and_again_does_not_lengthen_the_record(database, path):
    for _ in range(3):
        await forget(database, ADA, erased_elsewhere=False)
    assert len(erasure_record.in_file(path)) == 1


async def test_forgetting_scans_no_table_while_others_wait(database):
    for statement in (*erasure._FORGETTING, *erasure._IN_BATCHES):
        plan = await database.read(f"EXPLAIN QUERY PLAN {statement}", (ADA,))
        assert [step["detail"] for step in plan if step["detail"].startswith("SCAN")] == [], statement


async def test_other_people_keep_everything_and_a_server_keeps_the_jokers(store):
    await be_everywhere(store, ADA, 10)
    await be_everywhere(store, BO, 20)
    database = store.database

    async def kept():
        standings = await database.read("SELECT * FROM standings WHERE user_id != ?", (ADA,))
        totals = [await column(database, f"SELECT total FROM {table}") for table in ("rounds", "placings")]
        return standings, totals

    before = await kept()
    await forget(database, ADA)
    assert await kept() == before
    assert await store.standings.of(GUILD, ADA) is None
    assert await column(database, "SELECT author_id FROM jokers ORDER BY id") == [None, BO]
    assert await column(database, "SELECT id FROM tables ORDER BY id") == [10, 20, 21]
    assert (
        await column(database, "SELECT user_id FROM drafts UNION ALL SELECT user_id FROM messages")
        == [BO] * 2
    )


async def removals(database):
    return dict(map(tuple, await database.read("SELECT * FROM removals")))


async def test_a_removal_counts_from_the_first_notice_until_the_bot_is_back(database):
    await note_removal(database, GUILD, NOW)
    await note_removal(database, GUILD, NOW + 5)
    await note_removal(database, OTHER_GUILD, NOW)
    await note_return(database, OTHER_GUILD)
    assert await removals(database) == {GUILD: NOW}


async def test_comings_and_goings_while_the_bot_was_off_are_noticed(store):
    still_gone, back, stayed, only_settings, only_results = range(1, 6)
    for guild in (still_gone, back, stayed, only_results):
        await finish(store.database, ADA, BO, guild=guild)
    await store.servers.update(only_settings, dares=False)
    for guild in (still_gone, back):
        await note_removal(store.database, guild, NOW - 5)
    await note_presence(store.database, {back, stayed}, NOW)
    assert await removals(store.database) == {still_gone: NOW - 5, only_settings: NOW, only_results: NOW}


async def test_everything_kept_by_server_is_on_the_list(database):
    assert set(await tables_with(database, "guild_id")) == {*SERVER_DATA, "removals", "visits"}


async def test_a_wipe_leaves_alone_a_file_that_was_put_in_the_databases_place(store, path):
    backup = path.with_name("backup")
    copy(path, backup)
    await be_everywhere(store, ADA, 10)
    before = backup.read_bytes()
    backup.replace(path)
    await store.database.begin_wipe()
    await store.database.wipe()
    assert path.read_bytes() == before


@pytest.mark.parametrize("rows_start", [0, 4000])
def test_a_page_whose_header_is_damaged_is_not_made_worse(rows_start):
    page = struct.pack(">BHHHBH", 13, 0, 1, rows_start, 0, 3000).ljust(4096, b"x")  # its row begins at 3000
    assert not wiping._gap(page)
