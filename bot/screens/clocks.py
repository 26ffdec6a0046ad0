"""The match's and the round's clocks in words: as set, and as they run."""

from math import ceil

from bot.store.setup import Setup
from bot.tables.table import Table
from bot.ui.localizer import Localizer
from bot.ui.text import countdown


def describe_match_clock(words: Localizer, minutes: int | None) -> str:
    return words("match-clock", count=minutes or 0)


def describe_round_clock(words: Localizer, minutes: int | None) -> str:
    return words("round-clock", count=minutes or 0)


def describe_clocks(words: Localizer, setup: Setup) -> list[str]:
    """The clocks that the setup has switched on."""
    match = [describe_match_clock(words, setup.match_minutes)] if setup.match_seconds else []
    return match + ([describe_round_clock(words, setup.round_minutes)] if setup.round_seconds else [])


def time_left(words: Localizer, table: Table) -> list[str]:
    """A countdown for each running clock, or the minutes on one that has stopped."""
    limits, match = table.time_limits, table.game
    ends = {
        "round": None if match.round.over else limits.round_ends,
        "match": None if match.last_round else limits.match_ends,
    }
    return [
        words(f"{clock}-clock-ends", when=countdown(when))
        if limits.stopped_at is None
        else words(f"{clock}-clock-stopped", count=max(0, ceil((when - limits.stopped_at) / 60)))
        for clock, when in ends.items()
        if when
    ]
