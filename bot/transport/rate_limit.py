"""Discord's global limit, kept at the point where requests leave.

Requests that start evenly can still arrive in a bunch: discord.py holds some back for their route's limit and
repeats others, and the network is uneven. All that is sure is that a request has arrived once it is answered.
So each counted request takes one of the limit's places, and keeps it until a second after its answer.
A slow link therefore lowers the rate, to 50 / (1 + the round trip in seconds), and causes no 429.
"""

import asyncio
from collections.abc import Callable

import aiohttp

GLOBAL_LIMIT = 50
"""Counted requests in any one second."""
LONGEST_TRIP_SECONDS = 1
"""An unanswered request counts as arrived after this long, so that dead connections cannot use up places."""


class GlobalRateLimit:
    def __init__(self) -> None:
        self._places = asyncio.Semaphore(GLOBAL_LIMIT)
        self.counted = 0
        self.refused = 0
        """The requests, counted or free, that Discord has answered with 429."""

    @property
    def spent(self) -> bool:
        return self._places.locked()

    async def keep(
        self, request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        """An aiohttp middleware. Free requests carry an interaction's token in their path, and never wait."""
        answered = await self.take_place() if "Authorization" in request.headers else None
        response = await send(request)
        if answered:
            answered()
        self.refused += response.status == 429
        return response

    async def take_place(self) -> Callable[[], None]:
        """Wait for a place. Returns what to call when the request has been answered."""
        await self._places.acquire()
        self.counted += 1
        loop = asyncio.get_running_loop()
        latest = loop.time() + LONGEST_TRIP_SECONDS
        release = loop.call_later(LONGEST_TRIP_SECONDS + 1, self._places.release)

        def answered() -> None:
            if loop.time() < latest:
                release.cancel()
                loop.call_later(1, self._places.release)

        return answered
