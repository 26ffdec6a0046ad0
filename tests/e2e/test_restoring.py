"""Restoring a backup that was made before someone was erased."""

import shutil
from contextlib import closing

import pytest

from bot.cli.main import main
from bot.host.backups import FIRST_SECONDS, DailyBackups
from bot.store import erasure, erasure_record
from bot.store.db.schema import delete, read_only
from bot.store.housekeeping import DAY, sweep


@pytest.fixture(autouse=True)
def settings(world, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("UNO_DATABASE", str(world.database))
    (tmp_path / ".env").touch()


async def forget(person):
    await person.press(await person.slash("uno forget"), "Erase my data")


@pytest.mark.parametrize("lost", ["nothing", "the database", "the record", "restore"])
async def test_someone_who_was_erased_is_not_seated_again(world, lost):
    ada, bo, cy = world.people(3)
    await world.deal(ada, bo, cy)
    assert main(["backup", "nightly"]) == 0
    await forget(ada)
    await world.stop()
    assert str(ada.id) not in erasure_record.file_of(world.database).read_text()
    if lost == "the database":
        world.database.write_text("wreck")
    if lost == "the record":
        erasure_record.file_of(world.database).unlink()
    if lost == "restore":
        delete(world.database)
        shutil.copy("nightly", world.database)
    else:
        assert main(["restore", "nightly"]) == 0
        assert str(ada.id).encode() not in world.database.read_bytes()
    await world.env.restart_bot(await world.new_bot())
    await world.wait(10)
    [table] = world.app.open_tables
    assert set(table.people) == {bo.id, cy.id}
    assert "Ada" not in world.table.text


async def test_someone_who_was_erased_is_gone_from_a_finished_table_too(world):
    zelda, bo = world.person("Zeldathea"), world.person("Bo")
    await world.deal(zelda, bo, target=0)
    await world.rig("R7", "B1 B2")
    await zelda.press(zelda.hand, "Red 7")
    await world.wait(5)
    assert world.state is None and main(["backup", "nightly"]) == 0
    await forget(zelda)
    await world.stop()
    assert main(["restore", "nightly"]) == 0
    stored = world.database.read_bytes()
    assert [trace for trace in (zelda.name, zelda.id, bo.id) if str(trace).encode() in stored] == [bo.id]


async def test_someone_who_came_back_before_the_backup_keeps_what_they_had_then(world):
    ada, bo = world.people(2)
    await world.store.people.update(ada.id, hand="channel")
    assert main(["backup", "older"]) == 0
    await forget(ada)
    await world.store.people.update(ada.id, reminders="never")
    await world.store.people.update(bo.id, reminders="never")
    assert main(["backup", "nightly"]) == 0
    await forget(bo)
    await world.stop()
    assert (main(["restore", "older"]), main(["restore", "nightly"])) == (0, 0)
    await world.env.restart_bot(await world.new_bot())
    assert [(await world.store.people.get(each.id)).reminders for each in (ada, bo)] == ["never", "usual"]


async def test_an_erased_server_stays_erased_and_the_replaced_database_expires(world):
    await world.store.servers.update(77, dares=False)
    assert main(["backup", "nightly"]) == 0
    await erasure.note_removal(world.store.database, 77, 0)
    await sweep(world.store, world.clock.wall())
    await world.stop()
    assert main(["restore", "nightly"]) == 0
    await world.env.restart_bot(await world.new_bot())
    assert (await world.store.servers.get(77)).dares
    aside = world.database.with_name("uno.sqlite3.replaced-1")
    made_at = aside.stat().st_mtime
    for days, left in ((13, True), (14, False)):
        await sweep(world.store, made_at + days * DAY)
        assert bool(list(aside.parent.glob("*.replaced-*"))) == left


async def test_the_folder_of_daily_backups_is_enough_after_the_disk_is_lost(world, tmp_path, monkeypatch):
    ada, bo = world.people(2)
    for person in (ada, bo):
        await world.store.people.update(person.id, hand="channel")
    DailyBackups(world.store, world.clock).begin()
    await world.wait(FIRST_SECONDS)
    await forget(ada)
    [(_, backup)] = world.store.daily_copies.listed()
    monkeypatch.setenv("UNO_DATABASE", str(restored := tmp_path / "new disk" / "games.db"))
    assert main(["restore", str(backup)]) == 0
    with closing(read_only(restored)) as connection:
        assert connection.execute("SELECT id FROM people").fetchall() == [(bo.id,)]
