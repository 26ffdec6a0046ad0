"""Starting jobs no faster than a rate: the most urgent first, and fairly between servers."""

from collections import defaultdict, deque
from collections.abc import Callable, Coroutine, Hashable
from dataclasses import dataclass
from heapq import heapify, heappop, heappush
from itertools import count
from typing import Any

from bot.publishing.priority import Priority
from bot.tables.clock import Clock, Timer

Job = Callable[[], Coroutine[Any, Any, None]]

FAIR_SHARE = 0.1
"""A server's waiting jobs take their places in the queue as if it had this share of the rate. So a server
with many never holds up one with few, and still gets all that the others leave."""
MOST_URGENT = 20
"""A server's waiting hands, or reminders, beyond this many take their turns among the public tables."""
SWAMPED_SECONDS = 2
_WITHDRAWN_KEPT = 100


@dataclass(slots=True)
class _Waiting:
    job: Job
    server: int | None
    priority: Priority
    arrival: float
    """When it was queued, plus a delay for each of its server's jobs that was already waiting."""
    place: tuple[Priority, float, int]
    """Its priority, when it is due, and a number that keeps equals in order."""


@dataclass(slots=True)
class _Lane:
    """One server's waiting jobs of one priority."""

    jobs: int = 0
    last_arrival: float = 0
    """No new job arrives before this, or it would pass those that came when the lane was longer."""


class Pacer:
    """A rate-limited priority queue. A job has a key, so that it can be made more urgent or withdrawn."""

    def __init__(
        self,
        clock: Clock,
        per_second: float,
        burst: int,
        held: Callable[[], bool] = lambda: False,
        *,
        reserve: int = 0,
    ) -> None:
        """While `held()` is true no job starts, so that jobs keep their order and do not leave in a burst.

        When the burst is spent, `reserve` more jobs may start early, for a server that has started fewer than
        that lately. They are paid back out of the rate.
        """
        self._held, self._reserve = held, reserve
        self._recent_servers: deque[int | None] = deque(maxlen=burst + reserve)
        self._clock, self._spacing, self._slack = clock, 1 / per_second, burst / per_second
        self._waiting: dict[Hashable, _Waiting] = {}
        self._heap: list[tuple[tuple[Priority, float, int], Hashable]] = []
        """It also holds the old places of jobs that were moved or withdrawn."""
        self._lanes: defaultdict[tuple[int | None, Priority], _Lane] = defaultdict(_Lane)
        self._numbers = count()
        self._next_at = 0.0
        self._timer: Timer | None = None

    @property
    def backlog(self) -> float:
        """The seconds that it would take to start every waiting job."""
        return len(self._waiting) * self._spacing

    def swamped_for(self, server: int) -> bool:
        """Whether the queue is long, leaving out the busiest other server, whose jobs this one's pass."""
        others = (lane.jobs for (owner, _), lane in self._lanes.items() if owner not in (server, None))
        return self.backlog - max(others, default=0) * self._spacing >= SWAMPED_SECONDS

    def put(
        self, key: Hashable, priority: Priority, job: Job, *, server: int | None = None, patience: float = 0
    ) -> None:
        """Within a priority, a job lets others pass that come up to `patience` seconds after it."""
        old = self._waiting.get(key)
        if old and old.priority is priority:
            old.job, arrival, rank = job, old.arrival, old.place[0]
            if old.place[1] <= arrival + patience:
                return
            self.withdraw(key)
        else:
            self.withdraw(key)
            lane = self._lanes[server, priority]
            ahead = 0 if server is None else lane.jobs
            arrival = max(self._clock.now() + ahead * self._spacing / FAIR_SHARE, lane.last_arrival)
            lane.last_arrival = arrival
            rank = priority if ahead < MOST_URGENT else max(priority, Priority.TABLE)
        place = (rank, arrival + patience, next(self._numbers))
        self._waiting[key] = _Waiting(job, server, priority, arrival, place)
        self._lanes[server, priority].jobs += 1
        heappush(self._heap, (place, key))
        if self._timer and self._reserve:  # this job may not have to wait as long as the others
            self._timer.cancel()
            self._timer = None
        if self._timer is None:
            self._pump()

    def withdraw(self, key: Hashable) -> None:
        if waiting := self._waiting.pop(key, None):
            lane = waiting.server, waiting.priority
            self._lanes[lane].jobs -= 1
            if not self._lanes[lane].jobs:
                del self._lanes[lane]
            if not self._waiting or len(self._heap) > 2 * len(self._waiting) + _WITHDRAWN_KEPT:
                self._heap = [(each.place, key) for key, each in self._waiting.items()]
                heapify(self._heap)

    def _pump(self) -> None:
        now, self._timer = self._clock.now(), None
        latest = now + self._spacing * (1 + self._reserve)  # a bound, since the time may be set back
        self._next_at = min(max(self._next_at, now - self._slack), latest)
        if self._waiting and self._held():
            self._timer = self._clock.call_at(now + self._spacing, self._pump)
            return
        while self._waiting:
            place, key = self._heap[0]
            if not ((waiting := self._waiting.get(key)) and waiting.place is place):
                heappop(self._heap)
                continue
            early = self._reserve if self._recent_servers.count(waiting.server) < self._reserve else 0
            if (when := self._next_at - early * self._spacing) > now:
                self._timer = self._clock.call_at(when, self._pump)
                return
            self.withdraw(key)
            self._recent_servers.append(waiting.server)
            self._next_at += self._spacing
            self._clock.start(waiting.job())
