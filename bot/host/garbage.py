"""Collecting garbage in short steps, since every table waits while the collector runs.

Python collects when the number of objects grows. Play replaces objects without adding to them, so a busy bot
would collect seldom, and then have every table's objects to go through at once.
"""

import gc

from bot.tables.clock import Clock

STEP_SECONDS = 0.5
FULL_SECONDS = 24 * 60 * 60
"""Garbage that outlived a step waits for a full collection, which is slow and finds little."""
THRESHOLDS = (20_000, 0, int(FULL_SECONDS / STEP_SECONDS))
"""For Python's own collections between two steps. The first is more than a burst of taps holds for a moment,
the second keeps a collection to twice that many objects, and the third leaves the full ones to the timer."""


def collect_in_steps(clock: Clock) -> None:
    """From now on, go through the newest objects at every step, and through all of them once a day."""
    _repeat(clock, STEP_SECONDS, generation=1)
    _repeat(clock, FULL_SECONDS, generation=2)


def _repeat(clock: Clock, seconds: float, generation: int) -> None:
    def collect() -> None:
        gc.collect(generation)
        clock.call_at(clock.now() + seconds, collect)

    clock.call_at(clock.now() + seconds, collect)
