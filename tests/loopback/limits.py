"""Rate limits: fixed windows that open with their first request."""

import math
import time
from dataclasses import dataclass

from tests.loopback.errors import ApiError, TooFast


@dataclass(frozen=True)
class Rate:
    requests: int
    seconds: float


@dataclass
class Limits:
    """None lifts a limit. Discord documents only `overall`; the other figures are assumptions."""

    overall: Rate | None = Rate(50, 1)  # counted requests
    channel: Rate | None = Rate(5, 5)  # sends, edits and deletes each have a bucket per channel
    token: Rate | None = Rate(5, 2)  # likewise per interaction token
    other: Rate | None = Rate(50, 1)  # each remaining route
    old_edits: Rate | None = Rate(1, 10)  # channel edits of old messages, per channel; beyond it 30046
    new_dms: Rate | None = None  # beyond it 40003

    @classmethod
    def lifted(cls):
        return cls(None, None, None, None, None, None)


class Buckets:
    def __init__(self):
        self._windows = {}
        self._sweep_at = 0

    def charge_overall(self, rate):
        if wait := self._refusal("overall", rate):
            raise TooFast(wait, is_global=True)

    def charge_old_edit(self, channel, rate):
        if wait := self._refusal(("old", channel.id), rate):
            raise TooFast(wait, code=30046)

    def charge_new_dm(self, rate):
        if self._refusal("dm", rate):
            raise ApiError(40003)

    def charge_route(self, kind, major, rate):
        """Returns the X-RateLimit headers."""
        # With no headers at all discord.py would send one request at a time.
        rate = rate or Rate(1_000_000, 1)
        remaining, wait = self._take((kind, major), rate)
        headers = {
            "X-RateLimit-Bucket": kind,
            "X-RateLimit-Limit": str(rate.requests),
            "X-RateLimit-Remaining": str(max(remaining, 0)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": f"{wait:.3f}",
        }
        if remaining < 0:
            refusal = TooFast(wait)
            refusal.headers |= headers
            raise refusal
        return headers

    def _refusal(self, key, rate):
        if rate is None:
            return None
        remaining, wait = self._take(key, rate)
        return wait if remaining < 0 else None

    def _take(self, key, rate):
        now = time.monotonic()
        if now > self._sweep_at:
            self._windows = {name: window for name, window in self._windows.items() if window[0] > now}
            self._sweep_at = now + 10
        ends, used = self._windows.get(key, (now, 0))
        if ends <= now:
            ends, used = now + rate.seconds, 0
        self._windows[key] = (ends, used + 1)
        return rate.requests - used - 1, math.ceil((ends - now) * 1000) / 1000
