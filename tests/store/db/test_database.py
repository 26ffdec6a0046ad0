import asyncio
import os
import sqlite3
from contextlib import closing

import pytest

from bot.engine.refusal import Refused
from bot.store.db import database as module
from bot.store.db.database import Database
from bot.store.db.schema import Unusable
from tests.store.records import column

REMOVAL = "INSERT INTO removals VALUES (?, 0)"
REMOVED = "SELECT guild_id FROM removals"


async def test_what_is_written_outlives_the_connection(database):
    assert await database.write(REMOVAL, (1,)) == 1
    await database.close()
    await database.open()
    assert await column(database, REMOVED) == [1]


async def test_a_transaction_that_fails_leaves_nothing(database):
    with pytest.raises(ZeroDivisionError):
        async with database.transaction() as transaction:
            await transaction.execute(REMOVAL, (1,))
            raise ZeroDivisionError
    await database.write(REMOVAL, (2,))
    assert await column(database, REMOVED) == [2]


async def test_a_half_done_write_is_neither_read_nor_committed_by_another_task(database):
    begun = asyncio.Event()

    async def never_finishes():
        async with database.transaction() as transaction:
            await transaction.execute(REMOVAL, (1,))
            begun.set()
            await asyncio.Event().wait()

    first = asyncio.create_task(never_finishes())
    await begun.wait()
    second = asyncio.create_task(database.write(REMOVAL, (2,)))
    assert await column(database, REMOVED) == []
    first.cancel()
    await second
    assert await column(database, REMOVED) == [2]


async def test_a_write_that_another_program_blocks_is_refused_and_the_next_works(database, path, monkeypatch):
    monkeypatch.setattr(module, "BUSY_SECONDS", 0.01)
    await database.close()
    await database.open()
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(Refused) as refusal:
            await database.write(REMOVAL, (1,))
    assert refusal.value.reason == "not-saved"
    await database.write(REMOVAL, (2,))
    assert await column(database, REMOVED) == [2]


async def test_a_full_disk_refuses_the_write_and_loses_nothing(database):
    await database.write(REMOVAL, (1,))
    async with database.transaction() as transaction:
        await transaction.execute_fetchall("PRAGMA max_page_count = 1")
    with pytest.raises(Refused):
        await database.write("INSERT INTO people VALUES (1, zeroblob(100000))")
    assert await column(database, REMOVED) == [1]


@pytest.mark.parametrize("through_a_link", [False, True])
async def test_one_bot_at_a_time(database, path, through_a_link):
    if through_a_link:
        path = path.with_name("link")
        path.symlink_to(database.path)
    second = Database(path)
    with pytest.raises(Unusable, match="Another uno-bot is using"):
        await second.open()
    await database.write(REMOVAL, (1,))
    await database.close()
    await second.open()
    assert await column(second, REMOVED) == [1]
    await second.close()


async def test_a_new_database_makes_its_folder_and_is_private(tmp_path):
    path = tmp_path / "ünïcode #1?" / "100%" / "uno.sqlite3"
    for _ in range(2):
        database = Database(path)
        await database.open()
        modes = {file.stat().st_mode & 0o777 for file in path.parent.iterdir() if file.suffix != ".lock"}
        await database.close()
        assert modes == {0o600}


@pytest.mark.parametrize("name", ["", "uno.sqlite3", "uno.sqlite3-shm"])
async def test_a_file_or_folder_without_the_right_to_write_is_named(tmp_path, path, monkeypatch, name):
    locked, access = tmp_path / name, os.access
    locked.touch()
    # A real chmod would mean nothing to tests that run as root.
    monkeypatch.setattr(
        os, "access", lambda at, how: access(at, how) and not (at == locked and how & os.W_OK)
    )
    with pytest.raises(Unusable, match=f"may not write {locked};"):
        await Database(path).open()


async def test_a_place_that_cannot_hold_a_file_is_refused(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Unusable, match="UNO_DATABASE"):
        await Database(tmp_path / "file" / "uno.sqlite3").open()
