"""The time, timers and background tasks, behind one object so that tests can control time."""

import asyncio
import logging
import math
import time
from collections.abc import Callable, Coroutine
from typing import Any, Protocol

log = logging.getLogger(__name__)


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def __init__(self, tick: float = 0) -> None:
        """With a `tick`, timers ring together at its next multiple, up to that many seconds late."""
        self._tick = tick
        self._tasks: set[asyncio.Task[None]] = set()
        self._stopped = False
        self._origin = time.time() - time.monotonic()

    def now(self) -> float:
        """Monotonic time, for intervals and deadlines. It equals Unix time until the host's clock jumps."""
        return self._origin + time.monotonic()

    def wall(self) -> float:
        """Unix time by the host's clock, for dates and for moments that are stored or shown."""
        return self.now() + self.drift()

    def drift(self) -> float:
        """How far the host's clock has jumped since the start, in whole seconds."""
        return round(time.time() - time.monotonic() - self._origin)

    def call_at(self, when: float, callback: Callable[[], object]) -> Timer:
        if self._tick:
            when = math.ceil(when / self._tick) * self._tick
        return asyncio.get_running_loop().call_later(when - self.now(), callback)

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        """Run in the background, unless the bot is shutting down."""
        if self._stopped:
            work.close()
            return
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def start_at(self, when: float, work: Callable[[], Coroutine[Any, Any, None]]) -> Timer:
        return self.call_at(when, lambda: self.start(work()))

    def _finished(self, task: "asyncio.Task[None]") -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed", exc_info=error)

    async def stop(self, grace: float) -> None:
        """Start nothing more, and give what is running `grace` seconds to finish."""
        self._stopped = True
        if self._tasks:
            _, late = await asyncio.wait(self._tasks, timeout=grace)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)
