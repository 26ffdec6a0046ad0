"""The bot as a host gets it: from a git URL, with the newest libraries that pyproject.toml allows.

This downloads them and takes minutes, so `make test` leaves it out and `.ci/run` names it.
"""

import asyncio
import shutil
import subprocess
import sys
from pathlib import Path

import aiohttp
import pytest

from tests.browser.demo_process import demo
from tests.faults.old_database import play_on_old_database
from tests.loopback.limits import Limits
from tests.loopback.process import BotProcess
from tests.loopback.server import Discord

ROOT = Path(__file__).parents[1]
WITHOUT_THE_CHECKOUT = {"PYTHONPATH": ""}
READ_TYPED_TIMES = """
from datetime import date
from bot.ui import dates, zones
print(zones.named("Mumbai"), dates.day("31 de enero", "es", date(2026, 1, 1)))
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """It holds `source`, a repository of the checkout as it stands, and `venv`, with the bot but no extra."""
    folder = tmp_path_factory.mktemp("fresh")
    for name in ("bot", "cogs"):
        shutil.copytree(ROOT / name, folder / "source" / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, folder / "source")
    git = "git", "-c", "user.name=Test", "-c", "user.email=test@localhost"
    for words in (["init"], ["add", "."], ["commit", "-qm", "All"]):
        subprocess.run([*git, *words], cwd=folder / "source", check=True)
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    install(folder, "uno-bot")
    return folder


def install(folder, name):
    wanted = f"{name} @ git+file://localhost{folder}/source"
    subprocess.run([folder / "venv/bin/python", "-I", "-m", "pip", "install", wanted], cwd=folder, check=True)


async def test_four_people_play_to_500_on_a_database_of_format_2(folder):
    command = folder / "venv/bin/uno-bot", "run"
    async with (
        Discord(limits=Limits.lifted()) as discord,
        BotProcess(discord, command, env=WITHOUT_THE_CHECKOUT, start=False) as bot,
    ):
        await play_on_old_database(discord, bot, 2, 500)
        assert await bot.terminate() == 0


def test_the_libraries_that_load_late_work(folder):
    command = [folder / "venv/bin/python", "-I", "-c", READ_TYPED_TIMES]
    assert subprocess.check_output(command, cwd=folder, text=True) == "Asia/Kolkata 2026-01-31\n"


async def test_the_demo_starts(folder, tmp_path):
    await asyncio.to_thread(install, folder, "uno-bot[demo]")
    python = folder / "venv/bin/python"
    async with demo(tmp_path, "--no-browser", python=python, **WITHOUT_THE_CHECKOUT) as running:
        async with aiohttp.ClientSession() as session, session.get(await running.address()) as page:
            assert page.status == 200
        assert await running.stop() == (0, "")
