"""Requests that timed out. Discord may yet carry one out, even after the request that replaced it."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.tables.clock import Clock
from bot.transport.discord_api import Failed
from bot.transport.internals import REQUEST_SECONDS

STRAGGLER_SECONDS = 30
"""For how long after its timeout a request is taken to be on its way."""


def timed_out(began: float, now: float) -> bool:
    """Whether a request that has just failed ran out of time, and so may have left a straggler."""
    return now - began >= REQUEST_SECONDS


class Stragglers:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._until: dict[int, float] = {}

    @contextmanager
    def watching(self, key: int) -> Iterator[None]:
        """Note it under `key` if the block's request times out."""
        began = self._clock.now()
        try:
            yield
        except Failed:
            if timed_out(began, now := self._clock.now()):
                self._until = {other: until for other, until in self._until.items() if until > now}
                self._until[key] = now + STRAGGLER_SECONDS
            raise

    def seconds_left(self, key: int) -> float:
        """Until no request under `key` may still land."""
        return max(0, self._until[key] - self._clock.now()) if key in self._until else 0
