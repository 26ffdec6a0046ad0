"""Sharing a long calculation among the machine's cores."""

import os
import signal
from collections.abc import Callable, Generator
from multiprocessing import get_context
from multiprocessing.pool import Pool
from time import process_time
from typing import TypeVar

T = TypeVar("T")

TIMING_SECONDS = 0.15
"""This much is done in this process, to learn how long the rest will take."""
WORTH_A_WORKER_SECONDS = 0.5
"""A worker takes a while to start, so none is started for less work than this."""
_BATCH_SECONDS = 0.1
_MOST_WORKERS = 60
"""Windows cannot wait for many more."""


def results(function: Callable[[int], T], count: int) -> Generator[T, None, None]:
    """The function's result for each number below `count`, in order. Closing this stops any workers.

    The function and its results must be fit for `pickle`.
    """
    began, done = process_time(), 0
    while done < count:
        yield function(done)
        done += 1
        spent, left = process_time() - began, count - done
        if spent >= TIMING_SECONDS:
            each = spent / done
            workers = min(cores(), _MOST_WORKERS, left, int(left * each / WORTH_A_WORKER_SECONDS))
            if workers > 1:
                with _pool(workers) as pool:
                    yield from pool.imap(function, range(done, count), max(1, int(_BATCH_SECONDS / each)))
                return


def cores() -> int:
    """How many this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _pool(workers: int) -> Pool:
    """Workers that leave Ctrl-C to this process. Except on Windows, they inherit that even while starting."""
    ignore = signal.SIGINT, signal.SIG_IGN
    usual = signal.signal(*ignore)
    try:
        return get_context("spawn").Pool(workers, signal.signal, ignore)
    finally:
        signal.signal(signal.SIGINT, usual)
