"""Put saved changes on the disk within a second, without making any move wait for it."""

import logging
import os
import threading
from pathlib import Path

log = logging.getLogger(__name__)

SYNC_SECONDS = 1.0
_GONE = "%s was deleted, moved or replaced while in use, so the next start will lack the latest moves"
"""SQLite itself goes on writing to the file that it opened, with no error."""


class LogSyncer:
    """A thread that syncs SQLite's write-ahead log, which SQLite itself does only at a checkpoint.

    Closing a file drops the process's POSIX locks on it, but SQLite holds none on the log.
    """

    def __init__(self, database_path: Path) -> None:
        self._path = database_path.resolve()
        self._log_path, self._opened = Path(f"{self._path}-wal"), self._path.stat()
        self._written, self._stopping = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="database sync", daemon=True)
        self._thread.start()

    def note_write(self) -> None:
        self._written.set()

    def stop(self) -> None:
        """Blocks until whatever is still unsynced is on the disk."""
        self._stopping.set()
        self._thread.join()

    def _run(self) -> None:
        while not self._stopping.wait(SYNC_SECONDS):
            self._sync()
        self._sync()

    def _sync(self) -> None:
        if not self._written.is_set():
            return
        self._written.clear()
        try:
            if not (self._path.exists() and os.path.samestat(self._path.stat(), self._opened)):
                log.error(_GONE, self._path, extra={"trouble": "disk"})
            with self._log_path.open("r+b") as file:
                os.fsync(file.fileno())
        except FileNotFoundError:
            pass  # nothing has been logged
        except OSError as error:
            log.error("Could not sync the database to the disk: %s", error, extra={"trouble": "disk"})
