from datetime import UTC, date, datetime, timedelta

import pytest

from bot.engine.refusal import Refused
from bot.tournament import times

LONDON = "Europe/London"


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


def chosen(time, day, zone, now):
    at = timedelta(hours=int(time[:2]), minutes=int(time[3:]))
    return times.upcoming(at, day and date.fromisoformat(day), zone, now)


NOW = utc("2026-03-20 21:00")


@pytest.mark.parametrize(
    ("time", "day", "zone", "expected"),
    [
        ("21:30", None, LONDON, "2026-03-20 21:30"),
        ("21:00", None, LONDON, "2026-03-21 21:00"),
        ("20:00", None, "Europe/Istanbul", "2026-03-21 17:00"),
        ("20:00", None, "America/New_York", "2026-03-21 00:00"),
        ("20:00", "2026-03-29", LONDON, "2026-03-29 19:00"),
    ],
)
def test_a_time_is_read_on_the_servers_clock(time, day, zone, expected):
    assert chosen(time, day, zone, NOW).moment == utc(expected)


@pytest.mark.parametrize(
    ("time", "day", "now", "reason"),
    [
        ("20:00", "2026-03-20", NOW, "out-of-range"),
        ("20:00", "9999-12-31", NOW, "out-of-range"),
        ("20:00", "0001-01-01", NOW, "out-of-range"),
        ("01:30", "2026-03-29", NOW, "clocks-change"),
        ("01:30", "2026-10-25", utc("2026-10-01 00:00"), "clocks-change"),
    ],
)
def test_what_is_ambiguous_or_out_of_reach_is_refused(time, day, now, reason):
    with pytest.raises(Refused) as refusal:
        chosen(time, day, LONDON, now)
    assert refusal.value.reason == f"event-{reason}"


@pytest.mark.parametrize("day", [None, "2026-03-20"])
def test_tonight_is_tonight_on_the_servers_clock_though_it_is_tomorrow_in_utc(day):
    six_in_the_evening = utc("2026-03-21 01:00")
    start = chosen("20:00", day, "America/Los_Angeles", six_in_the_evening)
    assert start.moment == utc("2026-03-21 03:00")


def test_a_weekly_night_keeps_its_hour_across_summer_time():
    start = chosen("20:00", "2026-03-27", LONDON, NOW)
    assert start.next_week(NOW).moment == utc("2026-04-03 19:00")
    assert start.next_week(utc("2026-10-24 00:00")).moment == utc("2026-10-30 20:00")


def test_a_skipped_hour_moves_only_that_week():
    skipped = chosen("01:30", "2026-03-22", LONDON, NOW).next_week(NOW)
    assert (skipped.moment, skipped.next_week(NOW).moment) == (
        utc("2026-03-29 01:30"),
        utc("2026-04-05 00:30"),
    )
