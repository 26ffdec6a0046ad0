"""The keys of past weeks and months, and the times that a week or month covers.

They follow the server's clock, so a time here is Unix time plus `utc_offset`.
"""

from datetime import UTC, datetime, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from bot.store.results.standings import period_key

Calendar = Literal["month", "week"]


def utc_offset(zone: str | None, now: float) -> int:
    """How many seconds a zone's clock is ahead of UTC."""
    offset = datetime.fromtimestamp(now, ZoneInfo(zone or "UTC")).utcoffset()
    return int(offset.total_seconds()) if offset else 0


def calendar_of(key: str) -> Calendar | None:
    """`None` for all time and for a season."""
    return ("week" if "W" in key else "month") if key[0].isdigit() else None


def season_of(key: str) -> int | None:
    number = key.removeprefix("season-")
    return int(number) if number != key and number.isdecimal() and len(number) < 10 else None


def bounds(key: str) -> tuple[float, float]:
    """When a week or month begins, and when the next one does."""
    if calendar_of(key) == "week":
        start = datetime.strptime(f"{key}-1", "%G-W%V-%u").replace(tzinfo=UTC)
        end = start + timedelta(weeks=1)
    else:
        start = datetime.strptime(key, "%Y-%m").replace(tzinfo=UTC)
        end = (start + timedelta(days=31)).replace(day=1)
    return start.timestamp(), end.timestamp()


def previous_key(calendar: Calendar, now: float) -> str:
    return period_key(calendar, bounds(period_key(calendar, now))[0] - 1)
