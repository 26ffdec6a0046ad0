"""A clock whose hands a test turns."""

import asyncio
import contextvars
import heapq
from dataclasses import dataclass, field
from itertools import count

from bot.tables.clock import Clock


@dataclass(order=True)
class _Timer:
    when: float
    number: int
    callback: object = field(compare=False)
    context: contextvars.Context = field(compare=False)

    def cancel(self):
        self.callback = None


class HandClock(Clock):
    def __init__(self, now=1_767_225_600.0, moved=lambda seconds: None):
        super().__init__()
        self._now, self._moved = now, moved  # by the host's clock, as is each timer's `when`
        self._steady = now
        self._timers, self._numbers = [], count()

    def now(self):
        return self._steady

    def drift(self):
        return self._now - self._steady

    def jump(self, seconds):
        """The host's clock is set forward or back. No time passes."""
        self._now += seconds
        for timer in self._timers:
            timer.when += seconds

    def call_at(self, when, callback):
        timer = _Timer(when + self.drift(), next(self._numbers), callback, contextvars.copy_context())
        heapq.heappush(self._timers, timer)
        return timer

    async def advance(self, seconds=0):
        """Ring every timer that falls due, in order, and let the work that each starts finish."""
        end = self._now + seconds
        await self._finish_work()
        while self._timers and self._timers[0].when <= end:
            timer = heapq.heappop(self._timers)
            if timer.callback:
                self._move_to(timer.when)
                timer.context.run(timer.callback)
                await self._finish_work()
        self._move_to(end)

    def _move_to(self, when):
        if when > self._now:
            self._moved(when - self._now)
            self._now, self._steady = when, when - self.drift()

    async def _finish_work(self):
        while self._tasks:
            await asyncio.wait(self._tasks)
