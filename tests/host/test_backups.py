import asyncio
import os
import resource
import shutil
import sqlite3
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from bot.cli.main import main
from bot.host import backups
from bot.host.backups import DAY, FIRST_SECONDS, LOOK_SECONDS, DailyBackups
from bot.store import erasure
from bot.store.db import schema
from bot.store.store import Store
from tests.hand_clock import HandClock
from tests.patience import PATIENCE

YEAR = 365 * DAY


@pytest.fixture
async def store(tmp_path):
    store = Store(tmp_path / "uno.sqlite3")
    await store.database.open()
    await store.people.update(7, language="tr")
    yield store
    await store.database.close()


async def started(store, at=1_767_225_600.0, **how):
    """A new run of the bot, past its first look at the folder."""
    clock = HandClock(at)
    daily = DailyBackups(store, clock, **how)
    daily.begin()
    await clock.advance(FIRST_SECONDS)
    return daily, clock


def times(store):
    return [each.made_at for each in store.daily_copies.listed()]


async def test_one_a_day_and_the_last_seven_for_the_owner_alone(store):
    daily, clock = await started(store)
    first = clock.wall()
    await clock.advance(9 * DAY)
    assert times(store) == [first + day * DAY for day in range(3, 10)]
    assert (daily.last_at, daily.failure) == (first + 9 * DAY, None)
    folder = store.daily_copies.folder
    assert [path.stat().st_mode & 0o777 for path in (folder, *folder.iterdir())] == [0o700] + [0o600] * 7


async def test_restarts_neither_add_a_backup_nor_put_one_off(store):
    daily, _ = await started(store)
    first = daily.last_at
    for hours in range(1, 30):
        daily, _ = await started(store, first + hours * 3600)
    assert times(store) == [first, first + DAY + FIRST_SECONDS]


@pytest.mark.parametrize("jump", [10 * YEAR, -10 * YEAR])
async def test_backups_go_on_while_the_hosts_clock_is_wrong_and_after(store, jump):
    daily, clock = await started(store)
    for seconds in (jump, -jump):
        clock.jump(seconds)
        await clock.advance(7 * DAY)
        assert len(times(store)) == 7
        assert all(0 <= clock.wall() - made_at < 7 * DAY for made_at in times(store))
        assert daily.last_at == max(times(store))


async def test_a_hosts_own_files_in_the_folder_are_left(store, monkeypatch, capsys):
    _, clock = await started(store)
    [(_, first)] = store.daily_copies.listed()
    names = (f"{first.name}.keep", f"x{first.name}", "mine.bak.partial", first.name.replace("0101", "1341"))
    own = [shutil.copy(first, first.with_name(name)) for name in names]
    await clock.advance(8 * DAY)
    assert [path.exists() for path in (first, *own)] == [False, True, True, True, True]

    monkeypatch.setenv("UNO_DATABASE", str(store.database.path))
    assert main(["backup", str(first)]) == 1
    assert "named like a daily backup" in capsys.readouterr().err


@pytest.mark.parametrize("on", [True, False])
async def test_what_a_crash_left_is_no_backup_and_is_cleared(store, on):
    store.daily_copies.folder.mkdir()
    for ending in (".partial", ".partial-journal"):
        store.daily_copies.path_for(1_767_225_000).with_suffix(f".bak{ending}").write_text("half")
    await started(store, on=on)
    assert [path.suffix for path in store.daily_copies.folder.iterdir()] == [".bak"] * on


async def test_turned_off_it_makes_none_and_deletes_none(store, caplog):
    daily, _ = await started(store)
    off, clock = await started(store, daily.last_at, on=False)
    await clock.advance(30 * DAY)
    assert times(store) == [daily.last_at] == [off.last_at]
    assert "stay until you delete them" in caplog.text


def nearly_full(monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=3_000_000))
    return "only 3 MB are free"


def failing_half_way(monkeypatch):
    """The system refuses to let a file grow, as it does when the disk fills."""

    def copy(*paths, **how):
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, limits[1]))
        try:
            schema.copy(*paths, **how)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    monkeypatch.setattr(backups, "copy", copy)
    return "disk I/O error"


def garbling_what_is_written(monkeypatch):
    def fsync(descriptor):
        if threading.current_thread().name != "database sync":
            os.pwrite(descriptor, b"\xff" * 4096, 4096)

    monkeypatch.setattr(os, "fsync", fsync)
    return "the copy failed its check"


@pytest.mark.parametrize("disk", [nearly_full, failing_half_way, garbling_what_is_written])
async def test_a_failure_costs_no_old_backup_and_is_tried_again(store, monkeypatch, caplog, disk):
    daily, clock = await started(store)
    await clock.advance(6 * DAY)
    before = sorted(store.daily_copies.folder.iterdir())
    with monkeypatch.context() as patch:
        why = disk(patch)
        await clock.advance(DAY + LOOK_SECONDS)
    assert why in daily.failure
    assert [record.trouble for record in caplog.records if record.levelname == "ERROR"] == ["backup"] * 2
    assert sorted(store.daily_copies.folder.iterdir()) == before
    await clock.advance(LOOK_SECONDS)
    assert (daily.last_at, daily.failure, len(times(store))) == (clock.wall(), None, 7)


async def test_a_file_in_the_folders_place_is_a_failure_and_is_left(store):
    store.daily_copies.folder.write_text("mine")
    daily, _ = await started(store)
    assert daily.failure.endswith("is not a folder") and store.daily_copies.folder.read_text() == "mine"


async def test_a_link_to_a_disk_that_is_missing_is_named_and_used_once_it_is_back(store, tmp_path):
    store.daily_copies.folder.symlink_to(disk := tmp_path / "disk")
    daily, clock = await started(store)
    assert daily.failure.endswith(f"links to {disk}, and no folder is there")
    disk.mkdir()
    await clock.advance(LOOK_SECONDS)
    assert (daily.failure, len(list(disk.iterdir()))) == (None, 1)


@pytest.fixture
async def half_way(store, monkeypatch):
    """A backup that is held in the middle of its reading, until `go_on` is set."""
    reading, ended, go_on = asyncio.Event(), asyncio.Event(), threading.Event()
    loop = asyncio.get_running_loop()

    def slow_copy(source, target, *, checked, give_up):
        def held():
            if target.with_suffix(".bak.partial-journal").exists():
                loop.call_soon_threadsafe(reading.set)
                go_on.wait()
            return give_up()

        try:
            schema.copy(source, target, checked=checked, give_up=held)
        finally:
            loop.call_soon_threadsafe(ended.set)

    monkeypatch.setattr(schema, "_STEPS_BETWEEN_ASKING", 50)
    monkeypatch.setattr(backups, "copy", slow_copy)
    clock = HandClock()
    DailyBackups(store, clock).begin()
    running = asyncio.create_task(clock.advance(FIRST_SECONDS))
    await asyncio.wait_for(reading.wait(), PATIENCE)
    yield SimpleNamespace(clock=clock, go_on=go_on, running=running, ended=ended)
    go_on.set()
    await running


async def test_saving_and_erasing_do_not_wait_for_a_backup(store, half_way):
    await store.people.erase(7)
    await erasure.forget(store.database, 7)
    assert not half_way.ended.is_set()
    half_way.go_on.set()
    await half_way.running
    [(_, path)] = store.daily_copies.listed()
    with closing(schema.read_only(path)) as backup:
        assert backup.execute("SELECT id FROM people").fetchall() == [(7,)]


async def test_stopping_the_bot_gives_up_the_backup(store, half_way):
    await half_way.clock.stop(0)
    half_way.go_on.set()
    await half_way.ended.wait()
    assert list(store.daily_copies.folder.iterdir()) == []


async def test_restore_takes_one(store, tmp_path, monkeypatch, capsys):
    await started(store)
    [(_, path)] = store.daily_copies.listed()
    monkeypatch.setenv("UNO_DATABASE", str(tmp_path / "new.sqlite3"))
    assert main(["restore", str(path.parent)]) == 1
    assert f"the newest daily backup in it is {path}." in capsys.readouterr().err
    assert main(["restore", str(path)]) == 0
    with closing(sqlite3.connect(tmp_path / "new.sqlite3")) as restored:
        assert restored.execute("SELECT id FROM people").fetchall() == [(7,)]
    assert list(store.daily_copies.folder.iterdir()) == [path]
