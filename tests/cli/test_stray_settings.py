"""Settings saved under a name that is nearly `.env`."""

import os
import shutil
from pathlib import Path

import pytest

from bot import settings
from bot.cli.main import main
from bot.cli.stray_settings import stray_settings

LINE = "DISCORD_TOKEN=first.second.third\n"
EXAMPLE = Path(__file__).parents[2] / ".env.example"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """An installed bot, run from an empty folder."""
    for name in os.environ:
        if name.upper() in settings.NAMES:
            monkeypatch.delenv(name)
    monkeypatch.setattr(settings, "_CODE", tmp_path / "site-packages")
    monkeypatch.setattr(settings, "user_data_path", lambda name, **_: tmp_path / name)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    "name", [".env.txt", ".ENV.TXT", "env", "env.txt", "_env", ".env ", "uno.env", ".env.example", ".env (1)"]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_file_is_named_with_what_it_sets(folder, name, encoding):
    (folder / name).write_text(LINE, encoding)
    assert stray_settings() == [f"{folder / name} sets DISCORD_TOKEN, but is not read: rename it to .env."]


def test_beside_a_real_one_only_what_is_missed_is_named(folder):
    (folder / ".env").write_text(LINE)
    (folder / ".env.bak").write_text(LINE)
    (folder / ".env.txt").write_text(f"{LINE}UNO_DATABASE=mine.db")
    [said] = stray_settings()
    assert said.endswith(f".env.txt sets UNO_DATABASE, but is not read: move that to {folder / '.env'}.")


def test_the_example_other_programs_files_and_folders_are_passed_over(folder):
    shutil.copy(EXAMPLE, folder)
    (folder / "env").mkdir()
    (folder / ".env.local").write_text("PORT=80")
    (folder / "env.png").write_bytes(b"\x89\xff\xfe")
    assert stray_settings() == []


@pytest.mark.parametrize("command", ["run", "doctor"])
def test_a_host_with_no_token_is_told_of_it_once(folder, capsys, command):
    (folder / "uno-bot").mkdir()
    (folder / "uno-bot" / ".env.txt").write_text(LINE)
    assert main([command]) == 1
    said = "".join(capsys.readouterr())
    assert said.count(".env.txt sets DISCORD_TOKEN") == 1
    assert "first.second.third" not in said


async def test_a_bot_that_starts_without_them_logs_it(bot):
    (bot.folder / ".env.txt").write_text("UNO_LOG_LEVEL=debug")
    await bot.start()
    assert ".env.txt sets UNO_LOG_LEVEL" in bot.log
