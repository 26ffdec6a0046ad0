"""How long reading typed times and zones holds the event loop."""

import asyncio
import os
import time
from types import SimpleNamespace

from bot.interactions import typed_times as reader
from bot.tables.clock import Clock
from bot.ui.localizer import localizer_for
from tests.benchmarks.figures import MB, Figure, duration, resident_bytes

LONGEST_HOLD = 0.05


async def typed_times(repeats=100):
    """The first event that a process reads, with all its loading, and then more."""
    tap = SimpleNamespace(app=SimpleNamespace(clock=Clock()), words=localizer_for("en"))

    async def read(times):
        for _ in range(times):
            await reader.zones_like(tap.app.clock, "sao p")
            await reader.start(tap, "20h30", "3 gün sonra", await reader.zone("São Paulo"))

    figures, memory = [], resident_bytes(os.getpid())
    for name, times in (("the first", 1), ("each later one", repeats)):
        reading, began, held = asyncio.create_task(read(times)), time.perf_counter(), 0
        while not reading.done():
            before = time.perf_counter()
            await asyncio.sleep(0.001)
            held = max(held, time.perf_counter() - before)
        await reading
        figures += [
            Figure(f"Reading {name}", duration((time.perf_counter() - began) / times)),
            Figure("  the loop's longest wait", duration(held), "under 50 ms", held < LONGEST_HOLD),
        ]
    return [*figures, Figure("Memory kept", f"{(resident_bytes(os.getpid()) - memory) / MB:.0f} MB")]
