"""Finding settings that were saved under a name that the bot does not read, such as `.env.txt`."""

import os
import re
from contextlib import suppress
from pathlib import Path

from bot.env_file import read_env
from bot.reading import decode
from bot.settings import NAMES, env_path, home

_LIKE_ENV = re.compile(r"(^|[._ ])env($|[._ (-])", re.IGNORECASE)
_SETTING = re.compile(rf"^[^#\r\n]*?\b({'|'.join(NAMES)})[ \t]*=[ \t]*[^\s#]", re.IGNORECASE | re.MULTILINE)
_LARGEST_BYTES = 20_000


def stray_settings() -> list[str]:
    """A sentence for each such file that holds a setting which the bot would otherwise go without."""
    wanted = env_path()
    in_use = {*read_env(wanted, NAMES), *(name.upper() for name, value in os.environ.items() if value)}
    sentences = []
    for path in _look_alikes():
        if path != wanted and (missed := ", ".join(sorted(_names_in(path) - in_use))):
            mend = f"move that to {wanted}" if wanted.is_file() else "rename it to .env"
            sentences.append(f"{path} sets {missed}, but is not read: {mend}.")
    return sentences


def _look_alikes() -> list[Path]:
    paths: set[Path] = set()
    for folder in (Path(), home()):
        with suppress(OSError):
            paths.update(path.absolute() for path in folder.iterdir() if _LIKE_ENV.search(path.name))
    return sorted(paths)


def _names_in(path: Path) -> set[str]:
    with suppress(OSError, UnicodeDecodeError):
        if path.is_file() and path.stat().st_size <= _LARGEST_BYTES:
            return {name.upper() for name in _SETTING.findall(decode(path.read_bytes()))}
    return set()
