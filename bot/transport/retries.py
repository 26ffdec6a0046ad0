"""Trying a failed request again: how often, how soon, and when it is not safe to."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import aiohttp

from bot.tables.clock import Clock
from bot.transport.discord_api import Failed
from bot.transport.internals import REQUEST_SECONDS

TRIES = 3
"""How often a request is tried while someone waits for it."""
MOST_FAILURES = 12
"""Work in the background is given up after this many failures in a row, which take about six minutes."""
LATE_SECONDS = 30
"""For how long after its timeout Discord may still carry out a request."""
_LONGEST_BACKOFF = 60

T = TypeVar("T")


def backoff(failures: int) -> float:
    """The seconds to wait after this many failures in a row: 0, 1, 2, 4 and so on, up to a minute."""
    return min(1 << (failures - 1), _LONGEST_BACKOFF) if failures else 0


async def with_retries(request: Callable[[], Awaitable[T]]) -> T:
    """Make the request up to `TRIES` times without a pause, for as long as its failure is transient."""
    for _ in range(TRIES - 1):
        try:
            return await request()
        except Failed as failure:
            if not failure.transient:
                raise
    return await request()


def timed_out(began: float, now: float) -> bool:
    """Whether a request that has just failed ran out of time, so that Discord may yet carry it out."""
    return now - began >= REQUEST_SECONDS


class LateRequests:
    """Remembers requests that timed out, so that the next one can wait until they can no longer land."""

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
                self._until[key] = now + LATE_SECONDS
            raise

    def seconds_left(self, key: int) -> float:
        """The time until no request under `key` can still land."""
        return max(0, self._until.get(key, 0) - self._clock.now())


class Unanswered(aiohttp.ClientError):
    """The request may or may not have been carried out. discord.py passes this on without another try."""


async def threads_once(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """An aiohttp middleware that stops discord.py from retrying a new thread, which could make two."""
    if not (request.method == "POST" and request.url.path.endswith("/threads")):
        return await send(request)
    try:
        response = await send(request)
    except OSError as error:
        raise Unanswered from error
    if response.status >= 500:
        response.close()
        raise Unanswered
    return response
