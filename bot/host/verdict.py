"""Finding out how a bot is, from outside its process."""

import os
import shutil
import time
from dataclasses import dataclass
from datetime import datetime

from bot.host.report import SILENT_SECONDS, Problem, Report, Stage
from bot.host.status_file import StatusFile

_TRIES, _RETRY_SECONDS = 3, 0.1
"""A bot may be in the middle of a write, or have taken its lock and not yet replaced an old report."""
_FULL_BYTES = 10**6


@dataclass(frozen=True)
class Verdict:
    running: bool
    problems: dict[Problem, str]
    report: Report | None = None
    """Given only while it is current, so that old figures are never taken for the present."""


def examine(file: StatusFile) -> Verdict:
    """Raises `OSError` if this user may not look."""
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
