import asyncio
import os
import threading

import pytest

from bot.store import syncing
from bot.store.database import Database

REMOVAL = "INSERT INTO removals VALUES (?, 0)"


@pytest.fixture
def log_synced(path, monkeypatch):
    synced, fsync = threading.Semaphore(0), os.fsync

    def watched(descriptor):
        fsync(descriptor)
        if os.path.samestat(os.fstat(descriptor), path.with_name(f"{path.name}-wal").stat()):
            synced.release()

    monkeypatch.setattr(os, "fsync", watched)
    return synced


async def test_a_write_reaches_the_disk_though_nothing_follows_it(path, log_synced, monkeypatch):
    monkeypatch.setattr(syncing, "SYNC_SECONDS", syncing.SYNC_SECONDS / 100)
    database = Database(path)
    await database.open()
    try:
        await database.write(REMOVAL, (1,))
        assert await asyncio.to_thread(log_synced.acquire, timeout=60)
        async with database.transaction() as transaction:
            await transaction.execute(REMOVAL, (2,))
        assert await asyncio.to_thread(log_synced.acquire, timeout=60)
    finally:
        await database.close()


@pytest.mark.parametrize(("writes", "syncs"), [(0, 0), (20, 1)])
async def test_writes_share_one_sync_and_closing_does_not_skip_it(
    path, log_synced, monkeypatch, writes, syncs
):
    monkeypatch.setattr(syncing, "SYNC_SECONDS", 3600)
    database = Database(path)
    await database.open()
    for number in range(writes):
        await database.write(REMOVAL, (number,))
    await database.close()
    assert sum(log_synced.acquire(blocking=False) for _ in range(3)) == syncs


@pytest.mark.parametrize("fate", ["left alone", "deleted", "replaced"])
async def test_writing_to_a_file_that_has_lost_its_place_is_an_error(path, caplog, fate):
    database = Database(path)
    await database.open()
    if fate != "left alone":
        path.unlink()
    if fate == "replaced":
        path.touch()
    await database.write(REMOVAL, (1,))
    await database.close()
    troubles = [record.trouble for record in caplog.records if record.levelname == "ERROR"]
    assert troubles == ([] if fate == "left alone" else ["disk"])
