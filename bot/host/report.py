"""What a running bot says about itself. `uno-bot status`, the port and systemd are all told from this.

`uno-bot status` imports this module every time it runs, so it imports nothing of the bot.
"""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

RECENT_SECONDS = 5 * 60
"""The time that answer times and requests are reported over, and that a transient fault counts for."""
LATELY = f"in the last {RECENT_SECONDS // 60} minutes"
SILENT_SECONDS = 15
"""A bot whose latest report is older than this is not responding."""


class Stage(StrEnum):
    OPENING = auto()
    """It is opening the database, which may need an upgrade."""
    CONNECTING = auto()
    RUNNING = auto()
    STOPPING = auto()
    STOPPED = auto()


class Problem(StrEnum):
    """A reason why the bot is not well. The values are in the JSON and the metrics, so they do not change."""

    DOWN = auto()
    STARTING = auto()
    STOPPING = auto()
    NOT_RESPONDING = auto()
    GATEWAY = auto()
    API = auto()
    DATABASE = auto()
    DISK = auto()
    BACKUP = auto()
    SLOW = auto()
    ERRORS = auto()


@dataclass(frozen=True, kw_only=True)
class Tables:
    open: int
    playing: int
    set_aside: int | None
    """`None` if the database cannot be read."""


@dataclass(frozen=True, kw_only=True)
class Answers:
    """Of the last `RECENT_SECONDS`. A percentile is a bound of the histogram, or `None` if none holds it."""

    taps: int
    late: int
    unanswered: int
    p50_ms: int | None
    p99_ms: int | None


@dataclass(frozen=True, kw_only=True)
class Requests:
    """Of the last `RECENT_SECONDS`."""

    per_second: float
    peak_per_second: float
    limit_per_second: int
    rate_limited: int


@dataclass(frozen=True, kw_only=True)
class Backup:
    on: bool
    last_at: float | None
    failure: str | None


@dataclass(frozen=True, kw_only=True)
class Error:
    at: float
    summary: str


@dataclass(frozen=True, kw_only=True)
class Errors:
    since_start: int
    latest: tuple[Error, ...]


@dataclass(frozen=True, kw_only=True)
class Report:
    """Moments are Unix time. The optional parts are missing while the bot starts and stops."""

    version: str
    stage: Stage
    reported_at: float
    uptime_seconds: float
    connected: bool = False
    problems: dict[Problem, str] = field(default_factory=dict)
    """Each with a sentence for the host."""
    shards: int | None = None
    shards_down: int | None = None
    servers: int | None = None
    tables: Tables | None = None
    matches_today: int | None = None
    answers: Answers | None = None
    requests: Requests | None = None
    backup: Backup | None = None
    free_disk_bytes: int | None = None
    errors: Errors | None = None

    def overdue(self, why: str) -> "Report":
        """A copy that says the bot is not responding, for when the next report is late."""
        return replace(self, connected=False, problems={Problem.NOT_RESPONDING: why})
