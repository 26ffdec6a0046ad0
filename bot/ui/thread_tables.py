"""Who has lately had a thread made for a table, so that nobody can fill a channel with threads."""

import asyncio
from collections import deque
from weakref import WeakValueDictionary

from bot.engine.refusal import Refused

MOST_AN_HOUR = 5
_HOUR = 3600
_REMEMBERED = 100


class ThreadTables:
    def __init__(self) -> None:
        self.threads: deque[int] = deque(maxlen=_REMEMBERED)
        """The latest threads made, which discord.py may not have heard of yet."""
        self._made: deque[tuple[float, int]] = deque()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def turn_in(self, channel_id: int) -> asyncio.Lock:
        """The channel's lock. Hold it while making a thread, so that a second tap finds the first's."""
        return self._locks.setdefault(channel_id, asyncio.Lock())

    def count(self, user_id: int, now: float) -> None:
        """Count one more for this person, or refuse it."""
        while self._made and self._made[0][0] <= now - _HOUR:
            self._made.popleft()
        if sum(maker == user_id for _, maker in self._made) >= MOST_AN_HOUR:
            raise Refused("threads-too-fast", most=MOST_AN_HOUR)
        self._made.append((now, user_id))
