"""Settings of the interpreter that suit a process with many small tasks."""

import asyncio
import gc
import sys

from bot.engine.jokers.answering import JokerAnswer
from bot.engine.jokers.branches import BRANCHES
from bot.engine.jokers.effects import EFFECTS

GC_THRESHOLDS = (20_000, 2, 600)
"""Garbage collection thresholds. A collection stalls every table and finds little, so it is rare: the first
figure is more than the objects that a burst of taps holds for a moment, and the second keeps the stalls
short while servers arrive."""
THREAD_TURN_SECONDS = 0.001
"""Threads switch often, or SQLite would wait at every row, and the event loop while computers think."""
TICK_SECONDS = 0.05
"""Timers ring together at this interval. Waking for each would cost more CPU than most of them need."""


def new_event_loop() -> asyncio.AbstractEventLoop:
    """Use uvloop where it is installed, since it takes less CPU."""
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


def after_start() -> None:
    """Tune the interpreter once the bot has started. The garbage collector then skips all that exists."""
    for kind in (*EFFECTS.values(), *BRANCHES.values(), JokerAnswer):
        kind.all_menus()  # or the first Joker editor would stall every table for them
    gc.collect()
    gc.freeze()
    gc.set_threshold(*GC_THRESHOLDS)
    sys.setswitchinterval(THREAD_TURN_SECONDS)
