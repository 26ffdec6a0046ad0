"""The times, dates and time zones that people type, read in a thread so that no table waits for them."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime, time
from functools import partial
from typing import TypeVar
from zoneinfo import ZoneInfo

from bot.interactions.tap import Tap
from bot.tables.clock import Clock
from bot.tournament import times
from bot.ui import dates, zones
from bot.ui.blocks import MOST_OPTIONS

LONGEST = 100
"""Typed text is cut to this length, which is far more than any time, date or zone needs."""
SUGGESTING_SECONDS = 1.5
_READER = ThreadPoolExecutor(1, "typed-times")
_Read = TypeVar("_Read")


async def _read(reader: Callable[[str], _Read], typed: str) -> _Read:
    return await asyncio.get_running_loop().run_in_executor(_READER, reader, typed[:LONGEST])


async def zone(typed: str) -> str:
    return await _read(zones.named, typed)


async def zones_like(clock: Clock, typed: str) -> list[str]:
    """Discord waits only 3 seconds, so until the other names are loaded, this offers the zones' own."""
    reading = asyncio.create_task(_read(zones.like, typed))
    timer = clock.call_at(clock.now() + SUGGESTING_SECONDS, reading.cancel)
    await asyncio.wait([reading])
    timer.cancel()
    if reading.cancelled():
        return (await asyncio.to_thread(zones.spelt_like, typed[:LONGEST]))[:MOST_OPTIONS]
    return reading.result()[:MOST_OPTIONS]


async def day(tap: Tap, typed: str, zone: str, *, too_late_today: bool = False) -> date:
    today = datetime.fromtimestamp(tap.app.clock.wall(), ZoneInfo(zone)).date()
    reader = partial(dates.day, language=tap.words.language, today=today, too_late_today=too_late_today)
    return await _read(reader, typed)


async def start(tap: Tap, typed_time: str, typed_day: str | None, zone: str) -> times.Start:
    """When an event starts. With no day, it is the next time that the clock shows that time."""
    at, now = await _read(dates.time_of_day, typed_time), tap.app.clock.wall()
    on = None
    if typed_day:
        local = datetime.fromtimestamp(now, ZoneInfo(zone)).replace(tzinfo=None)
        on = await day(tap, typed_day, zone, too_late_today=datetime.combine(local, time()) + at <= local)
    return times.upcoming(at, on, zone, now)
