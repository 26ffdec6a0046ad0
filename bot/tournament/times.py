"""Start times, as a clock in the server's time zone shows them."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from bot.engine.refusal import Refused

MOST_DAYS_AHEAD = 90


@dataclass(frozen=True, slots=True)
class Start:
    """The local time is what is kept, so that a weekly night stays at its hour when the clocks change."""

    local: datetime
    zone: str

    @property
    def moment(self) -> float:
        """Unix time. When the clocks change, a repeated time is its first, and a skipped one an hour on."""
        return self.local.replace(tzinfo=ZoneInfo(self.zone)).timestamp()

    def next_week(self, now: float) -> "Start":
        """The first repeat that is still to come."""
        repeats = (Start(self.local + timedelta(weeks=weeks), self.zone) for weeks in count(1))
        return next(start for start in repeats if start.moment > now)


def upcoming(at: timedelta, day: date | None, zone: str, now: float) -> Start:
    """The start at time of day `at` on `day`, or with no day, the next time that the clock shows `at`."""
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
