"""Whether Discord's REST API is answering.

One failed or slow request proves little, so it only prompts a probe. The API is down from a failed probe
until one succeeds.
"""

import asyncio
import logging
from collections.abc import Callable

import aiohttp
import discord

from bot.tables.clock import Clock
from bot.transport.internals import api_url, credentials, session_of

log = logging.getLogger(__name__)

SLOW_SECONDS = 3
"""A request that has gone unanswered this long prompts a probe, and an older answer is no proof of health."""
PROBE_TIMEOUT_SECONDS = 5
PROBE_GAP_SECONDS = 1
OUTAGE_PROBE_GAP_SECONDS = 5


class ApiHealth:
    def __init__(self, client: discord.Client, clock: Clock, changed: Callable[[], None]) -> None:
        self.down = False
        self._client, self._clock, self._changed = client, clock, changed
        self._answered_at: float | None = None
        self._probe_due = False
        self._failed_probes = 0
        self._next_probe_at = 0.0
        self._probing = asyncio.Lock()

    @property
    def silence(self) -> float:
        """Seconds since the last answer, up to `SLOW_SECONDS`: longer may only mean that nothing was sent."""
        return 0 if self._answered_at is None else min(self._clock.now() - self._answered_at, SLOW_SECONDS)

    async def watch(
        self, request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        """An aiohttp middleware, so that it also sees the tries that discord.py repeats by itself."""
        slow = self._clock.call_at(self._clock.now() + SLOW_SECONDS, self._suspect)
        try:
            response = await send(request)
        except (OSError, aiohttp.ClientError):
            self._suspect()
            raise
        finally:
            slow.cancel()
        if _is_failure(response):
            self._suspect()
        else:
            self._answered_at = self._clock.now()
        return response

    async def confirm(self) -> None:
        """Probe unless Discord has just answered. A dead network shows itself only when something is sent."""
        async with self._probing:
            if self.silence >= SLOW_SECONDS and not self.down:
                await self._probe()

    def _suspect(self) -> None:
        if self._answered_at is not None and not self._probe_due:  # the first login does its own waiting
            self._probe_due = True
            self._clock.start_at(max(self._next_probe_at, self._clock.now()), self._probe_in_turn)

    async def _probe_in_turn(self) -> None:
        async with self._probing:
            await self._probe(scheduled=True)

    async def _probe(self, *, scheduled: bool = False) -> None:
        down = not await self._answers()
        self._failed_probes = self._failed_probes + 1 if down else 0
        gap = min(PROBE_GAP_SECONDS * max(self._failed_probes, 1), OUTAGE_PROBE_GAP_SECONDS)
        self._next_probe_at = self._clock.now() + gap
        if scheduled:
            self._probe_due = False
        if down:
            self._suspect()
        if down != self.down:
            self.down = down
            if down:
                log.warning("Discord is not answering requests; every table waits")
            else:
                log.info("Discord is answering requests again")
            self._changed()

    async def _answers(self) -> bool:
        """Sent past discord.py, which would spend half a minute on retries."""
        session = session_of(self._client)
        if session.closed:
            return not self.down
        try:
            async with session.get(
                api_url() / "users/@me",
                headers=credentials(self._client),
                timeout=aiohttp.ClientTimeout(total=PROBE_TIMEOUT_SECONDS),
            ) as response:
                await response.read()
                return not _is_failure(response)
        except (OSError, aiohttp.ClientError):
            return False


def _is_failure(response: aiohttp.ClientResponse) -> bool:
    """Whether Discord failed, or a proxy or a block on the host's address answered in its place."""
    foreign = response.status in (407, 408) or (
        response.status != 204 and response.content_type == "text/html"
    )
    return response.status >= 500 or foreign or (response.status == 429 and "Via" not in response.headers)
