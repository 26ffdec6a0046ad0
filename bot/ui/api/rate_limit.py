"""Discord's global limit, kept at the point where requests leave.

Requests that start evenly can still arrive in a bunch: discord.py holds some back for their route's limit and
repeats others, and the network is uneven. All that is sure is that a request has arrived once it is answered.
So each counted request takes one of the limit's places, and keeps it until a second after its answer.
"""

import asyncio
from types import SimpleNamespace

import aiohttp

GLOBAL_LIMIT = 50
"""Counted requests in any one second."""
LONGEST_TRIP_SECONDS = 1
"""When an unanswered request is taken to have arrived, so that dead connections cannot use up the limit."""


class GlobalRateLimit:
    def __init__(self) -> None:
        self._places = asyncio.Semaphore(GLOBAL_LIMIT)
        self.counted = 0
        self.refused = 0
        """The requests, counted or free, that Discord has answered with 429."""
        self.trace = aiohttp.TraceConfig()
        """The hooks to pass to the client as `http_trace`."""
        self.trace.on_request_start.append(self._leaving)
        self.trace.on_request_end.append(self._answered)

    @property
    def spent(self) -> bool:
        return self._places.locked()

    async def _leaving(
        self, session: object, trip: SimpleNamespace, request: aiohttp.TraceRequestStartParams
    ) -> None:
        trip.release = None
        if "Authorization" in request.headers:  # the free ones carry an interaction's token in their path
            await self._places.acquire()
            self.counted += 1
            trip.release = asyncio.get_running_loop().call_later(
                LONGEST_TRIP_SECONDS + 1, self._places.release
            )

    async def _answered(
        self, session: object, trip: SimpleNamespace, answer: aiohttp.TraceRequestEndParams
    ) -> None:
        if answer.response.status == 429:
            self.refused += 1
        loop = asyncio.get_running_loop()
        if trip.release and loop.time() + 1 < trip.release.when():
            trip.release.cancel()
            loop.call_later(1, self._places.release)
