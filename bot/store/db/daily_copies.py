"""The folder of daily backups: which files in it are the bot's own, and when each was made."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, NamedTuple

KEPT = 7
_STAMP = "%Y%m%dT%H%M%SZ"

Keeping = Literal["daily", "old", "none"]
"""`daily` if backups are being made, `old` if they are not but some remain, and `none` if there are none."""


class DailyCopy(NamedTuple):
    made_at: float
    path: Path


class DailyCopies:
    """A copy's time is in its name, so the folder is the only record, and moving it changes nothing."""

    def __init__(self, database_path: Path) -> None:
        self.folder = Path(f"{database_path}.daily")
        self.renewed = False
        """Whether the bot is making new copies, which in time replace these."""
        self._prefix = f"{database_path.name}.daily-"
        self._name = re.compile(rf"{re.escape(self._prefix)}(\d{{8}}T\d{{6}}Z)\.bak")

    def path_for(self, moment: float) -> Path:
        return self.folder / f"{self._prefix}{datetime.fromtimestamp(moment, UTC):{_STAMP}}.bak"

    def listed(self) -> list[DailyCopy]:
        """Oldest first. Raises `OSError` if the folder is there and cannot be read."""
        found = ((self.made_at(path.name), path) for path in self._files())
        return sorted(DailyCopy(made_at, path) for made_at, path in found if made_at is not None)

    def keeping(self) -> Keeping:
        try:
            return "daily" if self.renewed else "old" if self.listed() else "none"
        except OSError:  # it cannot be said that there are none
            return "old"

    def unfinished(self) -> list[Path]:
        """What `schema.copy` leaves when the process is killed."""
        endings = (".partial", ".partial-journal")
        return [
            path for path in self._files() if path.suffix in endings and self.made_at(path.stem) is not None
        ]

    def made_at(self, name: str) -> float | None:
        """The time in a backup's file name, or `None` if the name is not one of the bot's."""
        if match := self._name.fullmatch(name):
            with suppress(ValueError):
                return datetime.strptime(match[1], _STAMP).replace(tzinfo=UTC).timestamp()
        return None

    def _files(self) -> list[Path]:
        try:
            return [path for path in self.folder.iterdir() if path.is_file()]
        except (FileNotFoundError, NotADirectoryError):
            return []
