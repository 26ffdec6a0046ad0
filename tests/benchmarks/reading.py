"""How long reading a typed Joker takes, and how long loading the vocabularies holds the event loop."""

import asyncio
import time
from random import Random
from statistics import median

from bot.reader.reading import read
from bot.reader.vocabulary import vocabulary_of
from bot.ui.catalogue import languages
from tests.benchmarks.figures import Figure, duration
from tests.reader.labelled import cases
from tests.reader.nonsense import nonsense

SLOWEST = 0.02


async def reading(tries=500):
    """The labelled rules, and nonsense in each language. Times are of the CPU, and the best of three."""
    loading, held = asyncio.create_task(asyncio.to_thread(list, map(vocabulary_of, languages()))), 0
    while not loading.done():
        before = time.process_time()
        await asyncio.sleep(0.001)
        held = max(held, time.process_time() - before)
    await loading
    random = Random(1)
    usual = [_timed(case.text, language) for language in languages() for case in cases(language)[:tries]]
    worst = max(*usual, *(_timed(nonsense(each, random), each) for each in languages() for _ in range(tries)))
    return [
        Figure("The loop's longest wait while loading", duration(held), "under 50 ms", held < 0.05),
        Figure("Reading a usual rule", duration(median(usual))),
        Figure("Reading the slowest", duration(worst), "under 20 ms", worst < SLOWEST),
    ]


def _timed(text, language):
    times = []
    for _ in range(3):
        began = time.thread_time()
        read(text, language)
        times.append(time.thread_time() - began)
    return min(times)
