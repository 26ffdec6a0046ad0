"""The daily backup, and the free disk space that it needs. It runs on a thread, and only reads."""

import asyncio
import logging
import shutil
import threading
from pathlib import Path

from bot.store.db.daily_copies import KEPT
from bot.store.db.schema import copy
from bot.store.store import Store
from bot.tables.clock import Clock

log = logging.getLogger(__name__)

DAY = 24 * 60 * 60
FIRST_SECONDS = 10
"""The first backup waits this long after a start, so that the tables are served first."""
LOOK_SECONDS = 60 * 60
"""The longest time between two looks at the folder, which is also the wait after a failure."""
MEGABYTE = 10**6
SPARE_BYTES = 50 * MEGABYTE
"""With less than this, the disk counts as nearly full."""


class DailyBackups:
    def __init__(self, store: Store, clock: Clock, *, on: bool = True) -> None:
        self.on = on
        self.last_at: float | None = None
        """When the newest daily backup was made, by the host's clock. It is known once `begin` has run."""
        self.failure: str | None = None
        """Why the latest try failed, until one succeeds."""
        self._database, self._copies, self._clock = store.database.path, store.daily_copies, clock
        self._copies.renewed = on
        self._stopping = threading.Event()

    def begin(self) -> None:
        """Call it once, with the database open. It stops with the clock."""
        try:
            self._tidy()
        except OSError as error:
            log.warning("Could not tidy %s: %s", self._copies.folder, error)
        if self.on:
            self._clock.start_at(self._clock.now() + FIRST_SECONDS, self._back_up_if_due)
        elif self.last_at is not None:
            log.warning("Daily backups are off; those in %s stay until you delete them", self._copies.folder)

    async def _back_up_if_due(self) -> None:
        wait: float = LOOK_SECONDS
        try:
            wait = min(wait, await asyncio.to_thread(self._renew, self._clock.wall()))
            self.failure = None
        except Exception as error:  # whatever it is, the host has no backup
            self.failure = getattr(error, "strerror", None) or str(error)
            log.error(
                "The daily backup to %s failed, and is tried again in an hour: %s",
                self._copies.folder,
                self.failure,
                extra={"trouble": "backup"},
            )
        except asyncio.CancelledError:
            self._stopping.set()  # or the process could not end before the thread does
            raise
        finally:
            self._clock.start_at(self._clock.now() + wait, self._back_up_if_due)

    def _renew(self, now: float) -> float:
        """Make a backup if one is due. Returns the seconds until the next."""
        self._tidy()
        # A copy from the far future was made while the clock was wrong. It must not delay all others.
        if not any(abs(now - each.made_at) < DAY for each in self._copies.listed()):
            self._make(self._copies.path_for(now))
        by_age = sorted(self._copies.listed(), key=lambda each: each.made_at < now + DAY)
        for surplus in by_age[:-KEPT]:
            surplus.path.unlink()
        self.last_at = by_age[-1].made_at
        return max(1, self.last_at + DAY - now)

    def _tidy(self) -> None:
        now = self._clock.wall()
        made = (each.made_at for each in self._copies.listed())
        self.last_at = max((moment for moment in made if moment < now + DAY), default=None)
        for path in self._copies.unfinished():
            path.unlink()

    def _make(self, target: Path) -> None:
        _make_folder(target.parent)
        free, needed = shutil.disk_usage(target.parent).free, needed_to_copy(self._database.stat().st_size)
        if free < needed:  # a backup must never be what stops moves being saved
            raise OSError(f"only {free // MEGABYTE:,} MB are free, and it needs {needed // MEGABYTE:,} MB")
        copy(self._database, target, checked=True, give_up=self._stopping.is_set)
        log.info("Backed up the database to %s", target)


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
    except FileExistsError:
        if folder.is_symlink():
            raise OSError(f"{folder} links to {folder.readlink()}, and no folder is there") from None
        raise OSError(f"{folder} is not a folder") from None


def needed_to_copy(size: int) -> int:
    """The free bytes for a backup or an upgrade: one copy of the database, and as much again for moves."""
    return 2 * size + SPARE_BYTES
