"""The two files beside the database through which `uno-bot status` hears from the bot, on any system.

The bot holds a lock on one, which the system lets go of however the process ends. It is not the database's
lock: trying that one could turn away a bot that is starting. The other file holds the latest report.
"""

import os
import time
import zlib
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import TypeAdapter

from bot.host.report import Report

_SIZE = 8192
"""The file keeps this size and is overwritten in place, which on most file systems needs no free space."""
_BINARY = getattr(os, "O_BINARY", 0)
_CLAIM_SECONDS = 1
_PROBE_SECONDS = 0.1
"""Another `uno-bot status` may hold the lock for an instant. Only the bot holds it for this long."""


@dataclass(frozen=True)
class _Entry:
    monotonic: float
    """Every process of a machine shares this clock, and setting the time does not move it."""
    report: Report


_ENTRY = TypeAdapter(_Entry)


class StatusFile:
    def __init__(self, database: Path) -> None:
        self.path = Path(f"{database.resolve()}.status")
        self._lock = FileLock(f"{self.path}.lock", thread_local=False)

    def claim(self) -> bool:
        """Hold the lock until `release`. Returns false if another bot has it."""
        return self._acquire(_CLAIM_SECONDS)

    def release(self) -> None:
        self._lock.release()

    def write(self, report: Report) -> None:
        body = _ENTRY.dump_json(_Entry(time.monotonic(), report))
        with os.fdopen(os.open(self.path, os.O_WRONLY | os.O_CREAT | _BINARY, 0o600), "wb") as file:
            file.write(b"%s\n%s\n" % (_checksum(body), body.ljust(_SIZE - 10)))

    def is_claimed(self) -> bool:
        """Whether a bot is running. It makes no file, which might belong to the wrong user."""
        if not Path(self._lock.lock_file).exists():
            return False
        if free := self._acquire(_PROBE_SECONDS):
            self.release()
        return not free

    def read(self) -> tuple[Report, float] | None:
        """The latest report and its age in seconds. `None` if it is missing, or was read during a write."""
        try:
            checksum, padded, *_ = self.path.read_bytes().split(b"\n")
            if checksum != _checksum(padded.rstrip()):
                return None
            entry = _ENTRY.validate_json(padded)
        except (FileNotFoundError, ValueError):
            return None
        return entry.report, time.monotonic() - entry.monotonic

    def _acquire(self, seconds: float) -> bool:
        try:
            self._lock.acquire(seconds, poll_interval=0.02)
        except Timeout:
            return False
        return True


def _checksum(body: bytes) -> bytes:
    return b"%08x" % zlib.crc32(body)
