"""The log, which goes to standard error with no tokens, and its latest errors for status and alerts."""

import logging
import re
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from bot.host.troubles import trouble_of

# An interaction's token is in the path of its requests, which errors quote. It is "interaction:…" in base 64.
_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s?'\"]+|aW50ZXJhY3Rpb246[\w-]+")
KEPT_ERRORS = 100
LONGEST_SUMMARY = 200
BURST_ERRORS, BURST_SECONDS = 10, 5 * 60
_RECONNECTING = ("discord.shard", "discord.gateway")
"""Loggers whose errors come every few seconds of an outage, which the bot gets over by itself."""


class WithoutTokens(logging.Formatter):
    """Removes tokens from the formatted text, so tracebacks are covered too."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return without_tokens(super().format(record), self._token)


def start_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(WithoutTokens(token))
    # The libraries' debug lines quote whole payloads and queries: tokens, names and every hand.
    logging.basicConfig(level="INFO" if level == "DEBUG" else level, handlers=[handler], force=True)
    logging.captureWarnings(True)
    for package in ("bot", "cogs"):
        logging.getLogger(package).setLevel(level)
    logging.getLogger("discord.client").addFilter(lambda line: line.msg != "logging in using static token")
    logging.getLogger("discord.shard").addFilter(_without_traceback)


def _without_traceback(record: logging.LogRecord) -> bool:
    """A failed reconnect comes every few seconds of an outage, and its error may quote a proxy's password."""
    if record.exc_info and record.exc_info[0]:
        record.msg, record.exc_info = f"{record.msg} ({record.exc_info[0].__name__})", None
    return True


def without_tokens(text: str, bot_token: str) -> str:
    return _INTERACTION_TOKEN.sub(r"\1[token]", text.replace(bot_token, "[token]") if bot_token else text)


@dataclass(frozen=True, slots=True)
class LoggedError:
    at: float
    """When it was logged, by the clock that `RecentErrors` was given."""
    source: str
    """The logger's name, such as `bot.store.db.database`."""
    summary: str
    """One line with no token. It names an exception's type but not its text, which may quote a hand."""
    trouble: str | None = None
    """The value of the `Trouble` that it was logged with."""


class RecentErrors(logging.Handler):
    """A handler for the root logger, which keeps the latest records of level ERROR or above."""

    def __init__(self, token: str = "", now: Callable[[], float] = time.time) -> None:
        super().__init__(logging.ERROR)
        self.total = 0
        self.listeners: list[Callable[[LoggedError], object]] = []
        """Each is called on the thread that logged, which may not be the event loop's. It must not block."""
        self._token, self._now = token, now
        self._kept: deque[LoggedError] = deque(maxlen=KEPT_ERRORS)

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
