import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.cli.main import main
from bot.store.db.database import Database
from bot.store.db.schema import claim, migrate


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
        ("uno.sqlite3.erasures", "the database itself"),
        ("uno.sqlite3.replaced-1", "deletes in time"),
        ("nightly-journal", "SQLite's logs"),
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
        (lambda backup: backup.unlink(), "No such file"),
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


def old_logs(database):
    """Logs from when the database had 2 tables, by their endings. It is left with 52."""
    with closing(sqlite3.connect(database, isolation_level=None)) as running:
        running.executescript("PRAGMA journal_mode = DELETE; PRAGMA synchronous = OFF; BEGIN")
        add_table(running)
        logs = {"-journal": database.with_name("uno.sqlite3-journal").read_bytes()}
        running.rollback()
        running.execute("PRAGMA journal_mode = WAL").fetchall()
        add_table(running)
        logs |= {each: database.with_name(f"uno.sqlite3{each}").read_bytes() for each in ("-wal", "-shm")}
        for _ in range(50):
            add_table(running)
    return logs


@pytest.mark.parametrize("endings", [["-wal"], ["-wal", "-shm"], ["-journal"]], ids="".join)
@pytest.mark.parametrize("before", ["backup", "restore"])
def test_old_logs_beside_a_backup_change_nothing(database, tmp_path, endings, before):
    shutil.copy(database, "nightly")
    logs = old_logs(database)
    for command in ("backup", "restore"):
        for ending in endings if command == before else ():
            (tmp_path / f"nightly{ending}").write_bytes(logs[ending])
        assert main([command, "nightly"]) == 0
    assert count(database) == 52


async def test_a_backup_copied_into_place_by_hand_is_not_overlaid_by_the_old_log(database):
    logs = old_logs(database)
    main(["backup", "nightly"])
    shutil.copy("nightly", database)
    database.with_name("uno.sqlite3-wal").write_bytes(logs["-wal"])
    assert (main(["backup", "again"]), count("again")) == (0, 52)
    opened = Database(database)
    await opened.open()
    await opened.close()
    assert count(database) == 52


def test_a_copy_made_by_hand_is_restored_with_its_own_log(database):
    with closing(sqlite3.connect(database, isolation_level=None)) as running:
        add_table(running)
        for ending in ("", "-wal"):
            shutil.copy(f"{database}{ending}", f"copy{ending}")
        add_table(running)
    assert (main(["restore", "copy"]), count(database)) == (0, 2)


@pytest.mark.parametrize("name", ["~/nightly", "$HOME/nightly", "“%USERPROFILE%/nightly” "])
def test_a_name_that_no_shell_has_expanded(database, tmp_path, monkeypatch, name):
    (home := tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(home))
    assert (main(["backup", name]), main(["restore", name]), count(home / "nightly")) == (0, 0, 1)


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("uno.sqlite", "there is one at"),
        ("gmaes/uno.sqlite3", "nor such a folder"),
        ("uno.sqlite3", "uno-bot restore"),
    ],
)
def test_the_bot_does_not_start_empty_by_mistake(database, tmp_path, monkeypatch, capsys, written, said):
    main(["backup", "nightly"])
    main(["restore", "nightly"])
    if written == database.name:
        database.unlink()
    monkeypatch.setenv("UNO_DATABASE", written)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    assert main(["run"]) == 1
    assert said in capsys.readouterr().err
    assert not (tmp_path / written).exists()
    assert main(["run", "--new-database"]) == 1
    assert "Set DISCORD_TOKEN" in capsys.readouterr().err


def test_nor_beside_a_database_that_was_copied_from_elsewhere(database, tmp_path, monkeypatch, capsys):
    (tmp_path / "moved").mkdir()
    assert main(["backup", "moved/uno.sqlite3"]) == 0
    monkeypatch.setenv("UNO_DATABASE", "moved/uno.db")
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    assert main(["run"]) == 1
    assert "there is one at" in capsys.readouterr().err
