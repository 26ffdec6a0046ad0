"""Start times, as a clock in the server's time zone shows them."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.engine.refusal import Refused

MOST_DAYS_AHEAD = 90
_TIME = re.compile(r"([01][0-9]|2[0-3])[:.]([0-5][0-9])")


@dataclass(frozen=True, slots=True)
class Start:
    """The local time is what is kept, so that a weekly night stays at its hour when the clocks change."""

    local: datetime
    zone: str

    @property
    def moment(self) -> float:
        """Unix time. An hour that comes twice means its first pass, and a skipped one the hour after."""
        return self.local.replace(tzinfo=ZoneInfo(self.zone)).timestamp()

    def next_week(self, now: float) -> "Start":
        """The first repeat that is still to come."""
        start = replace(self, local=self.local + timedelta(weeks=1))
        while start.moment <= now:
            start = replace(start, local=start.local + timedelta(weeks=1))
        return start


@cache
def _zones() -> dict[str, str]:
    """Places, and UTC. `EST` ignores summer time and `Etc/GMT+3` is three hours behind, so both are out."""
    names = (name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))
    return {_folded(name): name for name in (*sorted(names), "UTC")}


def _folded(name: str) -> str:
    return name.strip().replace("İ", "i").lower().replace(" ", "_")


def zones_like(typed: str) -> list[str]:
    return [name for key, name in _zones().items() if _folded(typed) in key]


def zone_named(typed: str) -> str:
    if _folded(typed) not in _zones():
        raise Refused("event-bad-zone")
    return _zones()[_folded(typed)]


def chosen(clock_time: str, day: str | None, zone: str, now: float) -> Start:
    """Read a 24-hour time and an ISO date. With no date, it is the next time that the clock shows it."""
    if not (found := _TIME.fullmatch(clock_time.strip())):
        raise Refused("event-bad-time")
    at, today = time(int(found[1]), int(found[2])), datetime.fromtimestamp(now, ZoneInfo(zone)).date()
    try:
        start = Start(datetime.combine(date.fromisoformat(day.strip()) if day else today, at), zone)
    except ValueError:
        raise Refused("event-bad-date", example=today.isoformat()) from None
    if not day and start.moment <= now:
        start = Start(start.local + timedelta(days=1), zone)
    if not 0 <= (start.local.date() - today).days <= MOST_DAYS_AHEAD or start.moment <= now:
        raise Refused("event-out-of-range", most=MOST_DAYS_AHEAD)
    if start.moment != Start(start.local.replace(fold=1), zone).moment:
        raise Refused("event-clocks-change")
    return start


def upcoming(at: timedelta, day: date | None, zone: str, now: float) -> Start:
    """The start that is `at` into a day. With no day, it is the next time that the clock shows that."""
    today = datetime.fromtimestamp(now, ZoneInfo(zone)).date()
    if day and not 0 <= (day - today).days <= MOST_DAYS_AHEAD:
        raise Refused("event-out-of-range", most=MOST_DAYS_AHEAD)
    start = Start(datetime.combine(day or today, time()) + at, zone)
    if start.moment <= now:
        if day:
            raise Refused("event-out-of-range", most=MOST_DAYS_AHEAD)
        start = Start(start.local + timedelta(days=1), zone)
    if start.moment != Start(start.local.replace(fold=1), zone).moment:
        raise Refused("event-clocks-change")
    return start
