"""`uno-bot`, except that it writes to stalls.txt how long its event loop is held, and takes taps at any rate.

It runs on asyncio's own loop, since uvloop's callbacks cannot be timed.
"""

import asyncio
import sys
import time
from pathlib import Path

from bot.cli import run
from bot.cli.main import main
from bot.interactions import router

SHORTEST = 0.002


def timed_loop(record):
    """A `callback` is the loop thread's CPU. A `gap` is all threads' CPU while the loop gets no turn."""
    loop, run = asyncio.new_event_loop(), asyncio.Handle._run

    def note(kind, seconds):
        if seconds >= SHORTEST:
            print(time.monotonic(), kind, seconds, file=record, flush=True)

    def timed(handle):
        began = time.thread_time()
        run(handle)
        note("callback", time.thread_time() - began)

    def tick(before):
        note("gap", time.process_time() - before)
        loop.call_later(SHORTEST, tick, time.process_time())

    asyncio.Handle._run = timed
    tick(time.process_time())
    return loop


if __name__ == "__main__":
    with Path("stalls.txt").open("w") as record:
        run.new_event_loop = lambda: timed_loop(record)
        router.TAPS_A_SECOND = router.TAPS_AT_ONCE = 1000
        sys.exit(main())
