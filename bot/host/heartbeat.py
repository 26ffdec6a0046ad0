"""Making a report every few seconds, for the status file, the port and systemd.

A beat needs the event loop, a read of the database and the disk. If any of them hangs the beats stop,
and that is how a hang is noticed.
"""

import asyncio
import logging
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib.metadata import version

from bot.host.logs import RecentErrors
from bot.host.monitor import Monitor
from bot.host.report import SILENT_SECONDS, Error, Errors, Problem, Report, Stage
from bot.host.status_file import StatusFile
from bot.host.systemd import Systemd
from bot.tables.clock import Clock

log = logging.getLogger(__name__)

BEAT_SECONDS = 2.0
SHOWN_ERRORS, SHOWN_ERRORS_SECONDS = 5, 24 * 60 * 60
_LAST_BEAT_SECONDS = 0.25
_NOT_RUNNING = {
    Stage.OPENING: {Problem.STARTING: "It is starting, and opening or upgrading its database."},
    Stage.CONNECTING: {Problem.STARTING: "It is connecting to Discord. If that lasts, the log says why."},
    Stage.STOPPING: {Problem.STOPPING: "It is stopping."},
    Stage.STOPPED: {Problem.DOWN: "It has stopped."},
}


class Heartbeat:
    def __init__(self, file: StatusFile, systemd: Systemd, errors: RecentErrors, clock: Clock) -> None:
        self.monitor: Monitor | None = None
        self._file, self._systemd, self._errors, self._clock = file, systemd, errors, clock
        self._version, self._started_at = version("uno-bot"), clock.now()
        self._stage, self._changed = Stage.OPENING, asyncio.Event()
        self._thread = ThreadPoolExecutor(1, "status")  # the shared ones may be busy with computers' moves
        self._free_bytes: int | None = None
        self._writable = True
        self._latest, self._beat_at = self._outline(), time.monotonic()

    @property
    def latest(self) -> Report:
        if time.monotonic() - self._beat_at > SILENT_SECONDS:
            return self._latest.overdue("Its database or its disk is not answering.")
        return self._latest

    def enter(self, stage: Stage) -> None:
        """Go on to a later stage, and report it at once."""
        if list(Stage).index(stage) > list(Stage).index(self._stage):
            self._stage = stage
            self._changed.set()

    def start(self) -> None:
        self._beating = asyncio.create_task(self._keep_beating())

    async def stop(self) -> None:
        """Leave a last report, by which a clean stop is told from a kill."""
        self.enter(Stage.STOPPED)
        with suppress(TimeoutError):
            await asyncio.wait_for(self._beating, _LAST_BEAT_SECONDS)
        self._thread.shutdown(wait=False)

    async def _keep_beating(self) -> None:
        gap = min(BEAT_SECONDS, self._systemd.watchdog_seconds / 3)
        while True:
            self._changed.clear()
            stage = self._stage
            try:
                await self._beat()
            except Exception:
                log.exception("The status could not be reported")
            if stage is Stage.STOPPED:
                return
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), gap)

    async def _beat(self) -> None:
        report = self._outline()
        if self.monitor and report.stage in (Stage.CONNECTING, Stage.RUNNING):  # so the database is open
            report = await self.monitor.complete(report)
        self._latest, self._beat_at = report, time.monotonic()
        await asyncio.get_running_loop().run_in_executor(self._thread, self._write, report)
        self._systemd.tell(report)

    def _outline(self) -> Report:
        recent = self._errors.within(SHOWN_ERRORS_SECONDS)[-SHOWN_ERRORS:]
        latest = tuple(Error(at=each.at + self._clock.drift(), summary=each.summary) for each in recent)
        return Report(
            version=self._version,
            stage=self._stage,
            reported_at=self._clock.wall(),
            uptime_seconds=round(self._clock.now() - self._started_at, 1),
            problems=_NOT_RUNNING.get(self._stage, {}),
            free_disk_bytes=self._free_bytes,
            errors=Errors(since_start=self._errors.total, latest=latest),
        )

    def _write(self, report: Report) -> None:
        """On the thread. It also measures the disk, for the next report."""
        try:
            self._free_bytes = shutil.disk_usage(self._file.path.parent).free
            self._file.write(report)
        except OSError as error:
            if self._writable:
                log.warning("Cannot write %s, which `uno-bot status` reads: %s", self._file.path, error)
            self._writable = False
        else:
            self._writable = True
