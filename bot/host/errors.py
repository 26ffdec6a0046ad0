"""The latest errors of the log, kept for the status and for alerts."""

import logging
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from bot.host.redaction import without_tokens
from bot.host.troubles import trouble_of

KEPT = 100
LONGEST_SUMMARY = 200
BURST_ERRORS, BURST_SECONDS = 10, 5 * 60
_RECONNECTING = ("discord.shard", "discord.gateway")
"""Loggers whose errors come every few seconds of an outage, which the bot gets over by itself."""


@dataclass(frozen=True, slots=True)
class LoggedError:
    at: float
    """By the handler's `now`."""
    source: str
    """The logger's name, such as `bot.store.db.database`."""
    summary: str
    """One line with no token. It names an exception's type but not its text, which may quote a hand."""
    trouble: str | None = None
    """The value of the `Trouble` that it was logged with."""


class RecentErrors(logging.Handler):
    """Add it to the root logger. It keeps the last `KEPT` records of level ERROR or above."""

    def __init__(self, token: str = "", now: Callable[[], float] = time.time) -> None:
        super().__init__(logging.ERROR)
        self.total = 0
        self.listeners: list[Callable[[LoggedError], object]] = []
        """Each is called on the thread that logged, which may not be the event loop's. It must not block."""
        self._token, self._now = token, now
        self._kept: deque[LoggedError] = deque(maxlen=KEPT)

    @property
    def bursting(self) -> bool:
        return sum(error.source not in _RECONNECTING for error in self.within(BURST_SECONDS)) >= BURST_ERRORS

    def within(self, seconds: float) -> list[LoggedError]:
        """The errors of the last `seconds`, oldest first."""
        since = self._now() - seconds
        return [error for error in self._kept.copy() if error.at >= since]

    def emit(self, record: logging.LogRecord) -> None:
        try:
            error = LoggedError(self._now(), record.name, self._summary(record), trouble_of(record))
            self._kept.append(error)
            self.total += 1
            for listener in self.listeners:
                listener(error)
        except Exception:  # logging must never raise into the code that logs
            self.handleError(record)

    def _summary(self, record: logging.LogRecord) -> str:
        line = without_tokens(record.getMessage(), self._token).strip().partition("\n")[0]
        line = line.encode(errors="replace").decode()  # or a path that is not UTF-8 would stop every report
        kind = f" ({record.exc_info[0].__name__})" if record.exc_info and record.exc_info[0] else ""
        return line[: LONGEST_SUMMARY - len(kind)] + kind
