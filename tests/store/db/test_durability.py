import pytest

from bot.store.db.database import Database

REMOVAL = "INSERT INTO removals VALUES (?, 0)"


async def test_a_commit_waits_for_the_disk_on_macos_too(database):
    async with database.transaction() as transaction:
        [[synchronous]] = await transaction.execute_fetchall("PRAGMA synchronous")
        [[fullfsync]] = await transaction.execute_fetchall("PRAGMA fullfsync")
    assert (synchronous, fullfsync) == (2, 1)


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
