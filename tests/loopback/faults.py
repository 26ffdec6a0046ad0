"""Scripted failures of the REST API."""

import asyncio
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from fnmatch import fnmatchcase

from tests.loopback.errors import ApiError, TooFast


class Reset(Exception):
    """The connection is to be cut with no response."""


@dataclass
class Fault:
    """Runs `hook`, waits `delay`, then resets or refuses. With neither, the request goes through."""

    method: str = "*"
    path: str = "*"  # a glob over the path without /api/v10
    times: int | None = 1  # None: until `stop()`
    at: object = None  # only in this channel or DM, whether by its routes or through a token
    when: Callable | None = None  # a further test of the Request
    after: bool = False  # strike once the request has taken effect, not before
    hook: Callable | None = None  # takes the Request; what it returns is awaited if it can be
    delay: float = 0
    reset: bool = False
    status: int | None = None
    code: int = 0
    retry_after: float = 0.1  # for a 429
    is_global: bool = False  # for a 429
    hits: int = 0

    def stop(self):
        self.times = self.hits

    def matches(self, request):
        return (
            (self.times is None or self.hits < self.times)
            and self.method in ("*", request.method)
            and fnmatchcase(request.path, self.path)
            and (self.at is None or self.at.id == request.channel_id)
            and (self.when is None or self.when(request))
        )

    async def strike(self, request):
        if self.hook and inspect.isawaitable(outcome := self.hook(request)):
            await outcome
        if self.delay:
            await asyncio.sleep(self.delay)
        if self.reset:
            raise Reset
        if self.status or self.code:
            error = ApiError(self.code, self.status)
            if error.status == 429:
                raise TooFast(self.retry_after, is_global=self.is_global, code=self.code)
            raise error
