"""Work that gets whatever time the core has left."""

import asyncio
from collections import OrderedDict
from collections.abc import Hashable

from bot.publishing.pacer import Job
from bot.tables.clock import Clock


class SpareTime:
    """A queue that starts one job for each turn of the event loop.

    An idle loop turns at once, so nothing waits. A busy one turns slowly, so the jobs get a small share of
    it, and a tap never waits behind more than a few. That needs no measure of the machine's speed.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._waiting: OrderedDict[Hashable, Job] = OrderedDict()
        self._running = False

    def put(self, key: Hashable, job: Job) -> None:
        """A job takes the place of one that is waiting under the same key."""
        self._waiting[key] = job
        if not self._running:
            self._running = True
            self._clock.start(self._run())

    def withdraw(self, key: Hashable) -> None:
        self._waiting.pop(key, None)

    async def _run(self) -> None:
        while self._waiting:
            _, job = self._waiting.popitem(last=False)
            self._clock.start(job())
            await asyncio.sleep(0)
        self._running = False
