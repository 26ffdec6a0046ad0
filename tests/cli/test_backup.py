import sqlite3
from contextlib import closing

import pytest

from bot.cli.main import main
from bot.store.schema import claim, migrate


async def test_a_backup_of_a_running_bot_is_restored_after_a_crash(uno_bot, discord, bot, tmp_path):
    guild, ada, bo = discord.add_guild(), discord.add_user("Ada"), discord.add_user("Bo")
    before, after, backup = guild.add_channel(), guild.add_channel(), tmp_path / "uno.backup"
    await bot.start()
    await ada.slash(before, "uno start")
    lobby = (await discord.until(before.history))[-1]
    assert (await uno_bot("backup", backup))[0] == 0
    await bo.slash(after, "uno start")
    bot.kill()

    assert bot.database.with_name("uno.sqlite3-wal").stat().st_size
    assert (await uno_bot("restore", backup))[0] == 0
    await bot.start()
    await bo.press(lobby, "Join")
    await discord.until(lambda: "Bo" in before.history()[-1].text)
    assert (count(bot.database), count(bot.database.with_name("uno.sqlite3.replaced-1"))) == (1, 2)


def count(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("SELECT count(*) FROM tables").fetchone()[0]


def add_table(connection):
    connection.execute("INSERT INTO tables VALUES (NULL, 1, 'open', NULL, 0, '')")


@pytest.fixture
def database(tmp_path, monkeypatch):
    """With one table in it."""
    path = tmp_path / "uno.sqlite3"
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("UNO_DATABASE", str(path))
    (tmp_path / ".env").touch()
    migrate(path)
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        add_table(connection)
    return path


def test_a_backup_is_private_holds_no_half_done_write_and_replaces_the_last(database, tmp_path):
    assert main(["backup", "nightly"]) == 0
    with closing(sqlite3.connect(database)) as writer:
        add_table(writer)
        writer.commit()
        add_table(writer)
        assert main(["backup", "nightly"]) == 0
    [backup] = tmp_path.glob("nightly*")
    assert (count(backup), backup.stat().st_mode & 0o777) == (2, 0o600)


@pytest.mark.parametrize(
    ("target", "said"),
    [
        ("uno.sqlite3", "the database itself"),
        ("uno.sqlite3-wal", "the database itself"),
        ("notes.txt", "is not an earlier backup"),
        ("other.sqlite3", "another uno-bot's database"),
        (".", "is a folder"),
        ("missing/uno.backup", "No such file or directory"),
    ],
)
def test_a_backup_overwrites_nothing_else(database, tmp_path, capsys, target, said):
    (tmp_path / "notes.txt").write_text("Dear diary")
    migrate(tmp_path / "other.sqlite3")
    claim(tmp_path / "other.sqlite3").release()
    assert main(["backup", target]) == 1
    assert said in capsys.readouterr().err
    assert (tmp_path / "notes.txt").read_text() == "Dear diary"
    assert (count(database), count(tmp_path / "other.sqlite3")) == (1, 0)


def test_a_missing_database_does_not_replace_a_good_backup(database, tmp_path, capsys):
    main(["backup", "nightly"])
    database.unlink()
    assert main(["backup", "nightly"]) == 1
    assert "no database" in capsys.readouterr().err
    assert count(tmp_path / "nightly") == 1


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda backup: backup.unlink(), "is not a backup"),
        (lambda backup: backup.write_text(""), "is not a backup"),
        (lambda backup: backup.write_text("Dear diary"), "is not a backup"),
        (lambda backup: backup.write_bytes(backup.read_bytes()[:-4096] + b"\xff" * 4096), "is damaged"),
    ],
)
def test_a_bad_backup_is_not_restored(database, tmp_path, capsys, spoil, said):
    main(["backup", "nightly"])
    spoil(tmp_path / "nightly")
    assert main(["restore", "nightly"]) == 1
    assert said in capsys.readouterr().err
    assert count(database) == 1


def test_nothing_is_restored_under_a_running_bot(database, tmp_path, capsys):
    main(["backup", "nightly"])
    lock = claim(database)
    assert main(["restore", "nightly"]) == 1
    lock.release()
    assert "stop that one first" in capsys.readouterr().err
    assert not list(tmp_path.glob("*.replaced-*"))


def test_every_replaced_database_is_kept_however_broken(database, tmp_path):
    main(["backup", "nightly"])
    for wreck in ("first", "second"):
        database.write_text(wreck)
        assert main(["restore", "nightly"]) == 0
    assert [file.read_text() for file in sorted(tmp_path.glob("*.replaced-?"))] == ["first", "second"]
    assert count(database) == 1


async def test_a_name_that_the_output_cannot_spell_does_not_fail_a_backup(uno_bot, tmp_path):
    database, backup = tmp_path / "uno.sqlite3", tmp_path / "Şans.backup"
    migrate(database)
    code, output = await uno_bot("backup", str(backup), UNO_DATABASE=str(database), PYTHONIOENCODING="cp1252")
    assert code == 0
    assert r"\u015eans.backup" in output
