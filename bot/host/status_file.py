"""How `uno-bot status` learns the bot's state from two files beside the database, with no port.

The bot holds a lock on one, which the system lets go of however the process ends. It is not the database's
lock: trying that one could turn away a bot that is starting. The other file holds the latest report.
"""

import os
import shutil
import time
import zlib
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import TypeAdapter

from bot.host.report import SILENT_SECONDS, Problem, Report, Stage

_SIZE = 8192
"""The file keeps this size and is overwritten in place, which on most file systems needs no free space."""
_BINARY = getattr(os, "O_BINARY", 0)
_CLAIM_SECONDS = 1
_PROBE_SECONDS = 0.1
"""Another `uno-bot status` may hold the lock for an instant. Only the bot holds it for this long."""
_TRIES, _RETRY_SECONDS = 3, 0.1
"""A bot may be in the middle of a write, or have taken its lock and not yet replaced an old report."""
_FULL_BYTES = 10**6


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

    def claim(self, wait_seconds: float = _CLAIM_SECONDS) -> bool:
        """Hold the lock until `release`. Returns false if another bot has it."""
        try:
            self._lock.acquire(wait_seconds, poll_interval=0.02)
        except Timeout:
            return False
        return True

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
        if free := self.claim(_PROBE_SECONDS):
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


def _checksum(body: bytes) -> bytes:
    return b"%08x" % zlib.crc32(body)


@dataclass(frozen=True)
class Verdict:
    running: bool
    problems: dict[Problem, str]
    report: Report | None = None
    """Given only while it is current, so that old figures are never taken for the present."""


def examine(file: StatusFile) -> Verdict:
    """Find out how the bot is, from outside its process. Raises `OSError` if this user may not look."""
    for _ in range(_TRIES):
        running = file.is_claimed()
        report, age = file.read() or (None, 0)
        if not running:
            return Verdict(False, {Problem.DOWN: _how_it_ended(report)})
        if report and 0 <= age <= SILENT_SECONDS:
            return Verdict(True, report.problems, report)
        time.sleep(_RETRY_SECONDS)
    silent = f"has not reported for {age:.0f} s" if report and age > 0 else "has left no report"
    if shutil.disk_usage(file.path.parent).free < _FULL_BYTES:
        return Verdict(True, {Problem.DISK: f"The database's disk is full, and the bot {silent}."})
    if file.path.exists() and not os.access(file.path, os.W_OK):
        return Verdict(True, {Problem.DISK: f"{file.path} cannot be written, and the bot {silent}."})
    why = f"Its process {silent}: it hangs, or its disk does. See the log, and restart it."
    return Verdict(True, {Problem.NOT_RESPONDING: why})


def date_and_time(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment):%Y-%m-%d %H:%M:%S}"


def _how_it_ended(last: Report | None) -> str:
    if last is None:
        return "No bot is running on this database. If one should be, check UNO_DATABASE and the user."
    when = date_and_time(last.reported_at)
    if last.stage in (Stage.STOPPING, Stage.STOPPED):
        return f"It stopped at {when}. The end of its log says why."
    return f"It was killed, or crashed, soon after {when}."
