"""Work that gets whatever time the core has left."""

import asyncio
from collections import OrderedDict
from collections.abc import Hashable

from bot.publishing.pacer import Job
from bot.tables.clock import Clock

IDLE_TURN_SECONDS = 0.0002
"""A turn of the event loop that is shorter than this had nothing to do."""
PAUSE_SECONDS = 0.001
"""The wait after a busy turn. A loop that looked again at once would keep the database's thread waiting."""
MOST_PAUSES = 20
"""After this many a job starts anyway, so that the queue moves even if the loop is never idle."""


class SpareTime:
    """A queue that starts one job after each idle turn of the event loop.

    So nothing waits on a quiet bot, and on a busy one a tap is never behind more than a few jobs.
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
            await self._idle_turn()
        self._running = False

    async def _idle_turn(self) -> None:
        for _ in range(MOST_PAUSES):
            began = self._clock.now()
            await asyncio.sleep(0)
            if self._clock.now() - began < IDLE_TURN_SECONDS or not self._waiting:
                return
            await asyncio.sleep(PAUSE_SECONDS)
