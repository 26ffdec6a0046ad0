"""Starting jobs no faster than a rate, the most urgent first."""

from collections.abc import Callable, Coroutine, Hashable
from typing import Any

from bot.tables.clock import Clock, Timer
from bot.ui.publishing.priority import Priority

Job = Callable[[], Coroutine[Any, Any, None]]


class Pacer:
    """A rate-limited priority queue. A job has a key, so that it can be made more urgent or withdrawn."""

    def __init__(
        self, clock: Clock, per_second: float, burst: int, held: Callable[[], bool] = lambda: False
    ) -> None:
        """While `held()` is true no job starts, so that jobs keep their order and do not leave in a burst."""
        self._held = held
        self._clock, self._spacing, self._slack = clock, 1 / per_second, burst / per_second
        self._queues: dict[Priority, dict[Hashable, Job]] = {priority: {} for priority in Priority}
        self._next_at = 0.0
        self._timer: Timer | None = None

    def put(self, key: Hashable, need: Priority, job: Job) -> None:
        if key not in self._queues[need]:
            self.withdraw(key)
        self._queues[need][key] = job
        if self._timer is None:
            self._pump()

    def withdraw(self, key: Hashable) -> None:
        for queue in self._queues.values():
            queue.pop(key, None)

    def _pump(self) -> None:
        now, self._timer = self._clock.now(), None
        latest = now + self._spacing  # a bound, since the time may be set back
        self._next_at = latest if self._held() else min(max(self._next_at, now - self._slack), latest)
        for queue in self._queues.values():
            while queue:
                if self._next_at > now:
                    self._timer = self._clock.call_at(self._next_at, self._pump)
                    return
                self._next_at += self._spacing
                self._clock.start(queue.pop(next(iter(queue)))())
