import sqlite3
from contextlib import closing

import pytest

from bot.store.db import schema
from bot.store.db.database import Database
from bot.store.db.schema import Unusable, damage, format_of, migrate, migrations, set_aside_copies

CURRENT = len(migrations())


def run(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def removals(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("SELECT * FROM removals").fetchall()


def from_a_newer_release(path):
    migrate(path)
    run(path, f"PRAGMA user_version = {CURRENT + 1}")


def cut_short(path):
    migrate(path)
    path.write_bytes(path.read_bytes()[:5000])


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (from_a_newer_release, "newer uno-bot"),
        (cut_short, "cannot be read as a database"),
        (lambda path: run(path, "CREATE TABLE recipes (name)"), "another program's"),
        (lambda path: run(path, "PRAGMA user_version = 1"), "another program's"),
        (lambda path: path.write_text("Dear diary\n" * 100), "cannot be read as a database"),
        (lambda path: path.write_text("hello"), "cannot be read as a database"),
        (lambda path: path.write_text("x"), "cannot be read as a database"),
    ],
)
async def test_a_file_that_is_not_ours_to_write_is_refused_untouched(path, make, said):
    make(path)
    before = path.read_bytes()
    with pytest.raises(Unusable, match=said) as refusal:
        await Database(path).open()
    assert str(path) in str(refusal.value)
    assert path.read_bytes() == before
    assert not path.with_name("uno.sqlite3.lock").exists()


async def test_a_folder_is_refused(tmp_path):
    with pytest.raises(Unusable, match="it is a folder"):
        await Database(tmp_path).open()


def test_an_empty_file_becomes_a_database_and_needs_no_backup(path):
    path.touch()
    migrate(path)
    migrate(path)
    assert (format_of(path), damage(path), set_aside_copies(path)) == (CURRENT, None, [])


@pytest.fixture
def next_release(path, monkeypatch):
    """Starts from today's format with one row in it."""
    migrate(path)
    run(path, "INSERT INTO removals VALUES (1, 2)")
    return lambda script: monkeypatch.setattr(schema, "migrations", lambda: [*migrations(), script])


def test_an_upgrade_backs_up_first(path, next_release):
    next_release("ALTER TABLE removals ADD COLUMN reason DEFAULT 'none'")
    migrate(path)
    [backup] = set_aside_copies(path)
    assert (format_of(path), removals(path)) == (CURRENT + 1, [(1, 2, "none")])
    assert (format_of(backup), removals(backup)) == (CURRENT, [(1, 2)])
    assert backup.stat().st_mode & 0o777 == 0o600


async def test_an_upgrade_that_fails_half_way_changes_nothing(path, next_release):
    next_release("DELETE FROM removals; DROP TABLE nowhere")
    with pytest.raises(Unusable):
        await Database(path).open()
    assert (format_of(path), removals(path)) == (CURRENT, [(1, 2)])


async def test_no_backup_no_upgrade(path, next_release):
    next_release("DELETE FROM removals")
    path.with_name(f"uno.sqlite3.format-{CURRENT}.bak").mkdir()
    with pytest.raises(Unusable):
        await Database(path).open()
    assert (format_of(path), removals(path)) == (CURRENT, [(1, 2)])
    assert not list(path.parent.glob("*.partial"))
