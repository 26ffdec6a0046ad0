"""`uno-bot`, except that it writes to stalls.txt how long its event loop is held, and takes taps at any rate.

It runs on asyncio's own loop, since uvloop's callbacks cannot be timed. It lists its verbs in verbs.txt.
"""

import asyncio
import os
import sys
import time
from functools import partial
from pathlib import Path

from bot.cli import run
from bot.cli.main import main
from bot.interactions import router

SHORTEST = 0.002


def timed_loop(note):
    """A `callback` is the loop thread's CPU. A `gap` is how long a timer waits, behind threads too.

    So that other programs do not lengthen it, a gap leaves out the time in which the loop's thread waited for
    a core, and is at most the CPU that all threads used.
    """
    loop, run = asyncio.new_event_loop(), asyncio.Handle._run
    scheduling = os.open("/proc/thread-self/schedstat", os.O_RDONLY)

    def timed(handle):
        began = time.thread_time()
        run(handle)
        if (seconds := time.thread_time() - began) >= SHORTEST:
            note("callback", seconds)

    def clocks():
        queued = int(os.pread(scheduling, 100, 0).split()[1]) / 1e9
        return time.process_time(), time.monotonic() - queued

    def tick(before):
        now = clocks()
        if (seconds := min(now[0] - before[0], now[1] - before[1])) >= SHORTEST:
            note("gap", seconds)
        loop.call_later(SHORTEST, tick, now)

    asyncio.Handle._run = timed
    tick(clocks())
    return loop


def run_timed(record):
    why, after_start = router.why, run.after_start

    def note(kind, seconds):
        print(time.monotonic(), kind, seconds, file=record, flush=True)

    def noting_refusals(words, refusal):
        note("refusal", 0)
        return why(words, refusal)

    def listing_verbs():
        Path("verbs.txt").write_text(" ".join(router.ROUTES))
        after_start()

    run.new_event_loop, run.after_start, router.why = (
        partial(timed_loop, note),
        listing_verbs,
        noting_refusals,
    )
    router.TAPS_A_SECOND = router.TAPS_AT_ONCE = 1000
    return main()


if __name__ == "__main__":
    with Path("stalls.txt").open("w") as record:
        sys.exit(run_timed(record))
