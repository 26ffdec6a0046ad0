"""Release 1.1.0, unpacked from the project's history, to measure against."""

import atexit
import os
import subprocess
import sys
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

ROOT = Path(__file__).parents[2]
RELEASE = "73465b9"


@cache
def release_folder():
    """Put it first on `PYTHONPATH` to run the release. `None` if this copy of the project has no history."""
    archive = subprocess.run(["git", "archive", "--format=zip", RELEASE], cwd=ROOT, capture_output=True)
    if archive.returncode:
        return None
    folder = TemporaryDirectory(prefix="uno-release-")
    atexit.register(folder.cleanup)
    with ZipFile(BytesIO(archive.stdout)) as files:
        files.extractall(folder.name)
    return Path(folder.name)


@cache
def release_emojis():
    """The names of the release's emojis. Without them it would spend a benchmark's time on uploads."""
    program = "from bot.ui.emojis import wanted; print(*wanted().values())"
    return subprocess.check_output([sys.executable, "-c", program], cwd=release_folder(), text=True).split()


def hand_to_release(bot):
    """Make a `BotProcess` that has yet to start run the release, at the tables that were seeded for it."""
    path = {"PYTHONPATH": str(release_folder())}
    if bot.database.exists():
        seeded, script = (
            bot.database.rename(bot.folder / "seeded"),
            Path(__file__).with_name("release_seeding.py"),
        )
        subprocess.run(
            [sys.executable, "-P", script, seeded, bot.database], env=os.environ | path, check=True
        )
    bot.command = (sys.executable, "-P", "-m", "bot", "run")
    bot.env |= path
